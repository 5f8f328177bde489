/* The guesses that might beat a limit at one node. */
#ifndef SOLVE_SEARCH_MOVE_LIST_H
#define SOLVE_SEARCH_MOVE_LIST_H

#include "solve/search/node.h"

struct move_list {
    struct worker *worker;
    struct node node; /* as given, but maybe with a truer merit and a score table of its own */
    int limit;
    bool ranking;
    bool has_merits;
    bool cuts;
    struct move_cut cut;
    struct node_symmetry symmetry;
    struct move *moves;
    int count;
    int least_left_out; /* a lower bound on every guess that a limit kept out */

    /* What a group adds to a move, by its size. */
    int kind_pegs; /* 0 unless an answer tells the kind of its group */
    int *least;
    struct group_estimate (*estimates)[GROUP_KINDS];

    uint8_t *class_merits;        /* the node's; one row, unless the columns have an index */
    uint8_t *merits;              /* by column, or upper bounds on them */
    struct candidate *candidates; /* the rest is for that score table */
    struct guess_columns legal, own, by_merit;
    struct score_table table;
};

/* Lists one of each class of guesses that symmetry makes alike. For a `ranking`, guesses that tell
 * nothing are listed too. False when memory runs out. Either way the list must be freed. */
bool move_list_init(struct move_list *list, struct worker *worker, const struct node *node,
                    int limit, bool ranking);

/* Puts that guess first if it is listed, and otherwise the one with the lowest estimate. */
void move_list_put_first(struct move_list *list, int guess);

/* Drops the first move, and those that cannot get below `limit`, and sorts the rest. If they
 * are many, gives the node a score table that is quicker to scan. */
void move_list_prune(struct move_list *list, int limit);

void move_list_free(struct move_list *list);

#endif
