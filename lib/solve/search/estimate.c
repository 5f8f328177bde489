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
    int second_guess, each_bit[GROUP_KINDS], share_of_answers;
} weights = {ESTIMATE_WEIGHTS};

enum { PERCENT = 100, MOST_BRANCHES = 25, MOST_USEFUL_ANSWERS = 243 };

bool estimates_init(struct estimates *estimates, int answers, int largest)
{
    *estimates = (struct estimates){
        .answers = answers,
        .of_size = malloc((size_t)(largest + 1) * sizeof *estimates->of_size),
        .entropy_costs = malloc((size_t)(largest + 1) * sizeof *estimates->entropy_costs),
        .lock = PTHREAD_MUTEX_INITIALIZER};
    return estimates->of_size && estimates->entropy_costs;
}

void estimates_extend(struct estimates *estimates, int largest)
{
    const int k =
        max(1, min(estimates->answers, MOST_USEFUL_ANSWERS) * weights.share_of_answers / PERCENT);
    const double k_bits = bits_in((uint64_t)k);
    pthread_mutex_lock(&estimates->lock);
    for (; estimates->count <= largest; estimates->count++) {
        const int size = estimates->count;
        const int64_t seconds = (int64_t)max(size - 1, 0) * ESTIMATE_UNIT;
        const int64_t bits =
            (int64_t)((bits_in((uint64_t)size + (uint64_t)k) - k_bits) * (int)ESTIMATE_UNIT * size);
        estimates->entropy_costs[size] = group_cost(STRATEGY_ENTROPY, (uint64_t)size);
        const int entropy_cost = entropy_cost_in_units(estimates->entropy_costs[size]);
        for (enum group_kind kind = 0; kind < GROUP_KINDS; kind++)
            estimates->of_size[size][kind] = (struct group_estimate){
                size * ESTIMATE_UNIT +
                    (int)((seconds * weights.second_guess + bits * weights.each_bit[kind]) /
                          PERCENT),
                entropy_cost};
    }
    pthread_mutex_unlock(&estimates->lock);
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
