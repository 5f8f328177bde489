/* What a guess makes of each bin: its halves, counted by their blacks. */
#ifndef SOLVE_COUNT_HISTOGRAMS_H
#define SOLVE_COUNT_HISTOGRAMS_H

#include "solve/count/halves.h"

/* Counts halves by their blacks: 0 to 2 in `few`, and 3 to 5 in `many`. Each count has room for
 * every half that could earn so many. */
struct histogram {
    uint64_t few;
    uint32_t many;
    uint16_t matched; /* the pegs of the guess that each of these halves matches */
};

enum { FEW_BITS = 21, MANY_BITS = 13, COUNTS_IN_WORD = 3 };
_Static_assert(MAX_HALVES < 1 << FEW_BITS, "no count carries into the next");

static inline void histogram_add(struct histogram *sum, const struct histogram *term)
{
    sum->few += term->few;
    sum->many += term->many;
}

static inline uint64_t histogram_count(const struct histogram *histogram, int blacks)
{
    if (blacks < COUNTS_IN_WORD)
        return histogram->few >> FEW_BITS * blacks & ((1U << FEW_BITS) - 1);
    return histogram->many >> MANY_BITS * (blacks - COUNTS_IN_WORD) & ((1U << MANY_BITS) - 1);
}

/* One side as a guess sees it. A guess that exceeds a cap splits the bins: each then has a
 * histogram for every set of pegs that its halves match. */
struct side_histograms {
    struct histogram *items;
    size_t capacity;
    uint32_t *first; /* each bin's first item, and the end of the last's; NULL if none is split */
};

/* Adds up histograms by the pegs that they match. Starts as all zeros. */
struct histogram_sums {
    struct histogram of[PEG_SETS];
    uint32_t used[PEG_SETS + 1];
    size_t count;
};

static inline void sums_add(struct histogram_sums *sums, uint16_t matched,
                            const struct histogram *term)
{
    struct histogram *sum = &sums->of[matched];
    if (!(sum->few | sum->many)) {
        sums->used[sums->count++] = matched;
        sum->matched = matched;
    }
    histogram_add(sum, term);
}

static inline void sums_clear(struct histogram_sums *sums)
{
    while (sums->count > 0)
        sums->of[sums->used[--sums->count]] = (struct histogram){0};
}

/* Covers the bins that are used. `sums` is scratch space. The caller frees `items` and `first`,
 * even when memory runs out, for which it returns false. */
bool fill_histograms(const struct counter *counter, const struct side *side,
                     const struct code *code, struct histogram_sums *sums,
                     struct side_histograms *histograms);

#endif
