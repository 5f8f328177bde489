/* The greedy strategies, exactly: the best of every legal guess against listed candidates. */
#ifndef SOLVE_EXACT_EXACT_H
#define SOLVE_EXACT_EXACT_H

#include "solve/pool.h"
#include "solve/settings.h"
#include "solve/shortlist.h"

/* What is worked out once for a board and a strategy. Threads may share it. */
struct exact;

/* `many_moves` trades memory for speed, on boards of up to MAX_LISTED_CODES: every guess is then
 * laid out once. NULL when memory runs out. */
struct exact *exact_new(const struct rules *rules, const struct settings *settings,
                        bool many_moves);

void exact_free(struct exact *exact);

/* Fills the shortlist. `candidates` are all the codes that fit the position, in any order: from 1
 * to MAX_LISTED_CODES of them. False when memory runs out. */
bool exact_choose(const struct exact *exact, struct pool *pool, struct position position,
                  const struct code *candidates, size_t count, struct shortlist *shortlist);

#endif
