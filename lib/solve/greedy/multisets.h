/* Every legal guess, sorted by colour multiset: guesses that are permutations of one another.
 *
 * Against one candidate, all the guesses of a multiset get the same black + white. So a multiset
 * splits the candidates into classes once, and its guesses differ only in the blacks within each
 * class. */
#ifndef SOLVE_GREEDY_MULTISETS_H
#define SOLVE_GREEDY_MULTISETS_H

#include "solve/greedy/guess_block.h"

struct multiset {
    struct code lowest; /* its pegs in ascending order */
    uint16_t pattern;   /* bit p is set if peg p + 1 of `lowest` has a new colour */
};

/* Every guess of a pattern, ascending. */
struct pattern_blocks {
    struct guess_block *blocks; /* NULL if not laid out */
    uint32_t count;
};

/* Holds a stretch of the board's multisets. Boards with many colours have too many to hold. */
struct multiset_table {
    struct multiset *multiset; /* by their lowest codes, ascending */
    size_t count;
    size_t before, all; /* how many come before the stretch, and how many the board has */
    /* Multiset m has counts[c * counts_stride + m] pegs of colour c. */
    uint8_t *counts;
    size_t counts_stride;
    struct pattern_blocks patterns[1 << (MAX_PEGS - 1)];
};

/* Fills the table with the first stretch. False when memory runs out; free it either way. */
bool multiset_table_init(struct multiset_table *multisets, const struct rules *rules);

/* Goes on to the next stretch; false after the last. */
bool multiset_table_advance(struct multiset_table *multisets, const struct rules *rules);

/* Lays out the guesses of each pattern that there is room for. */
void multiset_table_lay_out(struct multiset_table *multisets, int pegs, enum kernel kernel);

void multiset_table_free(struct multiset_table *multisets);

/* Steps to the next higher permutation of the same pegs; false after the highest. */
bool permutation_next(int pegs, struct code *code);

/* The same, but past every permutation that starts with the same `prefix` pegs. */
bool permutation_skip(int pegs, struct code *code, int prefix);

/* The lowest permutation of the code's pegs. */
struct code permutation_lowest(int pegs, struct code code);

#endif
