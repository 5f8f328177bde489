/* Greedy moves where the candidates are only counted. At least one code must fit, and false means
 * that memory ran out. */
#ifndef SOLVE_SAMPLED_SAMPLED_H
#define SOLVE_SAMPLED_SAMPLED_H

#include "solve/core/settings.h"
#include "solve/core/thread_pool.h"
#include "solve/count/counter.h"

/* How many pairs of a guess and a code the hill climbs of one move may score. */
uint64_t effort_pairs(int effort);

/* Estimates the best guesses by hill climbs on a sample. The result depends on the position and the
 * settings alone. */
bool hill_climb_choose(const struct settings *settings, struct thread_pool *pool,
                       struct position position, const struct counter *counter,
                       struct shortlist *shortlist);

/* Finds them exactly, by asking the counter for the groups of every guess that symmetry keeps. */
bool evaluate_every_guess(const struct settings *settings, struct thread_pool *pool,
                          struct position position, const struct counter *counter,
                          struct shortlist *shortlist);

/* Sets the exact cost of up to MAX_SHORTLIST choices. */
bool evaluate_exactly(const struct counter *counter, enum strategy strategy, struct choice *choices,
                      size_t count);

#endif
