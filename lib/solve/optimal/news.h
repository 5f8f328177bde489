/* Tells the observer how far a search has come. Any thread may call these. */
#ifndef SOLVE_OPTIMAL_NEWS_H
#define SOLVE_OPTIMAL_NEWS_H

#include <stdatomic.h>

#include "solve/settings.h"

/* The observer hears once in this many steps. */
enum { NEWS_STEPS = 128 };

/* The outermost loops: the root's guesses, the groups of one, and the next guesses at one group. */
enum stage { GUESS_STAGE, GROUP_STAGE, REPLY_STAGE, STAGES };

struct news {
    struct observer observer;
    atomic_int best; /* total so far, or IMPOSSIBLE */
    struct {
        atomic_int at, of; /* `of` is 0 outside the loop */
    } stages[STAGES];
    _Atomic uint64_t steps;
    atomic_bool telling;
};

/* Notes where a loop stands, counting from 1, and that those inside it have not begun. */
void news_stage(struct news *news, enum stage stage, int at, int of);

/* Counts steps, and tells the observer if that is due and no other thread is doing so. */
void news_add(struct news *news, int steps);

#endif
