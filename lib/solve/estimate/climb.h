/* The search for a good guess where not every guess can be weighed. */
#ifndef SOLVE_ESTIMATE_CLIMB_H
#define SOLVE_ESTIMATE_CLIMB_H

#include "game/random.h"
#include "solve/estimate/sample.h"
#include "solve/pool.h"

/* What one move may spend. */
struct effort {
    uint64_t work; /* in pairs of a guess and a code */
    size_t sample; /* the most codes to weigh a guess against */
    bool settles;  /* the best few by the sample are then weighed against every code */
};

struct climb {
    struct position position;
    struct sample sample; /* in random order */
    bool fitting;
    struct effort effort;
    struct random random;
};

/* Offers the best guesses that it meets, at their cost on the whole sample. False when memory runs
 * out. */
bool climb_for_guesses(struct climb climb, struct pool *pool, struct shortlist *shortlist);

#endif
