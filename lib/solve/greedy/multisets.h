/* Every legal guess, sorted by colour multiset: guesses that are permutations of one another.
 *
 * Against one candidate, all the guesses of a multiset get the same black + white. So a multiset
 * splits the candidates into classes once, and its guesses differ only in the blacks within each
 * class. */
#ifndef SOLVE_GREEDY_MULTISETS_H
#define SOLVE_GREEDY_MULTISETS_H

#include "base/kernel.h"
#include "solve/core/code_rows.h"

/* The colours of a multiset, ascending. A block knows a colour only by its rank here, so it serves
 * all multisets with the same pattern of repeats, such as 1123 and 2246. */
struct color_ranks {
    int count;
    uint8_t color[MAX_PEGS];
    uint8_t rank[MAX_BOARD_COLORS];
};

/* `lowest` has its pegs in ascending order. */
static inline void color_ranks_init(struct color_ranks *ranks, int pegs, const struct code *lowest)
{
    int rank = 0;
    for (int peg = 0; peg < pegs; peg++) {
        rank += peg > 0 && lowest->peg[peg] != lowest->peg[peg - 1];
        ranks->color[rank] = lowest->peg[peg];
        ranks->rank[lowest->peg[peg]] = (uint8_t)rank;
    }
    ranks->count = rank + 1;
}

/* Guesses of one multiset, with a bit for each. Vector rank * pegs + peg of `slices` says which
 * have that colour at that peg. They ascend through the lowest bit of every lane, then through the
 * next bit, and so on. */
struct guess_block {
    uint8_t *slices;
    uint32_t count;
    struct code lowest; /* as ranks */
};

static inline uint32_t kernel_lanes(enum kernel kernel)
{
    return kernel == AVX512_KERNEL ? 64 : kernel == AVX2_KERNEL ? 32 : 16;
}

static inline size_t block_bytes(enum kernel kernel, int pegs, int colors)
{
    return (size_t)(pegs * colors) * kernel_lanes(kernel);
}

/* Adds a guess that is higher than the others, and says whether the block is now full. */
static inline bool block_add(struct guess_block *block, enum kernel kernel, int pegs,
                             const struct color_ranks *ranks, const struct code *guess)
{
    const uint32_t width = kernel_lanes(kernel);
    if (block->count == 0) {
        memset(block->slices, 0, block_bytes(kernel, pegs, ranks->count));
        for (int peg = 0; peg < pegs; peg++)
            block->lowest.peg[peg] = ranks->rank[guess->peg[peg]];
    }
    uint8_t *lane = block->slices + (block->count & (width - 1));
    const uint8_t bit = (uint8_t)(1U << (block->count >> __builtin_ctz(width)));
    for (int peg = 0; peg < pegs; peg++)
        lane[(size_t)(ranks->rank[guess->peg[peg]] * pegs + peg) * width] |= bit;
    return ++block->count == 8 * width;
}

struct multiset {
    struct code lowest; /* its pegs in ascending order */
    uint16_t pattern;   /* bit p is set if peg p + 1 of `lowest` has a new colour */
};

/* Every guess of a pattern, ascending. */
struct pattern_blocks {
    struct guess_block *blocks; /* NULL if not laid out */
    uint32_t count;
};

/* Boards with many colours have too many multisets to hold, so the table has a part at a time. */
struct multiset_table {
    struct multiset *multiset; /* by their lowest codes, ascending */
    struct code_rows rows;     /* of their colours */
    size_t before, all;        /* how many come before this part, and how many the board has */
    struct pattern_blocks patterns[1 << (MAX_PEGS - 1)];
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
