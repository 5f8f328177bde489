/* Guesses laid out side by side, so that a code is scored against a vector of them at once. */
#ifndef SOLVE_SEARCH_SCAN_GUESS_COLUMNS_H
#define SOLVE_SEARCH_SCAN_GUESS_COLUMNS_H

#include "solve/search/scan/code_table.h"

/* Columns are scanned this many at a time. */
enum { STRIP = MAX_LANES };

/* An odd number of strips, so that the rows of a column do not crowd into one set of the cache. */
static inline size_t stride_for(size_t width)
{
    return width | STRIP;
}

/* A guess's merit is its number of groups, plus one if it fits. */
enum {
    MAX_MERIT = 255, /* that a byte holds; a higher one is not kept */
    USELESS = 1,     /* the merit of a guess that leaves all the codes in one group */
};

enum { MAX_INDEXED_MULTISETS = 2048 };

/* Against one candidate, all the guesses of a colour multiset match the same number of pegs. So
 * they sort the candidates into the same classes, and differ only in how their blacks divide each
 * class. That rules out most multisets before any of their guesses is scored. */
struct multiset_index {
    int count;         /* 0 unless the columns are in the order of their multisets */
    size_t stride;     /* `count`, padded to whole vectors */
    uint16_t *of_code; /* by its number in the code table */
    uint8_t *matched;  /* pegs, between two multisets; a row for each */
    int *starts;       /* the first column of each, and then the count of columns */
};

struct guess_columns {
    int count;
    size_t width;    /* count, padded to whole strips by repeating the last guess */
    size_t stride;   /* from one plane to the next */
    int *guesses;    /* their numbers in the code table */
    uint8_t *planes; /* a row of colours for each peg, then, if dense, of counts for each colour */
    uint8_t *ceilings; /* for each strip, a merit that no guess exceeds from there on */
    struct multiset_index multisets;
};

struct column_range {
    size_t first, end;
    size_t multiset; /* of them all, if there is an index */
};

static inline struct column_range multiset_columns(const struct multiset_index *index,
                                                   size_t multiset)
{
    return (struct column_range){(size_t)index->starts[multiset],
                                 (size_t)index->starts[multiset + 1], multiset};
}

/* Each of these is false when memory runs out. Either way the columns must be freed. */
bool columns_of_board(struct guess_columns *columns, const struct code_table *code_table);
bool columns_of_guesses(struct guess_columns *columns, const struct code_table *code_table,
                        const int *guesses, int count);
bool columns_of_candidates(struct guess_columns *columns, const struct code_table *code_table,
                           struct candidate_set candidates);

/* Those of `all` that hard mode allows after one more turn, to which some code fits. */
bool columns_after_turn(struct guess_columns *columns, const struct code_table *code_table,
                        const struct guess_columns *all, const struct turn *turn);

/* Those of `all` that tell something, best first by their `merits`. */
bool columns_by_merit(struct guess_columns *columns, const struct code_table *code_table,
                      const struct guess_columns *all, const uint8_t *merits);

void columns_free(struct guess_columns *columns);

/* Fills the planes of counts from the planes of colours. */
void columns_count_colors(struct guess_columns *columns, const struct rules *rules);
KERNEL_DECLARE(columns_count_colors);

/* As code_table_split(), for candidates that are laid out as columns, on a dense board. `answers`
 * takes the whole width. */
int columns_split(const struct code_table *code_table, const struct guess_columns *columns,
                  int guess, uint16_t *answers, int *sizes);
KERNEL_DECLARE(columns_split);

/* Writes the guesses that the turn allows in hard mode, and returns how many. */
int columns_list_allowed(const struct guess_columns *columns, const struct rules *rules,
                         const struct turn *turn, int *guesses);
KERNEL_DECLARE(columns_list_allowed);

#endif
