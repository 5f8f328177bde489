/* Every legal guess, sorted by colour multiset: guesses that are permutations of one another.
 *
 * Against one candidate, all the guesses of a multiset get the same black + white. So a multiset
 * splits the candidates into classes once, and its guesses differ only in the blacks within each
 * class. */
#ifndef SOLVE_GREEDY_MULTISETS_H
#define SOLVE_GREEDY_MULTISETS_H

#include "base/kernel.h"
#include "game/unroll.h"
#include "solve/core/code_rows.h"

/* The colours of a multiset, ascending. Guesses are laid out by the ranks of their colours here,
 * and so serve all multisets with the same pattern of repeats, such as 1123 and 2246. */
struct color_ranks {
    uint8_t color[LOOK_UP_BYTES];
    uint8_t rank[MAX_BOARD_COLORS];
};

/* `lowest` has its pegs in ascending order. */
static inline void color_ranks_init(struct color_ranks *ranks, int pegs, const struct code *lowest)
{
    int rank = 0;
    UNROLL
    for (int peg = 0; peg < pegs; peg++) {
        rank += peg > 0 && lowest->peg[peg] != lowest->peg[peg - 1];
        ranks->color[rank] = lowest->peg[peg];
        ranks->rank[lowest->peg[peg]] = (uint8_t)rank;
    }
}

/* Guesses of one multiset, as ranks. A block has a kernel's vector for each peg. */
struct guess_blocks {
    uint8_t *bytes;
    uint32_t count;
};

static inline void blocks_add(struct guess_blocks *blocks, enum kernel kernel, int pegs,
                              const struct color_ranks *ranks, const struct code *guess)
{
    const uint32_t width = kernel == AVX512_KERNEL ? 64 : kernel == AVX2_KERNEL ? 32 : 16;
    const uint32_t index = blocks->count++, lane = index & (width - 1);
    uint8_t *rank = blocks->bytes + (index - lane) * (uint32_t)pegs + lane;
    for (int peg = 0; peg < pegs; peg++, rank += width)
        *rank = ranks->rank[guess->peg[peg]];
}

struct multiset {
    struct code lowest; /* its pegs in ascending order */
    uint16_t pattern;   /* bit p is set if peg p + 1 of `lowest` has a new colour */
};

/* Boards with many colours have too many multisets to hold, so the table has a part at a time. */
struct multiset_table {
    struct multiset *multiset; /* by their lowest codes, ascending */
    struct code_rows rows;     /* of their colours */
    size_t before, all;        /* how many come before this part, and how many the board has */
    /* Every guess of each pattern, ascending; none if they are not laid out. */
    struct guess_blocks patterns[1 << (MAX_PEGS - 1)];
};

/* Fills the table with the first part. False when memory runs out; free it either way. */
bool multiset_table_init(struct multiset_table *multisets, const struct rules *rules);

/* Goes on to the next part; false after the last. */
bool multiset_table_advance(struct multiset_table *multisets, const struct rules *rules);

/* Lays out the guesses of each pattern that there is room for. */
void multiset_table_lay_out(struct multiset_table *multisets, int pegs, enum kernel kernel);

void multiset_table_free(struct multiset_table *multisets);

/* Steps to the next higher permutation of the same pegs; false after the highest. */
bool permutation_next(int pegs, struct code *code);

/* The same, but past every permutation that starts with the same `prefix` pegs. */
bool permutation_skip(int pegs, struct code *code, int prefix);

/* The lowest permutation of the code's pegs. */
struct code permutation_lowest(int pegs, struct code code);

#endif
