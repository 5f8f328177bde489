/* How a counter holds the codes that fit: as pairs of a left and a right half.
 *
 * Blacks add over the halves, and black + white depends only on how many pegs have each colour. So
 * two halves make a code that fits when they share a PATTERN (each has the blacks that the other
 * lacks, in every turn) and their MULTISETS of colours agree. Halves of one pattern and one
 * multiset are interchangeable, and make a BIN. The bins that complete a bin are its PARTNERS.
 *
 * No turn can tell how many pegs of a colour there are beyond the most that a guess had. So a
 * multiset need keep only that many, the colour's CAP, which makes the bins far fewer.
 *
 * Without repeats, two halves must also keep clear of each other's SPARE colours: those that no
 * guess had, and so no multiset has. They are all alike, so a formula tells how many pairs do. */
#ifndef SOLVE_COUNT_HALVES_H
#define SOLVE_COUNT_HALVES_H

#include "game/unroll.h"
#include "solve/count/counter.h"

/* The colours of a half. Each peg has a field, the first peg lowest, with its colour plus one, or 0
 * for no peg. A multiset has the same form, with its colours in descending order. */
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

enum {
    MAX_LEFT_HALVES = 17 * 16 * 15 * 14 * 13, /* at 10x17 without repeats */
    MAX_HALVES = 20 * 19 * 18 * 17 * 16,      /* on the right, at 9x20 without repeats */
};

_Static_assert(MAX_BOARD_COLORS == 36 && MAX_BOARD_CODES == 100000000000,
               "these sizes, and those of a histogram, are worked out for these limits");

struct half {
    packed_colors colors;
    union {
        uint32_t pattern; /* until the bins are filled */
        uint32_t bin;
    };
    uint32_t multiset; /* its place in the side's multisets */
};

struct bin {
    uint32_t first, size; /* its halves in the side's members */
    uint32_t pattern, multiset;
    uint32_t spare_pegs; /* in each of its halves */
    union {
        uint32_t completions; /* on the left: the right halves that complete each of its own */
        uint32_t shapes; /* on the right: its first members, which stand for all by taking the spare
                            colours in order */
    };
    bool used; /* by a code that fits */
};

struct side {
    int first_peg, pegs;
    struct half *halves; /* ascending */
    packed_colors *multisets;
    struct bin *bins;       /* by pattern, and then by multiset */
    packed_colors *members; /* the halves, bin after bin */
    uint32_t *places;       /* each member's place among the halves */
    uint32_t half_count, multiset_count, bin_count;
};

/* A row has a bit for each right multiset. */
enum { ROW_WORD_BITS = 64 };

static inline bool row_has(const uint64_t *row, uint32_t multiset)
{
    return row[multiset / ROW_WORD_BITS] >> multiset % ROW_WORD_BITS & 1;
}

static inline void row_add(uint64_t *row, uint32_t multiset)
{
    row[multiset / ROW_WORD_BITS] |= UINT64_C(1) << multiset % ROW_WORD_BITS;
}

/* The right bins of one pattern. Where they are many, they are indexed by their multisets. */
struct pattern {
    uint32_t first, end;
    uint64_t *row; /* NULL if there is no index */
    uint32_t *bin_of;
};

struct counter {
    struct rules rules;
    struct side left, right;
    uint8_t caps[MAX_BOARD_COLORS];
    color_mask spare; /* none if repeats are allowed */
    /* By the spare pegs of a left and of a right half: the ways to colour the latter. */
    uint32_t spare_ways[HALF_PEGS + 1][HALF_PEGS + 1];
    struct pattern *patterns;
    uint32_t pattern_count;
    uint64_t *agreements; /* a row for each left multiset */
    size_t row_words;
    /* Where rows are long, the partners of the first left bins are kept, one bin after another. */
    uint32_t *kept_partners;
    uint32_t *kept_start; /* for each of those bins, and the end of the last's */
    uint32_t kept_bins;
    uint64_t count;
    uint64_t pairs; /* of a left bin and a partner */
};

/* Whether a code's colours matter apart from its blacks. If not, every cap is 0. */
static inline bool colors_matter(const struct rules *rules)
{
    return scores_count_matches(rules) || rules->unique;
}

/* The steps of counter_new(), in order. A join drops the halves that it shows to be of no use. */
bool join_blacks(struct counter *counter, struct position position);
bool number_multisets(struct counter *counter, struct position position);
bool join_colors(struct counter *counter, struct position position);
bool index_patterns(struct counter *counter);
bool keep_partners(struct counter *counter);

enum { PARTNER_BATCH = 2048 };

/* The partners of a left bin, in one or more batches and in ascending order. */
struct partners {
    const struct bin *left;
    uint32_t next; /* where the search goes on */
    size_t count;
    const uint32_t *bins;
    uint32_t found[PARTNER_BATCH];
};

static inline void partners_start(struct partners *partners, const struct bin *left)
{
    partners->left = left;
    partners->next = 0;
    partners->count = 0;
}

/* Finds the next batch. False if there are no more. */
bool partners_next(const struct counter *counter, struct partners *partners);

/* How many halves of a partner complete each half of a left bin. It may be none. */
static inline uint32_t partner_completions(const struct counter *counter, const struct bin *left,
                                           const struct bin *right)
{
    return right->shapes * counter->spare_ways[left->spare_pegs][right->spare_pegs];
}

/* The ways to give so many pegs different colours out of so many. */
static inline uint32_t arrangements(int colors, int pegs)
{
    uint32_t ways = 1;
    for (int peg = 0; peg < pegs; peg++)
        ways *= colors > peg ? (uint32_t)(colors - peg) : 0;
    return ways;
}

/* counter_groups() before the first turn, by a formula. */
struct groups opening_groups(const struct rules *rules, struct code guess);

/* The score of a code with so many blacks, and so many of black + white. */
static inline struct score counted_score(const struct rules *rules, int blacks, int matches)
{
    return score_of(blacks, scores_count_matches(rules) ? matches - blacks : 0);
}

static inline struct code join_halves(const struct counter *counter, packed_colors left,
                                      packed_colors right)
{
    const int shift = FIELD_BITS * counter->left.pegs;
    const uint64_t ones =
        UINT64_C(01010101010101010101) >> FIELD_BITS * (MAX_PEGS - counter->rules.pegs);
    const uint64_t colors = (left | (uint64_t)right << shift) - ones;
    struct code code;
    UNROLL
    for (int peg = 0; peg < MAX_PEGS; peg++)
        code.peg[peg] = colors >> FIELD_BITS * peg & FIELD_MASK;
    return code;
}

#endif
