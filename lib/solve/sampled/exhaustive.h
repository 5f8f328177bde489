/* The exact move where too many codes fit to list them: at the opening, or when it is demanded. */
#ifndef SOLVE_SAMPLED_EXHAUSTIVE_H
#define SOLVE_SAMPLED_EXHAUSTIVE_H

#include "solve/core/settings.h"
#include "solve/core/thread_pool.h"
#include "solve/count/counter.h"

/* Asks the counter for the groups of every guess that symmetry keeps. False when memory runs out.
 */
bool evaluate_every_guess(const struct settings *settings, struct thread_pool *pool,
                          struct position position, const struct counter *counter,
                          struct shortlist *shortlist);

/* Sets the exact cost of up to MAX_SHORTLIST choices. False when memory runs out. */
bool evaluate_exactly(const struct counter *counter, enum strategy strategy, struct choice *choices,
                      size_t count);

#endif
