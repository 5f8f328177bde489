/* Reports how far a search has come. Any thread may call these. */
#ifndef SOLVE_SEARCH_SEARCH_PROGRESS_H
#define SOLVE_SEARCH_SEARCH_PROGRESS_H

#include <stdatomic.h>

#include "solve/core/settings.h"

/* The listener hears once in this many steps. */
enum { PROGRESS_STEPS = 128 };

/* The outermost loops: the root's guesses, the groups of one, and the next guesses at one group. */
enum search_stage { GUESS_STAGE, GROUP_STAGE, REPLY_STAGE, STAGES };

struct search_progress {
    struct progress_listener listener;
    atomic_int best; /* total so far, or IMPOSSIBLE */
    struct {
        atomic_int at, of; /* `of` is 0 outside the loop */
    } stages[STAGES];
    _Atomic uint64_t steps;
    atomic_bool reporting;
};

/* Notes where a loop stands, counting from 1, and that those inside it have not begun. */
void search_progress_stage(struct search_progress *progress, enum search_stage stage, int at,
                           int of);

/* Counts steps, and tells the listener if that is due and no other thread is doing so. */
void search_progress_add(struct search_progress *progress, int steps);

#endif
