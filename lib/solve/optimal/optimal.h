/* The strategy with the least total of guesses, proved, on boards of up to SMALL_BOARD_CODES. */
#ifndef SOLVE_OPTIMAL_OPTIMAL_H
#define SOLVE_OPTIMAL_OPTIMAL_H

#include "solve/pool.h"
#include "solve/settings.h"
#include "solve/shortlist.h"

/* Remembers what it has proved, so the later moves of a strategy cost little. */
struct optimal;

/* NULL when memory runs out. */
struct optimal *optimal_new(const struct rules *rules, const struct settings *settings);

void optimal_free(struct optimal *optimal);

/* Fills the shortlist. A choice's cost is the least total of guesses, from this one on, over all
 * the candidates: the codes that fit the position, at least one, in any order. */
enum outcome optimal_choose(struct optimal *optimal, struct pool *pool, struct position position,
                            const struct code *candidates, size_t count,
                            struct shortlist *shortlist);

#endif
