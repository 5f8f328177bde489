/* A table of answers, with a row for each code of a set and a column for each guess, and the scans
 * that weigh every guess at once against any subset of its rows. */
#ifndef SOLVE_OPTIMAL_SHEET_H
#define SOLVE_OPTIMAL_SHEET_H

#include "solve/optimal/catalog.h"

enum {
    STRIP = 2 * MAX_LANES, /* columns are scanned this many at a time */
    MAX_COUNTED = 255,     /* the most codes that a byte can count */
    MAX_SHEET_BYTES = 16 << 20,
};

/* Guesses laid out for scoring by the vector. */
struct columns {
    int count;
    size_t width;      /* count, padded to whole strips by repeating the last */
    uint16_t *guesses; /* their numbers in the catalog */
    uint8_t *planes;   /* a row of colours for each peg, then a row of counts for each colour */
    uint8_t *ceilings; /* for each strip, a merit that no guess exceeds from there on */
};

struct sheet {
    const struct catalog *catalog;
    const struct columns *columns;
    int rows;
    uint8_t *cells;
};

/* Every code, ascending. False when memory runs out; either way they must be freed. */
bool columns_of_board(struct columns *columns, const struct catalog *catalog);

/* Those of `all` worth guessing at the members or at any subset, best first by their `merits`. */
bool columns_by_merit(struct columns *columns, const struct catalog *catalog,
                      const struct columns *all, const uint8_t *merits, struct members members);

void columns_free(struct columns *columns);

/* Scores the members, and gives each its row. False when memory runs out. */
bool sheet_fill(struct sheet *sheet, const struct catalog *catalog, const struct columns *columns,
                struct member *members, int count);

void sheet_free(struct sheet *sheet);

/* The best merit of any guess (see bounds.h), given that it is from `known` to `most`. */
int sheet_best_merit(const struct sheet *sheet, struct members members, int known, int most);

/* Writes each column's merit, 0 if it may not be guessed, and returns the best. May stop where the
 * rest are below `wanted`, and zero those. */
int sheet_merits(const struct sheet *sheet, struct members members, int wanted, uint8_t *merits);

/* For up to MAX_COUNTED members: writes a row of group sizes for each answer. */
void sheet_sizes(const struct sheet *sheet, struct members members, uint8_t *sizes);

/* Writes, for each column of those sizes, the sum of what its groups have beyond `allowance`. */
void sheet_excess(const struct sheet *sheet, const uint8_t *sizes, int allowance, uint8_t *excess);

#endif
