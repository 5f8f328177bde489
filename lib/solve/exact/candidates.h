/* The codes that fit, laid out for the kernel. */
#ifndef SOLVE_EXACT_CANDIDATES_H
#define SOLVE_EXACT_CANDIDATES_H

#include "game/code.h"

enum { WORD_BITS = 64 };

struct candidates {
    uint32_t count;
    uint32_t words;     /* in a set of candidates, at a bit for each */
    struct code *codes; /* those of a family stand together, as a run */
    uint32_t runs;
    uint32_t *run_start; /* one for each run, then `count` */
    /* Candidate i has tally[c * WORD_BITS * words + i] pegs of colour c. */
    uint8_t *tally;
    unsigned colors; /* that any of them has, as bits */
};

/* False when memory runs out. */
bool candidates_start(struct candidates *candidates, const struct rules *rules,
                      const struct code *codes, uint32_t count);

void candidates_free(struct candidates *candidates);

#endif
