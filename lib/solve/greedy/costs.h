/* A greedy strategy's costs as tables, and the bounds that let a search drop guesses early. */
#ifndef SOLVE_GREEDY_COSTS_H
#define SOLVE_GREEDY_COSTS_H

#include "solve/core/groups.h"

enum { TABLED_SIZES = 4096, TABLED_SPLITS = 256 };

struct costs {
    enum strategy strategy;
    uint32_t answers; /* no guess has more groups */
    uint32_t tabled;
    uint64_t group[TABLED_SIZES];
    uint64_t even[MAX_PEGS + 2][TABLED_SPLITS];
};

/* What a guess must do to cost no more than `cost`. */
struct pruning_bounds {
    uint64_t cost;
    uint32_t most_in_group;
    uint32_t fewest_groups;
};

void costs_init(struct costs *costs, const struct rules *rules, enum strategy strategy);

static inline uint64_t costs_of_group(const struct costs *costs, uint32_t size)
{
    return size < costs->tabled ? costs->group[size] : group_cost(costs->strategy, size);
}

/* The least that `codes` can cost in `groups` groups. Every cost is convex, so that is the cost of
 * the most even split. */
uint64_t costs_of_even_split(const struct costs *costs, uint32_t codes, uint32_t groups);

/* The least that any guess can cost. Only one that fits can win, which is one more group. */
static inline uint64_t costs_lowest(const struct costs *costs, uint32_t codes, bool fitting)
{
    return costs_of_even_split(costs, codes, costs->answers - !fitting);
}

/* The cost of an even split, quickly, for at most pegs + 1 groups. */
static inline uint64_t costs_of_class(const struct costs *costs, uint32_t codes, uint32_t groups)
{
    return codes < TABLED_SPLITS ? costs->even[groups][codes]
                                 : costs_of_even_split(costs, codes, groups);
}

struct pruning_bounds costs_pruning_bounds(const struct costs *costs, uint32_t codes,
                                           uint64_t cost);

#endif
