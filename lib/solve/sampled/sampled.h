/* The greedy strategies, and the early moves of `lookahead`, on boards of more than
 * SMALL_BOARD_CODES codes. */
#ifndef SOLVE_SAMPLED_SAMPLED_H
#define SOLVE_SAMPLED_SAMPLED_H

#include "solve/core/settings.h"
#include "solve/core/shortlist.h"
#include "solve/core/thread_pool.h"
#include "solve/count/counter.h"
#include "solve/greedy/greedy.h"

/* What is worked out once for a board and a strategy. */
struct sampled;

/* NULL when memory runs out. */
struct sampled *sampled_new(const struct rules *rules, const struct settings *settings);

void sampled_free(struct sampled *sampled);

/* The exact search, if that is what plays against so many codes, and otherwise NULL. */
const struct greedy *sampled_exact_search(const struct sampled *sampled, uint64_t codes);

/* Fills the shortlist, exactly if the effort allows it or the settings demand it. At least one
 * code must fit. The result depends on the position and the settings alone. False when memory
 * runs out. */
bool sampled_choose(const struct sampled *sampled, struct thread_pool *pool,
                    struct position position, const struct counter *counter,
                    struct shortlist *shortlist);

#endif
