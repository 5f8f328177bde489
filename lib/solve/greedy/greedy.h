/* The greedy strategies, exactly: the best of every legal guess against listed candidates. */
#ifndef SOLVE_GREEDY_GREEDY_H
#define SOLVE_GREEDY_GREEDY_H

#include "solve/core/groups.h"
#include "solve/core/settings.h"
#include "solve/core/thread_pool.h"

/* What is worked out once for a board and a strategy. Threads may share it. */
struct greedy;

/* `many_moves` trades memory for speed, on boards of up to MAX_LISTED_CODES: every guess is then
 * laid out once. NULL when memory runs out. */
struct greedy *greedy_new(const struct rules *rules, const struct settings *settings,
                          bool many_moves);

void greedy_free(struct greedy *greedy);

/* Fills the shortlist. `candidates` are all the codes that fit the position, ascending: from 1
 * to MAX_LISTED_CODES of them. False when memory runs out. */
bool greedy_choose(const struct greedy *greedy, struct thread_pool *pool, struct position position,
                   const struct code *candidates, size_t count, struct shortlist *shortlist);

/* Finds whether any guess costs at most `cost`, which is quick if none comes near it. The
 * candidates, three or more, may be in any order. False when memory runs out. */
bool greedy_reaches(const struct greedy *greedy, struct position position,
                    const struct code *candidates, size_t count, uint64_t cost, bool *reaches);

#endif
