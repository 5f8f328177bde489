/* A table of answers, with a row for each code of a set and a column for each guess, and the scans
 * that evaluate every guess at once against any subset of its rows. Under
 * `fitting`, a guess outside the subset has merit 0. */
#ifndef SOLVE_SEARCH_SCAN_SCORE_TABLE_H
#define SOLVE_SEARCH_SCAN_SCORE_TABLE_H

#include "solve/search/scan/guess_columns.h"

enum {
    MAX_TABLE_BYTES = 32 << 20,
    MAX_COMPARED = 128, /* the most rows that a scan compares with each other */
    PREFETCH_BYTES = 2 * STRIP,
};

/* Starts as `{0}`. Columns with an index of multisets need no cells, as an answer is then quicker
 * to work out than to fetch. A candidate's row is its multiset, and a set must be sorted by rows.
 */
struct score_table {
    const struct code_table *code_table;
    const struct guess_columns *columns;
    uint8_t *cells;
    size_t stride; /* from one row to the next */
    bool words;    /* an answer takes two bytes: a row has all the low ones, then the high ones */
};

/* The bytes that a table would take. */
size_t score_table_bytes(const struct code_table *code_table, size_t columns, int rows);

/* Scores the candidates, and gives each its row. False, with nothing changed, when memory runs out.
 */
bool score_table_fill(struct score_table *table, const struct code_table *code_table,
                      const struct guess_columns *columns, struct candidate *candidates, int count);
void score_table_free(struct score_table *table);

void score_table_fill_rows(const struct score_table *table, struct candidate_set candidates);
KERNEL_DECLARE(score_table_fill_rows);

/* A candidate's answers from a column on. Scans go from left to right, so it prefetches more. */
static inline const uint8_t *score_table_row(const struct score_table *table,
                                             struct candidate candidate, size_t column)
{
    const uint8_t *row = table->cells + column + candidate.row * table->stride;
    __builtin_prefetch(row + PREFETCH_BYTES);
    return row;
}

/* Whether a scan for merits takes so many candidates. The table may be NULL. */
static inline bool score_table_scans(const struct score_table *table, int count)
{
    return table && (!table->words || count <= MAX_COMPARED);
}

/* Looks at the guesses that can reach the merit `wanted`, and writes their merits, and maybe 0 for
 * the others. Without `merits` only the best is of interest, so `wanted` rises with it. */
struct merit_scan {
    const struct score_table *table;
    struct candidate_set candidates;
    int wanted;
    int most; /* no guess has more */
    uint8_t *merits;
    int best;     /* the result: at least `wanted` - 1 */
    size_t steps; /* rows of one vector that were read */
};

void score_table_find_merits(struct merit_scan *scan);

/* Its two kernels. */
void scan_cells(struct merit_scan *scan);
KERNEL_DECLARE(scan_cells);
void scan_multisets(struct merit_scan *scan);
KERNEL_DECLARE(scan_multisets);

/* Sets a bit for each column in which the candidates' answers, of one byte, are not all the same.
 */
void score_table_apart(const struct score_table *table, struct candidate_set candidates,
                       uint64_t *bits);
KERNEL_DECLARE(score_table_apart);

/* How many candidates match so many pegs of each multiset, up to UINT8_MAX. */
struct class_sizes {
    _Alignas(MAX_LANES) uint8_t of[MAX_PEGS + 1][MAX_INDEXED_MULTISETS + MAX_LANES];
};

/* Returns the steps taken. */
size_t score_table_classes(const struct score_table *table, struct candidate_set candidates,
                           struct class_sizes *sizes);
KERNEL_DECLARE(score_table_classes);

/* False if every multiset has a class too large to divide into groups of `largest`. */
bool classes_may_split(const struct score_table *table, const struct class_sizes *sizes,
                       int largest);
KERNEL_DECLARE(classes_may_split);

/* The bytes that hold a bit for each dense answer. */
enum { MOST_ANSWER_BYTES = (MAX_DENSE_ANSWERS + 7) / 8 };

/* What the guesses of one strip of a dense table make of a set of candidates. */
struct strip_groups {
    size_t columns;
    bool large; /* the candidates are more than UINT8_MAX, so `high` is set too */
    /* Group sizes by answer and column. */
    uint8_t low[8 * MOST_ANSWER_BYTES][STRIP], high[MAX_DENSE_ANSWERS][STRIP];
    uint8_t merit[STRIP];
};

/* Counts the groups of the first STRIP columns of a range, and their merits. */
void score_table_count(const struct score_table *table, struct candidate_set candidates,
                       struct column_range range, struct strip_groups *groups);
KERNEL_DECLARE(score_table_count);

/* Under an index, adds to the `groups` those of one class, for the guesses from a column on. */
void class_count(const struct score_table *table, struct candidate_set members, int matched,
                 size_t column, struct strip_groups *groups);
KERNEL_DECLARE(class_count);

/* A guess's total is at least four for each code, less what it saves: 3 if it fits, and the merit
 * of each group. That is at most the group's size plus one, and the `merits` of its answer.
 * Returns the columns that may save what is `needed`, as bits, and lowers `least_shortfall` to the
 * least by which another falls short. */
uint64_t strip_saving(const struct strip_groups *groups, int answers, const uint8_t *merits,
                      int needed, int *least_shortfall);
KERNEL_DECLARE(strip_saving);

#endif
