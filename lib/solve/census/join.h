/* The inside of a census: the codes that fit, as pairs of a left and a right half.
 *
 * Blacks add over the halves, and black + white depends only on how many pegs have each colour. So
 * two halves make a code that fits when they share a PATTERN (each has the blacks that the other
 * lacks, in every turn) and their MIXES of colours agree. Halves of one pattern and one mix are
 * interchangeable, and make a CELL. */
#ifndef SOLVE_CENSUS_JOIN_H
#define SOLVE_CENSUS_JOIN_H

#include "solve/census/census.h"

enum {
    HALF_PEGS = MAX_PEGS / 2,
    MAX_HALVES = 100000, /* MAX_COLORS to the power HALF_PEGS */
    MAX_MIXES = 2002,    /* ways to choose HALF_PEGS of MAX_COLORS, with repeats */
};

/* A mix is a uint64_t with a field of this width for the number of pegs of each colour. */
enum { MIX_BITS = 6 };
#define ONE_OF_EACH UINT64_C(01010101010101010101)

static inline uint64_t mix_of(const uint8_t *colors, int pegs)
{
    uint64_t mix = 0;
    for (int peg = 0; peg < pegs; peg++)
        mix += UINT64_C(1) << MIX_BITS * colors[peg];
    return mix;
}

static inline uint8_t mix_pegs(uint64_t mix, int color)
{
    return (uint8_t)(mix >> MIX_BITS * color & ((1U << MIX_BITS) - 1));
}

/* Black + white between two codes: the sum over colours of the lesser number of pegs. */
static inline int mix_matches(uint64_t a, uint64_t b)
{
    const uint64_t guards = ONE_OF_EACH << (MIX_BITS - 1);
    const uint64_t difference = (a | guards) - b;
    const uint64_t ahead = difference & guards;
    const uint64_t lesser = a - (difference & (ahead - (ahead >> (MIX_BITS - 1))));
    return mix_pegs(lesser * ONE_OF_EACH, MAX_COLORS - 1);
}

struct half {
    uint32_t pattern;
    uint32_t cell;
    uint16_t mix;           /* its place in the side's mixes */
    uint8_t peg[HALF_PEGS]; /* those beyond the side's are 0 */
};

struct cell {
    uint32_t first; /* its halves' place in the side's members */
    uint32_t pattern;
    uint32_t endings; /* on the left: the right halves that complete each of its own */
    uint16_t mix;
    uint16_t size;
};

struct side {
    int first_peg, pegs;
    struct half *halves; /* ascending */
    uint64_t *mixes;
    struct cell *cells; /* by pattern */
    uint32_t *members;  /* the halves' places, cell after cell */
    uint32_t half_count, mix_count, cell_count;
};

struct census {
    struct rules rules;
    struct side left, right;
    uint32_t pattern_count;
    uint32_t *pattern_start; /* each pattern's first right cell, and the end of the last's */
    uint16_t *agreements;    /* for each left mix, a row with a bit for each right mix */
    size_t row_words;
    uint64_t count;
};

enum { ROW_WORD_BITS = 16 };

static inline bool row_has(const uint16_t *row, unsigned mix)
{
    return row[mix / ROW_WORD_BITS] >> mix % ROW_WORD_BITS & 1;
}

enum { MAX_TELLING = MAX_PEGS * MAX_COLORS + 1 };

/* Writes at most MAX_TELLING turns whose blacks imply those of all, and returns how many. */
size_t telling_turns(struct position position, struct turn *telling);

/* The steps of census_new(), in order. Each drops the halves that it shows to be of no use. */
bool join_patterns(struct census *census, struct position position);
bool join_mixes(struct census *census, struct position position);

/* Writes the right cells that complete a left one, at most MAX_MIXES, and returns how many. */
size_t join_partners(const struct census *census, const struct cell *left, uint32_t *partners);

/* census_groups() before the first turn, by a formula. */
struct groups opening_groups(const struct rules *rules, struct code guess);

static inline const struct half *cell_half(const struct side *side, const struct cell *cell,
                                           uint32_t index)
{
    return &side->halves[side->members[cell->first + index]];
}

static inline struct code join_halves(const struct census *census, const struct half *left,
                                      const struct half *right)
{
    struct code code = {{0}};
    memcpy(code.peg, left->peg, HALF_PEGS);
    memcpy(code.peg + census->right.first_peg, right->peg, HALF_PEGS);
    return code;
}

#endif
