/* The solver: answers questions about positions by whichever method suits the board, and keeps
 * what it has worked out in a cache of bounded size. */
#ifndef SOLVE_SOLVER_H
#define SOLVE_SOLVER_H

#include "solve/candidates.h"
#include "solve/core/settings.h"

struct solver;

/* The board's default strategy at the default effort, with a fixed seed. */
struct settings solver_defaults(const struct rules *rules);

/* NULL when memory runs out. Every position given to it must be on this board, and is played under
 * the tries and the hard mode of its own rules. */
struct solver *solver_new(const struct rules *rules, const struct settings *settings, int threads);

void solver_free(struct solver *solver);

/* The strategy's guess. After a win, that is the secret. */
enum outcome solver_guess(struct solver *solver, struct position position, struct code *guess);

/* The strategy's best guesses. With no shortlist, it only finds out whether any code fits. */
enum outcome solver_rank(struct solver *solver, struct position position,
                         struct shortlist *shortlist);

/* The same, but with only one guess of each set that a symmetry of the position makes alike. */
enum outcome solver_rank_distinct(struct solver *solver, struct position position,
                                  struct shortlist *shortlist);

/* The codes that fit. They are the solver's, and valid until its next call. */
enum outcome solver_candidates(struct solver *solver, struct position position,
                               struct candidates *candidates);

/* For `optimal`, while secrets fit: the least total over the codes that fit, turns so far included,
 * if `guess` is next. Gives TOO_DEEP if a game must be lost, or as soon as the total is known not
 * to be `below` the limit, where 0 is no limit. */
enum outcome solver_total(struct solver *solver, struct position position, struct code guess,
                          uint64_t below, uint64_t *total);

/* For `optimal`: the fewest tries, turns so far included, in which some strategy wins every game.
 * It obeys the opening and `max_depth`, but not the tries of the rules. */
enum outcome solver_least_tries(struct solver *solver, struct position position, int *tries);

#endif
