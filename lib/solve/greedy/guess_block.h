/* Guesses of one colour multiset, laid out with a bit for each. */
#ifndef SOLVE_GREEDY_GUESS_BLOCK_H
#define SOLVE_GREEDY_GUESS_BLOCK_H

#include "base/kernel.h"
#include "game/code.h"

/* The colours of a multiset, ascending. A block knows a colour only by its rank here, so it serves
 * all multisets with the same pattern of repeats, such as 1123 and 2246. */
struct color_ranks {
    int count;
    uint8_t color[MAX_PEGS];
    uint8_t rank[MAX_COLORS];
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

/* Vector rank * pegs + peg of `slices` says which guesses have that colour at that peg. The guesses
 * ascend through the lowest bit of every lane, then through the next bit, and so on. */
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

#endif
