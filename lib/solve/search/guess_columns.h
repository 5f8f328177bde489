/* Guesses laid out side by side, so that a code is scored against a vector of them at once. */
#ifndef SOLVE_SEARCH_GUESS_COLUMNS_H
#define SOLVE_SEARCH_GUESS_COLUMNS_H

#include "solve/search/multiset_index.h"

/* Columns are scanned this many at a time. */
enum { STRIP = MAX_LANES };

/* An odd number of strips, so that the rows of a column do not crowd into one set of the cache. */
static inline size_t stride_for(size_t width)
{
    return width | STRIP;
}

struct guess_columns {
    int count;
    size_t width;    /* count, padded to whole strips by repeating the last guess */
    size_t stride;   /* from one plane to the next */
    int *guesses;    /* their numbers in the code table */
    uint8_t *planes; /* a row of colours for each peg, then, if dense, of counts for each colour */
    uint8_t *ceilings; /* for each strip, a merit that no guess exceeds from there on */

    /* NULL unless the guesses are in the order of their multisets. */
    const struct multiset_index *multisets;
    int *multiset_starts; /* the first column of each, and then `count` */
};

/* Each of these is false when memory runs out. Either way the columns must be freed. */
bool columns_of_board(struct guess_columns *columns, const struct code_table *code_table,
                      const struct multiset_index *multisets);
bool columns_of_candidates(struct guess_columns *columns, const struct code_table *code_table,
                           struct candidate_set candidates);

bool columns_of_guesses(struct guess_columns *columns, const struct code_table *code_table,
                        const int *guesses, int count);

/* Those of `all` that any subset of the candidates could need, best first by their `merits`. */
bool columns_by_merit(struct guess_columns *columns, const struct code_table *code_table,
                      const struct guess_columns *all, const uint8_t *merits,
                      struct candidate_set candidates);

void columns_free(struct guess_columns *columns);

/* Fills the planes of counts from the planes of colours. */
void columns_count_colors(struct guess_columns *columns, const struct rules *rules);
KERNEL_DECLARE(columns_count_colors);

#endif
