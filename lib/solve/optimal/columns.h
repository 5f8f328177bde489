/* Guesses laid out side by side, so that a code is scored against a vector of them at once. */
#ifndef SOLVE_OPTIMAL_COLUMNS_H
#define SOLVE_OPTIMAL_COLUMNS_H

#include "solve/optimal/catalog.h"

/* Columns are scanned this many at a time. */
enum { STRIP = 2 * MAX_LANES };

struct columns {
    int count;
    size_t width;      /* count, padded to whole strips by repeating the last guess */
    uint16_t *guesses; /* their numbers in the catalog */
    uint8_t *planes;   /* a row of colours for each peg, then a row of counts for each colour */
    uint8_t *ceilings; /* for each strip, a merit that no guess exceeds from there on */
};

/* Each of these three is false when memory runs out. Either way the columns must be freed. */
bool columns_of_board(struct columns *columns, const struct catalog *catalog);
bool columns_of_members(struct columns *columns, const struct catalog *catalog,
                        struct members members);

/* Those of `all` that any subset of the members could need, best first by their `merits`. */
bool columns_by_merit(struct columns *columns, const struct catalog *catalog,
                      const struct columns *all, const uint8_t *merits, struct members members);

void columns_free(struct columns *columns);

#endif
