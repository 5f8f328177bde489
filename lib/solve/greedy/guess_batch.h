/* Codes laid out for vectors. */
#ifndef SOLVE_GREEDY_GUESS_BATCH_H
#define SOLVE_GREEDY_GUESS_BATCH_H

#include "game/code.h"

/* Peg p of code i is columns[p * stride + i]. Each column is padded for whole vectors. */
struct guess_batch {
    const uint8_t *columns;
    size_t stride;
    uint32_t count;
};

static inline struct code batch_code(const struct guess_batch *batch, int pegs, uint32_t guess)
{
    struct code code = {{0}};
    for (int peg = 0; peg < pegs; peg++)
        code.peg[peg] = batch->columns[(size_t)peg * batch->stride + guess];
    return code;
}

#endif
