/* Every legal guess, sorted into families: the arrangements of the same pegs.
 *
 * Against one candidate, all the guesses of a family get the same black + white. So a family splits
 * the candidates into classes once, and its guesses differ only in the blacks within each class. */
#ifndef SOLVE_EXACT_FAMILIES_H
#define SOLVE_EXACT_FAMILIES_H

#include "game/code.h"

struct family {
    struct code lowest; /* its pegs in ascending order */
    uint32_t first;     /* its place in the columns */
    uint32_t size;
};

struct families {
    struct family *family; /* by their lowest codes, ascending */
    size_t count;
    /* Family f has tally[c * tally_stride + f] pegs of colour c. */
    uint8_t *tally;
    size_t tally_stride;
    /* Peg p of guess g is columns[p * stride + g]; each family ascends. NULL if not laid out. */
    uint8_t *columns;
    size_t stride;
};

/* False when memory runs out. The columns are left out if there is no room for them. */
bool families_start(struct families *families, const struct rules *rules, bool lay_out);

void families_free(struct families *families);

/* Steps to the next higher arrangement of the same pegs; false after the highest. */
bool family_next(int pegs, struct code *code);

/* The same, but past every arrangement that starts with the same `prefix` pegs. */
bool family_skip(int pegs, struct code *code, int prefix);

/* The lowest arrangement of the code's pegs. */
struct code family_lowest(int pegs, struct code code);

#endif
