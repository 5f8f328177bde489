/* The ways to fill a move list. Each counts the groups of many guesses, and lists those that the
 * limit or the cut leaves a chance. False means that memory ran out. */
#ifndef SOLVE_SEARCH_LISTING_H
#define SOLVE_SEARCH_LISTING_H

#include "solve/search/move_list.h"

static inline const struct code_table *codes_of(const struct move_list *list)
{
    return &list->worker->search->code_table;
}

/* For a table with cells. `merits` may be NULL; they are written if it is dense, and else read. */
bool list_from_table(struct move_list *list, const struct score_table *table,
                     struct candidate_set candidates, uint8_t *merits);

/* Where a whole table is too large: makes a small one for each block of the guesses. */
bool list_by_blocks(struct move_list *list, const struct guess_columns *all);

/* Where the node's columns have an index. */
bool list_by_multisets(struct move_list *list);

/* Its first step alone: a bound on the node's total that scores no guess. */
int least_by_multisets(struct worker *worker, const struct node *node);

/* The columns of a strip that may get below the limit, as bits, if groups that are not yet counted
 * may still save so many guesses. `merits` are as for strip_saving(). */
uint64_t strip_within_limit(struct move_list *list, const struct strip_groups *groups,
                            const uint8_t *merits, int unsaved);

/* Those that the cut may keep, or else that are within the limit, less those that symmetry drops.
 */
uint64_t strip_open(struct move_list *list, const struct strip_groups *groups, const int *guesses,
                    const uint8_t *merits);

void list_strip(struct move_list *list, const struct strip_groups *groups, const int *guesses,
                uint64_t open);

#endif
