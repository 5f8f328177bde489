/* A strategy written out: the guess for each position that it can reach. */
#ifndef GAME_TREE_H
#define GAME_TREE_H

#include "game/game.h"

struct tree_node {
    struct code guess;
    struct score answer; /* to the parent's guess */
    uint32_t depth;      /* 1 at the root */
    uint32_t end;        /* the index after its last descendant; set by tree_link() */
    uint64_t codes;      /* that fit here */
};

/* In preorder. Starts as all zeros. */
struct tree {
    struct tree_node *nodes;
    size_t count;
    size_t capacity;
};

/* False when memory runs out. */
bool tree_add(struct tree *tree, struct tree_node node);

/* Makes a finished tree ready for tree_guess(). */
void tree_link(struct tree *tree);

/* False if the position is off the tree's lines. */
bool tree_guess(const struct tree *tree, struct position position, struct code *guess);

void tree_free(struct tree *tree);

#endif
