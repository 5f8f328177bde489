/* The solver: answers questions about positions by whichever method suits the board, and keeps
 * what it has worked out in a cache of bounded size. */
#ifndef SOLVE_SOLVER_H
#define SOLVE_SOLVER_H

#include "solve/core/groups.h"
#include "solve/core/settings.h"
#include "solve/core/shortlist.h"

struct solver;

/* The board's default strategy at the default effort, with a fixed seed. */
struct settings solver_defaults(const struct rules *rules);

/* NULL when memory runs out. Every position given to it must be on this board. */
struct solver *solver_new(const struct rules *rules, const struct settings *settings, int threads);

void solver_free(struct solver *solver);

/* The strategy's guess. After a win, that is the secret. */
enum outcome solver_guess(struct solver *solver, struct position position, struct code *guess);

/* The strategy's best guesses. With no shortlist, it only finds out whether any code fits. */
enum outcome solver_rank(struct solver *solver, struct position position,
                         struct shortlist *shortlist);

/* How a guess splits the codes that fit, exactly. */
enum outcome solver_groups(struct solver *solver, struct position position, struct code guess,
                           struct groups *groups);

#endif
