/* The best guesses so far, under Knuth's rule for ties: a code that fits, then the lowest. */
#ifndef SOLVE_CORE_SHORTLIST_H
#define SOLVE_CORE_SHORTLIST_H

#include "game/code.h"

enum { MAX_SHORTLIST = 10 };

struct choice {
    uint64_t cost;
    struct code guess;
    bool fits;
};

/* Starts as `{.limit = ...}`. */
struct shortlist {
    int limit;                       /* how many are wanted, from 1 to MAX_SHORTLIST */
    const struct symmetry *distinct; /* if not NULL, symmetry_offer() lists only what this keeps */
    int count;
    bool estimated;                    /* not proved to be the best */
    struct choice best[MAX_SHORTLIST]; /* best first */
};

bool choice_beats(const struct choice *a, const struct choice *b);

/* Keeps the choice if it is among the best, and says so. A guess is never listed twice. */
bool shortlist_offer(struct shortlist *shortlist, struct choice choice);

#endif
