/* Every legal guess, sorted by colour multiset: guesses that are permutations of one another.
 *
 * Against one candidate, all the guesses of a multiset get the same black + white. So a multiset
 * splits the candidates into classes once, and its guesses differ only in the blacks within each
 * class. */
#ifndef SOLVE_GREEDY_MULTISETS_H
#define SOLVE_GREEDY_MULTISETS_H

#include "game/code.h"

struct multiset {
    struct code lowest; /* its pegs in ascending order */
    uint32_t first;     /* its place in the columns */
    uint32_t size;
};

struct multiset_table {
    struct multiset *multiset; /* by their lowest codes, ascending */
    size_t count;
    /* Multiset f has counts[c * counts_stride + f] pegs of colour c. */
    uint8_t *counts;
    size_t counts_stride;
    /* Peg p of guess g is columns[p * stride + g]; each multiset ascends. NULL if not laid out. */
    uint8_t *columns;
    size_t stride;
};

/* False when memory runs out. The columns are left out if there is no room for them. */
bool multiset_table_init(struct multiset_table *multisets, const struct rules *rules, bool lay_out);

void multiset_table_free(struct multiset_table *multisets);

/* Steps to the next higher permutation of the same pegs; false after the highest. */
bool permutation_next(int pegs, struct code *code);

/* The same, but past every permutation that starts with the same `prefix` pegs. */
bool permutation_skip(int pegs, struct code *code, int prefix);

/* The lowest permutation of the code's pegs. */
struct code permutation_lowest(int pegs, struct code code);

#endif
