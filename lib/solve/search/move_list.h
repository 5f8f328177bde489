/* The guesses that might beat a limit at one node. */
#ifndef SOLVE_SEARCH_MOVE_LIST_H
#define SOLVE_SEARCH_MOVE_LIST_H

#include "solve/search/node.h"

struct move {
    int least;    /* a lower bound on its total */
    int estimate; /* the lowest is likeliest to be best */
    uint16_t guess;
    bool fits;
};

/* What a group of some size adds to a move. */
struct group_term {
    int least, estimate;
};

struct move_list {
    struct node node; /* as given, but maybe with a truer merit and a score table of its own */
    int limit;
    bool ranking;
    struct symmetry symmetry;
    struct move *moves; /* the lowest estimate first */
    int count;
    int least_left_out; /* a lower bound on every guess that a limit kept out */

    struct group_term *terms;     /* by size */
    uint8_t *merits;              /* by column */
    struct candidate *candidates; /* the rest is for that score table */
    struct guess_columns columns;
    struct score_table table;
};

/* Lists one of each class of guesses that symmetry makes alike. For a `ranking` that is only the
 * symmetry which symmetry_offer() undoes, and guesses that tell nothing are listed too. False when
 * memory runs out. Either way the list must be freed. */
bool move_list_init(struct move_list *list, struct worker *worker, const struct node *node,
                    int limit, bool ranking);

/* Drops the first move, and those that cannot get below `limit`, and sorts the rest. If they
 * are many, gives the node a score table that is quicker to scan. */
void move_list_prune(struct move_list *list, const struct code_table *code_table, int limit);

void move_list_free(struct move_list *list);

#endif
