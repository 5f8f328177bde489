/* The exact move where too many codes fit to list them: at the opening, or when it is demanded. */
#ifndef SOLVE_ESTIMATE_SWEEP_H
#define SOLVE_ESTIMATE_SWEEP_H

#include "solve/census/census.h"
#include "solve/pool.h"
#include "solve/settings.h"

/* Asks the census for the groups of every guess that symmetry keeps. False when memory runs out. */
bool sweep_guesses(const struct settings *settings, struct pool *pool, struct position position,
                   const struct census *census, struct shortlist *shortlist);

/* Sets the exact cost of up to MAX_SHORTLIST choices. False when memory runs out. */
bool weigh_exactly(const struct census *census, enum strategy strategy, struct choice *choices,
                   size_t count);

#endif
