/* The search for a good guess where not every guess can be evaluated. */
#ifndef SOLVE_SAMPLED_HILL_CLIMB_H
#define SOLVE_SAMPLED_HILL_CLIMB_H

#include "game/random.h"
#include "solve/core/thread_pool.h"
#include "solve/sampled/sample.h"

/* What one move may spend. */
struct effort {
    uint64_t work; /* in pairs of a guess and a code */
    size_t sample; /* the most codes to evaluate a guess against */
    bool verifies; /* the best few by the sample are then evaluated against every code */
};

struct hill_climb {
    struct position position;
    struct sample sample; /* in random order */
    bool fitting;
    struct effort effort;
    struct random random;
};

/* Offers the best guesses that it meets, at their cost on the whole sample. False when memory runs
 * out. */
bool hill_climb_run(struct hill_climb climb, struct thread_pool *pool, struct shortlist *shortlist);

#endif
