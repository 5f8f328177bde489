/* The greedy strategies on boards of more than SMALL_BOARD_CODES codes. */
#ifndef SOLVE_ESTIMATE_ESTIMATE_H
#define SOLVE_ESTIMATE_ESTIMATE_H

#include "solve/census/census.h"
#include "solve/pool.h"
#include "solve/settings.h"
#include "solve/shortlist.h"

/* What is worked out once for a board and a strategy. */
struct estimator;

/* NULL when memory runs out. */
struct estimator *estimator_new(const struct rules *rules, const struct settings *settings);

void estimator_free(struct estimator *estimator);

/* Fills the shortlist, exactly if the effort allows it or the settings demand it. At least one
 * code must fit. The result depends on the position and the settings alone. False when memory
 * runs out. */
bool estimator_choose(const struct estimator *estimator, struct pool *pool,
                      struct position position, const struct census *census,
                      struct shortlist *shortlist);

#endif
