#include "solve/search/estimate.h"

#include <stdlib.h>

#include "base/minmax.h"

/* A group of n codes is put at n + a (n - 1) + b n log2(1 + n / k) guesses. These are a, the b of
 * each kind of group, and k as a share of the answers, all in percent. tests/bench/fit.sh fits
 * them.
 */
#ifndef ESTIMATE_WEIGHTS
#define ESTIMATE_WEIGHTS 70, {80, 44, 36}, 130
#endif
static const struct {
    int second_guess, each_bit[GROUP_KINDS], knee;
} weights = {ESTIMATE_WEIGHTS};

enum { PERCENT = 100, MOST_BRANCHES = 25, MOST_USEFUL_ANSWERS = 243 };

bool estimates_reserve(struct estimates *estimates, int largest)
{
    if (largest < estimates->count)
        return true;
    struct group_estimate(*of_size)[GROUP_KINDS] =
        realloc(estimates->of_size, (size_t)(largest + 1) * sizeof *of_size);
    if (!of_size)
        return false;
    estimates->of_size = of_size;
    uint64_t *costs = realloc(estimates->entropy_costs, (size_t)(largest + 1) * sizeof *costs);
    if (!costs)
        return false;
    estimates->entropy_costs = costs;

    const int knee = max(1, min(estimates->answers, MOST_USEFUL_ANSWERS) * weights.knee / PERCENT);
    const double knee_bits = bits_in((uint64_t)knee);
    for (int size = estimates->count; size <= largest; size++) {
        const int64_t seconds = (int64_t)max(size - 1, 0) * ESTIMATE_UNIT;
        const int64_t bits =
            (int64_t)((bits_in((uint64_t)(size + knee)) - knee_bits) * ESTIMATE_UNIT * size);
        costs[size] = group_cost(STRATEGY_ENTROPY, (uint64_t)size);
        const int entropy_cost = entropy_cost_in_units(costs[size]);
        for (enum group_kind kind = 0; kind < GROUP_KINDS; kind++)
            of_size[size][kind] = (struct group_estimate){
                size * ESTIMATE_UNIT +
                    (int)((seconds * weights.second_guess + bits * weights.each_bit[kind]) /
                          PERCENT),
                entropy_cost};
    }
    estimates->count = largest + 1;
    return true;
}

void estimates_free(struct estimates *estimates)
{
    free(estimates->of_size);
    free(estimates->entropy_costs);
}

int estimates_capacity(const struct estimates *estimates, int depth)
{
    const int branches = max(2, min(estimates->answers * 2 / 5, MOST_BRANCHES));
    int capacity = 1;
    for (; depth > 1 && capacity < 1 << 24; depth--)
        capacity *= branches;
    return capacity;
}
