/* Proves, without a search, that a set of codes is too large for the guesses left: even Knuth's
 * guess leaves a group that the others cannot finish. */
#ifndef SOLVE_SEARCH_DEPTH_BOUND_H
#define SOLVE_SEARCH_DEPTH_BOUND_H

#include "solve/search/partition.h"

/* False if that is not proved of the partition's largest group. */
bool largest_group_is_too_deep(struct worker *worker, struct partition *partition);

#endif
