/* How a counter holds the codes that fit: as pairs of a left and a right half.
 *
 * Blacks add over the halves, and black + white depends only on how many pegs have each colour. So
 * two halves make a code that fits when they share a PATTERN (each has the blacks that the other
 * lacks, in every turn) and their MULTISETS of colours agree. Halves of one pattern and one
 * multiset are interchangeable, and make a BIN. */
#ifndef SOLVE_COUNT_HALVES_H
#define SOLVE_COUNT_HALVES_H

#include "solve/count/counter.h"

enum {
    COUNTED_COLORS = 10,
    HALF_PEGS = MAX_PEGS / 2,
    MAX_HALVES = 100000,  /* COUNTED_COLORS to the power HALF_PEGS */
    MAX_MULTISETS = 2002, /* ways to choose HALF_PEGS of COUNTED_COLORS, with repeats */
};

_Static_assert(MAX_PEGS == 10 && COUNTED_COLORS == 10,
               "these sizes, COUNT_BITS and HISTOGRAM_BIT are worked out for ten pegs and colours");

/* A multiset is a uint64_t with a field of this width for the number of pegs of each colour. */
enum { COUNT_BITS = 6 };
#define ONE_OF_EACH UINT64_C(01010101010101010101)

static inline uint64_t multiset_of(const uint8_t *colors, int pegs)
{
    uint64_t multiset = 0;
    for (int peg = 0; peg < pegs; peg++)
        multiset += UINT64_C(1) << COUNT_BITS * colors[peg];
    return multiset;
}

static inline uint8_t multiset_pegs(uint64_t multiset, int color)
{
    return (uint8_t)(multiset >> COUNT_BITS * color & ((1U << COUNT_BITS) - 1));
}

/* Black + white between two codes: the sum over colours of the lesser number of pegs. */
static inline int multiset_matches(uint64_t a, uint64_t b)
{
    const uint64_t guards = ONE_OF_EACH << (COUNT_BITS - 1);
    const uint64_t difference = (a | guards) - b;
    const uint64_t ahead = difference & guards;
    const uint64_t lesser = a - (difference & (ahead - (ahead >> (COUNT_BITS - 1))));
    return multiset_pegs(lesser * ONE_OF_EACH, COUNTED_COLORS - 1);
}

struct half {
    uint32_t pattern;
    uint32_t bin;
    uint16_t multiset;      /* its place in the side's multisets */
    uint8_t peg[HALF_PEGS]; /* those beyond the side's are 0 */
};

struct bin {
    uint32_t first; /* its halves' place in the side's members */
    uint32_t pattern;
    uint32_t completions; /* on the left: the right halves that complete each of its own */
    uint16_t multiset;
    uint16_t size;
};

struct side {
    int first_peg, pegs;
    struct half *halves; /* ascending */
    uint64_t *multisets;
    struct bin *bins; /* by pattern */
    uint32_t *by_bin; /* the halves' places, bin after bin */
    uint32_t half_count, multiset_count, bin_count;
};

struct counter {
    struct rules rules;
    struct side left, right;
    uint32_t pattern_count;
    uint32_t *pattern_start; /* each pattern's first right bin, and the end of the last's */
    uint16_t *agreements;    /* for each left multiset, a row with a bit for each right multiset */
    size_t row_words;
    uint64_t count;
};

enum { ROW_WORD_BITS = 16 };

static inline bool row_has(const uint16_t *row, unsigned multiset)
{
    return row[multiset / ROW_WORD_BITS] >> multiset % ROW_WORD_BITS & 1;
}

enum { MAX_INDEPENDENT = MAX_PEGS * MAX_COLORS + 1 };

/* Writes at most MAX_TELLING turns whose blacks imply those of all, and returns how many. */
size_t independent_turns(struct position position, struct turn *independent);

/* The steps of census_new(), in order. Each drops the halves that it shows to be of no use. */
bool join_blacks(struct counter *counter, struct position position);
bool join_colors(struct counter *counter, struct position position);

/* Writes the right bins that complete a left one, at most MAX_MULTISETS, and returns how many. */
size_t join_partners(const struct counter *counter, const struct bin *left, uint32_t *partners);

/* census_groups() before the first turn, by a formula. */
struct groups opening_groups(const struct rules *rules, struct code guess);

static inline const struct half *bin_half(const struct side *side, const struct bin *bin,
                                          uint32_t index)
{
    return &side->halves[side->by_bin[bin->first + index]];
}

static inline struct code join_halves(const struct counter *counter, const struct half *left,
                                      const struct half *right)
{
    struct code code = {{0}};
    memcpy(code.peg, left->peg, HALF_PEGS);
    memcpy(code.peg + counter->right.first_peg, right->peg, HALF_PEGS);
    return code;
}

#endif
