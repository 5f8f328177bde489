#include "solve/count/histograms.h"

#include <stdlib.h>

#include "base/array.h"

static const struct histogram ONE_HALF[HALF_PEGS + 1] = {
    {.few = 1},  {.few = 1 << FEW_BITS},   {.few = UINT64_C(1) << 2 * FEW_BITS},
    {.many = 1}, {.many = 1 << MANY_BITS}, {.many = 1 << 2 * MANY_BITS},
};

struct half_guess {
    struct guess_pegs pegs; /* of the whole guess; none if only blacks matter */
    packed_colors colors;   /* on this side; beyond its pegs, fields that equal no half's */
    bool left;
};

static struct half_guess half_guess_of(const struct counter *counter, const struct side *side,
                                       const struct code *guess)
{
    struct half_guess half = {.left = side == &counter->left};
    if (scores_count_whites(&counter->rules) || counter->rules.unique)
        half.pegs = guess_pegs_of(guess, counter->rules.pegs);
    for (int peg = 0; peg < HALF_PEGS; peg++)
        half.colors |= packed_peg(peg, peg < side->pegs ? guess->peg[side->first_peg + peg] : 0);
    return half;
}

/* Counts the fields that are equal, all at once. */
static inline unsigned blacks_of(const struct half_guess *guess, packed_colors half)
{
    const uint32_t ones = 0101010101;
    const uint32_t tops = ones << (FIELD_BITS - 1);
    const uint32_t difference = half ^ guess->colors;
    const uint32_t equal = ~(((difference | tops) - ones) | difference) & tops;
    return packed_field((equal >> (FIELD_BITS - 1)) * ones, HALF_PEGS - 1);
}

static inline uint16_t matched_by(const struct half_guess *guess, packed_colors half)
{
    return (uint16_t)(guess->left ? matched_by_left(&guess->pegs, half)
                                  : matched_by_right(&guess->pegs, half));
}

static bool fill_whole_bins(const struct side *side, const struct half_guess *guess,
                            struct side_histograms *histograms)
{
    histograms->items = malloc((side->bin_count + 1) * sizeof *histograms->items);
    for (uint32_t i = 0; histograms->items && i < side->bin_count; i++) {
        const struct bin *bin = &side->bins[i];
        if (!bin->used)
            continue;
        const packed_colors *members = &side->members[bin->first];
        struct histogram histogram = {.matched = matched_by(guess, members[0])};
        for (uint32_t j = 0; j < bin->size; j++)
            histogram_add(&histogram, &ONE_HALF[blacks_of(guess, members[j])]);
        histograms->items[i] = histogram;
    }
    return histograms->items != NULL;
}

static bool fill_split_bins(const struct side *side, const struct half_guess *guess,
                            struct histogram_sums *sums, struct side_histograms *histograms)
{
    histograms->first = calloc(side->bin_count + 1, sizeof *histograms->first);
    if (!histograms->first)
        return false;
    uint32_t count = 0;
    for (uint32_t i = 0; i < side->bin_count; i++) {
        const struct bin *bin = &side->bins[i];
        const packed_colors *members = &side->members[bin->first];
        const uint32_t size = bin->used ? bin->size : 0;
        for (uint32_t j = 0; j < size; j++)
            sums_add(sums, matched_by(guess, members[j]), &ONE_HALF[blacks_of(guess, members[j])]);
        struct histogram *items = array_reserve(histograms->items, &histograms->capacity,
                                                count + sums->count + 1, sizeof *items);
        if (!items)
            return false;
        histograms->items = items;
        for (size_t j = 0; j < sums->count; j++)
            items[count++] = sums->of[sums->used[j]];
        histograms->first[i + 1] = count;
        sums_clear(sums);
    }
    return true;
}

bool fill_histograms(const struct counter *counter, const struct side *side,
                     const struct code *code, struct histogram_sums *sums,
                     struct side_histograms *histograms)
{
    const struct half_guess guess = half_guess_of(counter, side, code);
    bool splits = counter->spare != 0;
    for (int color = 0; color < counter->rules.colors; color++)
        splits |= PEG_SET_SIZE[guess.pegs.of_field[color + 1]] > counter->caps[color];
    return splits ? fill_split_bins(side, &guess, sums, histograms)
                  : fill_whole_bins(side, &guess, histograms);
}
