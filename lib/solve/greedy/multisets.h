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

/* The product of a prime for each peg is a key to a multiset. It fits in 64 bits on every board
 * within MAX_BOARD_CODES, even if the colours are numbered from MAX_PEGS. */
static inline uint64_t key_prime(int number)
{
    static const uint8_t primes[MAX_PEGS + MAX_COLORS] = {
        2,   3,   5,   7,   11,  13,  17,  19,  23,  29,  31,  37,  41,  43,  47,  53,
        59,  61,  67,  71,  73,  79,  83,  89,  97,  101, 103, 107, 109, 113, 127, 131,
        137, 139, 149, 151, 157, 163, 167, 173, 179, 181, 191, 193, 197, 199};
    return primes[number];
}

/* Steps to the next higher permutation of the same pegs; false after the highest. */
bool permutation_next(int pegs, struct code *code);

/* The same, but past every permutation that starts with the same `prefix` pegs. */
bool permutation_skip(int pegs, struct code *code, int prefix);

/* The lowest permutation of the code's pegs. */
struct code permutation_lowest(int pegs, struct code code);

#endif
