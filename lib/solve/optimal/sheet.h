/* A table of answers, with a row for each code of a set and a column for each guess, and the scans
 * that weigh every guess at once against any subset of its rows. bounds.h explains merit. Under
 * `fitting`, a guess outside the subset has merit 0. */
#ifndef SOLVE_OPTIMAL_SHEET_H
#define SOLVE_OPTIMAL_SHEET_H

#include "solve/optimal/columns.h"

enum {
    MAX_SHEET_CELLS = 16 << 20,
    MAX_COUNTED = 255,      /* the most codes that a byte can count */
    PASS_ANSWERS = 16,      /* one pass over the rows tells this many answers apart */
    LOOK_AHEAD = 2 * STRIP, /* bytes that a scan prefetches */
};

/* Starts as `{0}`. */
struct sheet {
    const struct catalog *catalog;
    const struct columns *columns;
    uint8_t *cells;
};

/* Scores the members, and gives each its row. False, with nothing changed, when memory runs out. */
bool sheet_fill(struct sheet *sheet, const struct catalog *catalog, const struct columns *columns,
                struct member *members, int count);

void sheet_free(struct sheet *sheet);

/* The best merit of any guess, given that it is from `least` to `most`. */
int sheet_best_merit(const struct sheet *sheet, struct members members, int least, int most);

/* Writes each column's merit, or maybe 0 if it is below `wanted`, and returns the best written. */
int sheet_merits(const struct sheet *sheet, struct members members, int wanted, uint8_t *merits);

/* The same, for every column and up to MAX_COUNTED members. Also counts each column's groups into
 * `sizes`: a row for each answer, rounded up to whole passes, and all 0 beforehand. */
int sheet_sizes(const struct sheet *sheet, struct members members, uint8_t *sizes, uint8_t *merits);

/* Writes, for each column of those sizes, the sum of what its groups have beyond `allowance`. */
void sheet_excess(const struct sheet *sheet, const uint8_t *sizes, int allowance, uint8_t *excess);

#endif
