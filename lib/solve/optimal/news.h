/* Tells the observer how far a search has come. Any thread may call these. */
#ifndef SOLVE_OPTIMAL_NEWS_H
#define SOLVE_OPTIMAL_NEWS_H

#include <stdatomic.h>

#include "solve/settings.h"

/* A thread reports after weighing this many guesses. */
enum { NEWS_STEPS = 256 };

struct news {
    struct observer observer;
    atomic_int best;    /* total so far, or IMPOSSIBLE */
    atomic_int guesses; /* to try at the root, or 0 until they are listed */
    atomic_int settled; /* of those */
    _Atomic uint64_t steps;
    atomic_bool telling;
};

/* Begins a new search. */
void news_reset(struct news *news);

/* Counts guesses weighed, and tells the observer unless another thread is doing so. */
void news_add(struct news *news, int steps);

#endif
