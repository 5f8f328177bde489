/* What `lookahead` climbs on: an estimate of the guesses that a split leaves to be played. Whites
 * soon tell the colours, so a group is hard if many of its codes have the same colour multiset. */
#ifndef SOLVE_SAMPLED_TOTAL_ESTIMATE_H
#define SOLVE_SAMPLED_TOTAL_ESTIMATE_H

#include "game/score.h"

/* What is worked out once for a board: fixed-point numbers of guesses. */
struct total_costs {
    uint64_t *of_group;  /* by its size, beyond one guess for each code */
    uint64_t *of_joiner; /* by the number of codes in the group that have its multiset already */
};

/* For up to `largest` codes. False when memory runs out. Either way the costs must be freed. */
bool total_costs_init(struct total_costs *costs, size_t largest);
void total_costs_free(struct total_costs *costs);

/* A code that shares its multiset with another. */
struct alike_code {
    uint64_t multiset;
    uint32_t place; /* among all the codes */
    uint32_t first; /* where its multiset starts in the list of these */
};

/* Lists such codes by multiset, and returns how many there are. `alike` has room for `count`. */
size_t list_alike_codes(const struct code *codes, size_t count, int pegs, struct alike_code *alike);

/* The estimate's terms other than `of_group`. `scores` holds the score's number for each code. */
uint64_t cost_beyond_sizes(const struct total_costs *costs, const struct alike_code *alike,
                           size_t count, const uint8_t *scores, bool may_win);

#endif
