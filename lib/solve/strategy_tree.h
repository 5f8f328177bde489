/* Plays a strategy against every secret at once, exactly, on boards of up to MAX_LISTED_CODES. */
#ifndef SOLVE_STRATEGY_TREE_H
#define SOLVE_STRATEGY_TREE_H

#include "solve/core/settings.h"

/* No strategy comes near this, even after the longest book. */
enum { MAX_TREE_DEPTH = 255 };

/* Called in preorder, with answers ascending. */
typedef void node_visitor(void *context, const struct tree_node *node);

struct strategy_result {
    node_visitor *visit; /* NULL if the tree is not wanted, which saves its memory */
    void *context;
    uint64_t solved_in[MAX_TREE_DEPTH + 1]; /* the secrets, by the length of their games */
};

/* Nothing is visited unless the whole tree is found. */
enum outcome strategy_tree_build(struct strategy_result *result, const struct rules *rules,
                                 const struct settings *settings, int threads);

#endif
