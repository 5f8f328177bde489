/* Lookahead on a board that is too large to search: once few codes fit, they make a small game of
 * their own, with a list of secrets and a list of guesses. */
#ifndef SOLVE_ENDGAME_H
#define SOLVE_ENDGAME_H

#include "solve/candidates.h"
#include "solve/core/settings.h"
#include "solve/core/thread_pool.h"

/* The most candidates that make an endgame. */
uint64_t endgame_codes(const struct settings *settings);

/* Fills the shortlist from the candidates and the guesses of `others`. */
enum outcome endgame_choose(const struct settings *settings, struct thread_pool *pool,
                            struct position position, struct candidates candidates,
                            const struct shortlist *others, size_t other_count,
                            struct shortlist *shortlist);

#endif
