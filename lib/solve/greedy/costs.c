#include "solve/greedy/costs.h"

void costs_init(struct costs *costs, const struct rules *rules, enum strategy strategy)
{
    const uint64_t codes = rules_code_count(rules);
    costs->strategy = strategy;
    /* All blacks but one never come with a white. */
    costs->answers = (uint32_t)(score_possibilities(rules) - scores_count_whites(rules));
    costs->tabled = codes < TABLED_SIZES ? (uint32_t)codes : TABLED_SIZES;
    for (uint32_t size = 0; size < costs->tabled; size++)
        costs->group[size] = group_cost(strategy, size);
    for (uint32_t groups = 1; groups <= (uint32_t)rules->pegs + 1; groups++)
        for (uint32_t size = 0; size < TABLED_SPLITS && size <= codes; size++)
            costs->even[groups][size] = costs_of_even_split(costs, size, groups);
}

uint64_t costs_of_even_split(const struct costs *costs, uint32_t codes, uint32_t groups)
{
    const uint32_t size = codes / groups;
    const uint32_t larger = codes % groups;
    if (costs->strategy == STRATEGY_KNUTH)
        return size + (larger > 0);
    return (groups - larger) * costs_of_group(costs, size) +
           larger * costs_of_group(costs, size + 1);
}

struct pruning_bounds costs_pruning_bounds(const struct costs *costs, uint32_t codes, uint64_t cost)
{
    /* The least cost falls with the number of groups, and rises with the largest group. */
    uint32_t fewest = 1;
    for (uint32_t enough = costs->answers; fewest < enough;) {
        const uint32_t groups = (fewest + enough) / 2;
        if (costs_of_even_split(costs, codes, groups) <= cost)
            enough = groups;
        else
            fewest = groups + 1;
    }
    uint32_t most = codes;
    for (uint32_t allowed = (codes + costs->answers - 1) / costs->answers; allowed < most;) {
        const uint32_t size = (allowed + most + 1) / 2;
        const uint64_t others = costs_of_even_split(costs, codes - size, costs->answers - 1);
        if (join_costs(costs->strategy, costs_of_group(costs, size), others) <= cost)
            allowed = size;
        else
            most = size - 1;
    }
    return (struct pruning_bounds){cost, most, fewest};
}
