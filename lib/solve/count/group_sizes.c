/* The size of each answer's group for a guess, a pair of bins at a time. */
#include <stdlib.h>

#include "solve/count/halves.h"

/* A histogram is a uint64_t that counts halves by their blacks. Each count starts at this bit, and
 * has room for every half that could earn so many: 59049, 32805, 7290, 810, 45 and 1. */
static const int HISTOGRAM_BIT[HALF_PEGS + 2] = {0, 16, 32, 45, 55, 61, 62};

struct guess_histograms {
    uint64_t multiset;      /* the guess's */
    uint64_t *left, *right; /* each bin's histogram */
};

static uint64_t histogram_count(uint64_t histogram, int blacks)
{
    return (histogram & ((UINT64_C(1) << HISTOGRAM_BIT[blacks + 1]) - 1)) >> HISTOGRAM_BIT[blacks];
}

static void fill_histograms(const struct side *side, const struct code *guess, uint64_t *words)
{
    uint8_t is_black[HALF_PEGS][COUNTED_COLORS] = {{0}};
    for (int peg = 0; peg < side->pegs; peg++)
        is_black[peg][guess->peg[side->first_peg + peg]] = 1;
    for (uint32_t i = 0; i < side->half_count; i++) {
        const uint8_t *peg = side->halves[i].peg;
        const int blacks = is_black[0][peg[0]] + is_black[1][peg[1]] + is_black[2][peg[2]] +
                           is_black[3][peg[3]] + is_black[4][peg[4]];
        words[side->halves[i].bin] += UINT64_C(1) << HISTOGRAM_BIT[blacks];
    }
}

/* Adds the codes made of a histogram of starts and one of endings, all with this black + white. */
static void add_codes(struct groups *groups, uint64_t starts, uint64_t completions, int matches)
{
    for (int a = 0; a <= HALF_PEGS && starts >> HISTOGRAM_BIT[a]; a++) {
        const uint64_t halves = histogram_count(starts, a);
        for (int b = 0; b <= HALF_PEGS && completions >> HISTOGRAM_BIT[b]; b++) {
            const struct score score = score_of(a + b, matches - a - b);
            groups->size[score.number] += halves * histogram_count(completions, b);
        }
    }
}

static void add_left_bin(const struct counter *counter, uint32_t bin,
                         const struct guess_histograms *all_histograms, size_t count,
                         struct groups *groups)
{
    const struct bin *left = &counter->left.bins[bin];
    uint32_t partners[MAX_MULTISETS];
    uint64_t multisets[MAX_MULTISETS];
    const size_t partner_count = join_partners(counter, left, partners);
    for (size_t i = 0; i < partner_count; i++)
        multisets[i] = counter->left.multisets[left->multiset] +
                       counter->right.multisets[counter->right.bins[partners[i]].multiset];

    for (size_t guess = 0; guess < count; guess++) {
        const struct guess_histograms *histograms = &all_histograms[guess];
        uint64_t completions[MAX_PEGS + 1] = {0}; /* by black + white */
        unsigned seen = 0;
        for (size_t i = 0; i < partner_count; i++) {
            const int matches = multiset_matches(multisets[i], histograms->multiset);
            completions[matches] += histograms->right[partners[i]];
            seen |= 1U << matches;
        }
        for (; seen; seen &= seen - 1) {
            const int matches = __builtin_ctz(seen);
            add_codes(&groups[guess], histograms->left[bin], completions[matches], matches);
        }
    }
}

bool counter_groups_of_each(const struct counter *counter, const struct code *guesses, size_t count,
                            struct groups *groups)
{
    if (counter->count == rules_code_count(&counter->rules)) {
        for (size_t i = 0; i < count; i++)
            groups[i] = opening_groups(&counter->rules, guesses[i]);
        return true;
    }
    const size_t bins = (size_t)counter->left.bin_count + counter->right.bin_count;
    uint64_t *words = calloc(count * bins + 1, sizeof *words);
    if (!words)
        return false;
    struct guess_histograms all_histograms[MAX_SHORTLIST];
    for (size_t i = 0; i < count; i++) {
        uint64_t *left = words + i * bins;
        uint64_t *right = left + counter->left.bin_count;
        fill_histograms(&counter->left, &guesses[i], left);
        fill_histograms(&counter->right, &guesses[i], right);
        all_histograms[i] = (struct guess_histograms){
            multiset_of(guesses[i].peg, counter->rules.pegs), left, right};
        groups[i] = (struct groups){{0}};
    }
    for (uint32_t bin = 0; bin < counter->left.bin_count; bin++)
        if (counter->left.bins[bin].completions > 0)
            add_left_bin(counter, bin, all_histograms, count, groups);
    free(words);
    return true;
}

bool counter_groups(const struct counter *counter, struct code guess, struct groups *groups)
{
    return counter_groups_of_each(counter, &guess, 1, groups);
}
