#include "solve/core/code_rows.h"

#include <stdlib.h>

#include "base/kernel.h"

bool code_rows_init(struct code_rows *rows, const struct rules *rules, size_t room, unsigned kinds)
{
    /* An odd number of cache lines, so that the rows do not compete for the same ones. */
    const size_t stride = ((room + MAX_LANES - 1) / MAX_LANES | 1) * MAX_LANES;
    *rows = (struct code_rows){
        .pegs = kinds & PEG_ROWS ? calloc((size_t)rules->pegs, stride) : NULL,
        .colors = kinds & COLOR_ROWS ? calloc((size_t)rules->colors, stride) : NULL,
        .stride = stride};
    return (rows->pegs || !(kinds & PEG_ROWS)) && (rows->colors || !(kinds & COLOR_ROWS));
}

void code_rows_free(struct code_rows *rows)
{
    free(rows->pegs);
    free(rows->colors);
}

void code_rows_add(struct code_rows *rows, int pegs, const struct code *codes, size_t count)
{
    const struct code_rows to = *rows; /* a copy, which the stores of bytes cannot change */
    for (int peg = 0; peg < pegs; peg++) {
        for (size_t i = 0; to.pegs && i < count; i++)
            peg_row(&to, peg)[to.count + i] = codes[i].peg[peg];
        for (size_t i = 0; to.colors && i < count; i++)
            color_row(&to, codes[i].peg[peg])[to.count + i]++;
    }
    rows->count += (uint32_t)count;
}
