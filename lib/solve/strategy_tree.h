/* Plays a strategy against every secret that fits a position, of which there may be up to
 * MAX_LISTED_CODES. On a board with no more codes than that, every move is exact. A game ends with
 * its last try. */
#ifndef SOLVE_STRATEGY_TREE_H
#define SOLVE_STRATEGY_TREE_H

#include "solve/core/settings.h"

/* No sensible strategy comes near this, even after the longest book. */
enum { MAX_TREE_DEPTH = 255 };

/* Called in preorder, with answers ascending. */
typedef void node_visitor(void *context, const struct tree_node *node);

struct tree_request {
    struct position from;
    const struct code *next; /* the guess to play there; NULL for the strategy's own */
    uint64_t below;          /* a total that is not below this gives TOO_DEEP; 0 for no limit */
    node_visitor *visit;     /* NULL if the tree is not wanted, which saves its memory */
    void *context;
};

/* Lengths count the turns of the position too. */
struct strategy_result {
    uint64_t solved_in[MAX_TREE_DEPTH + 1]; /* the secrets, by the length of their games */
    uint64_t lost;                          /* the secrets that the tries do not reach */
    uint64_t total;                         /* if none is lost */
    bool unscripted; /* some move came from neither the book nor the opening */
};

/* Nothing is visited unless the whole tree is found. */
enum outcome strategy_tree_build(struct strategy_result *result, const struct tree_request *request,
                                 const struct settings *settings, int threads);

#endif
