/* A table of answers, with a row for each code of a set and a column for each guess, and the scans
 * that evaluate every guess at once against any subset of its rows. bounds.h explains merit. Under
 * `fitting`, a guess outside the subset has merit 0. */
#ifndef SOLVE_SEARCH_SCORE_TABLE_H
#define SOLVE_SEARCH_SCORE_TABLE_H

#include "solve/search/guess_columns.h"

enum {
    MAX_TABLE_CELLS = 16 << 20,
    MAX_COUNTED = 255,          /* the most codes that a byte can count */
    PASS_ANSWERS = 16,          /* one pass over the rows tells this many answers apart */
    PREFETCH_BYTES = 2 * STRIP, /* bytes that a scan prefetches */
};

/* Starts as `{0}`. */
struct score_table {
    const struct code_table *code_table;
    const struct guess_columns *columns;
    uint8_t *cells;
    enum kernel kernel;
};

/* Scores the candidates, and gives each its row. False, with nothing changed, when memory runs out.
 */
bool score_table_fill(struct score_table *table, const struct code_table *code_table,
                      const struct guess_columns *columns, struct candidate *candidates, int count);

void score_table_free(struct score_table *table);

/* The best merit of any guess, given that it is from `least` to `most`. */
int score_table_best_merit(const struct score_table *table, struct candidate_set candidates,
                           int least, int most);

/* Writes each column's merit, or maybe 0 if it is below `wanted`, and returns the best written. */
int score_table_merits(const struct score_table *table, struct candidate_set candidates, int wanted,
                       uint8_t *merits);

/* The same, for every column and up to MAX_COUNTED candidates. Also counts each column's groups
 * into `sizes`: a row for each answer, rounded up to whole passes, and all 0 beforehand. */
int score_table_sizes(const struct score_table *table, struct candidate_set candidates,
                      uint8_t *sizes, uint8_t *merits);

/* Writes, for each column of those sizes, the sum of what its groups have beyond `allowance`. */
void score_table_excess(const struct score_table *table, const uint8_t *sizes, int allowance,
                        uint8_t *excess);

void score_table_fill_row(const struct score_table *table, struct candidate candidate);

KERNEL_DECLARE(score_table_best_merit);
KERNEL_DECLARE(score_table_merits);
KERNEL_DECLARE(score_table_sizes);
KERNEL_DECLARE(score_table_excess);
KERNEL_DECLARE(score_table_fill_row);

#endif
