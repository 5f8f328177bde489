/* Codes laid out for vectors: a row of bytes for each peg, with its colour in each code, and a row
 * for each colour, with its number of pegs in each code. */
#ifndef SOLVE_CORE_CODE_ROWS_H
#define SOLVE_CORE_CODE_ROWS_H

#include "game/code.h"

struct code_rows {
    uint8_t *pegs, *colors; /* either is NULL if those rows are left out */
    size_t stride;          /* the bytes in a row, which is padded with zeros for whole vectors */
    uint32_t count;
};

enum { PEG_ROWS = 1, COLOR_ROWS = 2 };

/* Makes the `kinds` of rows, with room for `room` codes. False when memory runs out; free them
 * either way. */
bool code_rows_init(struct code_rows *rows, const struct rules *rules, size_t room, unsigned kinds);
void code_rows_free(struct code_rows *rows);

static inline uint8_t *peg_row(const struct code_rows *rows, int peg)
{
    return rows->pegs + (size_t)peg * rows->stride;
}

static inline uint8_t *color_row(const struct code_rows *rows, int color)
{
    return rows->colors + (size_t)color * rows->stride;
}

void code_rows_add(struct code_rows *rows, int pegs, const struct code *codes, size_t count);

#endif
