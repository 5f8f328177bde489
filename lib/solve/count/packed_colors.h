/* The colours of up to half a code in one word, and which pegs of a guess they match. */
#ifndef SOLVE_COUNT_PACKED_COLORS_H
#define SOLVE_COUNT_PACKED_COLORS_H

#include "game/code.h"
#include "game/unroll.h"

/* Each peg has a field, the first peg lowest, that holds its colour plus one, or 0 for no peg. A
 * multiset has the same form, with its colours in descending order. */
typedef uint32_t packed_colors;

enum { HALF_PEGS = MAX_PEGS / 2, FIELD_BITS = 6, FIELD_MASK = (1 << FIELD_BITS) - 1 };

_Static_assert(MAX_PEGS == 10 && (int)MAX_BOARD_COLORS < FIELD_MASK,
               "half a code fits in the word");

static inline packed_colors packed_peg(int peg, int color)
{
    return (packed_colors)(color + 1) << FIELD_BITS * peg;
}

static inline unsigned packed_field(packed_colors colors, int peg)
{
    return colors >> FIELD_BITS * peg & FIELD_MASK;
}

/* -1 for no peg. */
static inline int packed_color(packed_colors colors, int peg)
{
    return (int)packed_field(colors, peg) - 1;
}

static inline color_mask packed_color_mask(packed_colors colors)
{
    color_mask fields = 0;
    for (; colors; colors >>= FIELD_BITS)
        fields |= color_bit((int)packed_field(colors, 0));
    return fields >> 1;
}

/* For each value of a field, the pegs of a guess that have that colour, as bits. */
struct guess_pegs {
    uint16_t of_field[MAX_BOARD_COLORS + 1];
};

/* How many sets of a guess's pegs there are. */
enum { PEG_SETS = 1 << MAX_PEGS };

static inline struct guess_pegs guess_pegs_of(const struct code *guess, int pegs)
{
    struct guess_pegs result = {{0}};
    for (int peg = 0; peg < pegs; peg++)
        result.of_field[guess->peg[peg] + 1] |= (uint16_t)(1U << peg);
    return result;
}

/* The pegs of the guess that these colours match. A right half takes the first pegs of each colour
 * and a left half the last, so the size of the union is the whole code's black + white. */
static inline unsigned matched_by_right(const struct guess_pegs *guess, packed_colors colors)
{
    unsigned unmatched = PEG_SETS - 1;
    UNROLL
    for (int peg = 0; peg < HALF_PEGS; peg++) {
        const unsigned open = guess->of_field[packed_field(colors, peg)] & unmatched;
        unmatched ^= open & -open;
    }
    return unmatched ^ (PEG_SETS - 1);
}

static inline unsigned matched_by_left(const struct guess_pegs *guess, packed_colors colors)
{
    unsigned unmatched = PEG_SETS - 1;
    UNROLL
    for (int peg = 0; peg < HALF_PEGS; peg++) {
        const unsigned open = guess->of_field[packed_field(colors, peg)] & unmatched;
        unmatched ^= open & 1U << (31 - __builtin_clz(open | 1));
    }
    return unmatched ^ (PEG_SETS - 1);
}

/* By a table, since x86-64's baseline has no instruction for it. */
extern const uint8_t PEG_SET_SIZE[PEG_SETS];

#endif
