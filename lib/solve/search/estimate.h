/* Estimates of the total that a group of codes will need, by its size and kind. They put the
 * guesses in order, and let `lookahead` choose which to try; no proof depends on them. */
#ifndef SOLVE_SEARCH_ESTIMATE_H
#define SOLVE_SEARCH_ESTIMATE_H

#include <pthread.h>

#include "solve/core/groups.h"

/* One guess, in an estimate; one bit, in an entropy cost. */
enum { ESTIMATE_BITS = 10, ESTIMATE_UNIT = 1 << ESTIMATE_BITS };

/* Rounds down a cost of the strategy `entropy`. */
static inline int entropy_cost_in_units(uint64_t cost)
{
    return (int)(cost >> (LOG_FRACTION_BITS - ESTIMATE_BITS));
}

struct group_estimate {
    int total;
    int entropy_cost; /* size * log2(size), rounded down */
};

/* The codes of a group are harder to tell apart if they have nearly the same colours. That is so
 * when their answer matches every peg, or all but one. */
enum group_kind { ALL_MATCHED, ONE_UNMATCHED, OTHER_GROUP, GROUP_KINDS };

struct estimates {
    int answers; /* that the scoring allows */
    struct group_estimate (*of_size)[GROUP_KINDS];
    uint64_t *entropy_costs; /* by size, exactly */

    pthread_mutex_t lock; /* guards `count` */
    int count;            /* of the sizes that are worked out */
};

/* Makes room for sizes up to `largest`. False when memory runs out; free them either way. */
bool estimates_init(struct estimates *estimates, int answers, int largest);
void estimates_free(struct estimates *estimates);

/* Works them out as far as a size. Other threads may go on reading those that they have asked for.
 */
void estimates_extend(struct estimates *estimates, int largest);

/* About the largest group that `depth` guesses can be relied on to finish. */
int estimates_capacity(const struct estimates *estimates, int depth);

#endif
