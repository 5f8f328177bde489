/* Lookahead on a board that is too large to search: once few codes fit, they make a small game of
 * their own, with a list of secrets and a list of guesses. */
#ifndef SOLVE_ENDGAME_H
#define SOLVE_ENDGAME_H

#include "solve/candidates.h"
#include "solve/core/settings.h"
#include "solve/core/thread_pool.h"
#include "solve/greedy/greedy.h"

/* The most candidates that make an endgame. */
uint64_t endgame_codes(const struct settings *settings);

/* `lookahead` takes guesses from so many greedy strategies. */
enum { GREEDY_ENGINES = 2 };

struct greedy_moves {
    struct shortlist best[GREEDY_ENGINES];
    const struct greedy *exact; /* what found the first list, if it is exact, and otherwise NULL */
};

/* Fills the shortlist from the candidates and the greedy moves. Without a depth to meet, its total
 * is never higher than that of the exact strategy. */
enum outcome endgame_choose(const struct settings *settings, struct thread_pool *pool,
                            struct position position, struct candidates candidates,
                            const struct greedy_moves *moves, struct shortlist *shortlist);

#endif
