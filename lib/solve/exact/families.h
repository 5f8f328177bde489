/* Every legal guess, sorted into families: the arrangements of the same pegs.
 *
 * Against one candidate, all the guesses of a family get the same black + white. So a family splits
 * the candidates into classes once, and its guesses differ only in the blacks within each class. */
#ifndef SOLVE_EXACT_FAMILIES_H
#define SOLVE_EXACT_FAMILIES_H

#include "game/code.h"

struct family {
    struct code lowest; /* its pegs in ascending order */
    uint16_t colors;    /* as bits */
    uint32_t first;     /* its place in the columns */
    uint32_t size;
};

struct families {
    struct family *family; /* by their lowest codes, ascending */
    size_t count;
    /* Peg p of guess g is columns[p * stride + g]; each family ascends. NULL if not laid out. */
    uint8_t *columns;
    size_t stride;
};

/* False when memory runs out. The columns are left out if there is no room for them. */
bool families_start(struct families *families, const struct rules *rules, bool lay_out);

void families_free(struct families *families);

/* Steps to the next higher arrangement of the same pegs; false after the highest. */
bool family_next(int pegs, struct code *code);

/* The lowest arrangement of the code's pegs. */
struct code family_lowest(int pegs, struct code code);

#endif
