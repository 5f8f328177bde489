#include "solve/sampled/total_estimate.h"

#include <stdlib.h>

#include "base/minmax.h"
#include "solve/core/groups.h"
#include "solve/core/multiset_key.h"

/* A group of n codes needs about n + a (n - 1) + b f(n, j) guesses, plus c f(m, k) for each m of
 * them that have one multiset, where f(n, k) = n log2((n + k - 1) / k). These are a, b, j, c and k,
 * with a, b and c in percent. tests/bench/fit_sampled.sh fits them. */
#ifndef TOTAL_WEIGHTS
#define TOTAL_WEIGHTS 73, 8, 10, 26, 3
#endif
static const struct {
    uint64_t second_guess, group_bit, group_knee, multiset_bit, multiset_knee;
} weights = {TOTAL_WEIGHTS};

enum { ONE_GUESS = 1 << 16, PERCENT = 100 };

static uint64_t bits_above_knee(uint64_t size, uint64_t knee)
{
    return size == 0 ? 0
                     : size * (uint64_t)((bits_in(size + knee - 1) - bits_in(knee)) * ONE_GUESS);
}

bool total_costs_init(struct total_costs *costs, size_t largest)
{
    costs->of_group = calloc(largest + 1, sizeof *costs->of_group);
    costs->of_joiner = calloc(largest, sizeof *costs->of_joiner);
    if (!costs->of_group || !costs->of_joiner)
        return false;
    uint64_t before = 0;
    for (size_t size = 1; size <= largest; size++) {
        costs->of_group[size] = (weights.second_guess * (size - 1) * ONE_GUESS +
                                 weights.group_bit * bits_above_knee(size, weights.group_knee)) /
                                PERCENT;
        const uint64_t cost =
            weights.multiset_bit * bits_above_knee(size, weights.multiset_knee) / PERCENT;
        costs->of_joiner[size - 1] = cost - before;
        before = cost;
    }
    return true;
}

void total_costs_free(struct total_costs *costs)
{
    free(costs->of_group);
    free(costs->of_joiner);
}

static int by_multiset(const void *first, const void *second)
{
    const struct alike_code *a = first;
    const struct alike_code *b = second;
    return (a->multiset > b->multiset) - (a->multiset < b->multiset);
}

size_t list_alike_codes(const struct code *codes, size_t count, int pegs, struct alike_code *alike)
{
    for (uint32_t i = 0; i < count; i++)
        alike[i] = (struct alike_code){.multiset = multiset_key(pegs, &codes[i]), .place = i};
    qsort(alike, count, sizeof *alike, by_multiset);

    uint32_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const bool joins = kept > 0 && alike[kept - 1].multiset == alike[i].multiset;
        alike[i].first = joins ? alike[kept - 1].first : kept;
        if (joins || (i + 1 < count && alike[i + 1].multiset == alike[i].multiset))
            alike[kept++] = alike[i];
    }
    return kept;
}

uint64_t cost_beyond_sizes(const struct total_costs *costs, const struct alike_code *alike,
                           size_t count, const uint8_t *scores, bool may_win)
{
    /* Each multiset counts up from its `first`, so that no count ever needs clearing. */
    uint32_t counts[SCORE_NUMBERS] = {0};
    uint64_t cost = may_win ? 0 : ONE_GUESS;
    for (const struct alike_code *code = alike; code < alike + count; code++) {
        uint32_t *group = &counts[scores[code->place]];
        const uint32_t reached = max(*group, code->first);
        cost += costs->of_joiner[reached - code->first];
        *group = reached + 1;
    }
    return cost;
}
