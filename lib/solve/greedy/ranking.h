/* The best guesses that one thread has found, and the pruning bounds that they set. */
#ifndef SOLVE_GREEDY_RANKING_H
#define SOLVE_GREEDY_RANKING_H

#include "solve/core/symmetry.h"
#include "solve/greedy/costs.h"

struct ranking {
    const struct costs *costs;
    const struct symmetry *symmetry;
    uint32_t candidates;
    bool fitting;         /* the guesses are candidates, which all come before any other guess */
    uint64_t lowest_cost; /* the least that a guess of this pass can cost */

    struct shortlist shortlist;
    struct pruning_bounds to_tie, to_beat; /* the last on the shortlist */
};

void ranking_init(struct ranking *ranking, const struct costs *costs,
                  const struct symmetry *symmetry, uint32_t candidates);

/* Starts a pass over the candidates, or over every guess, from the best guesses so far. */
void ranking_start(struct ranking *ranking, const struct shortlist *shortlist, bool fitting);

/* The choice that a guess must beat; NULL while the shortlist has room. */
static inline const struct choice *ranking_last(const struct ranking *ranking)
{
    const struct shortlist *shortlist = &ranking->shortlist;
    return shortlist->count == shortlist->limit ? &shortlist->best[shortlist->count - 1] : NULL;
}

/* What guesses from `lowest` up must do to make the shortlist; NULL if none of them can. */
static inline const struct pruning_bounds *ranking_bounds(const struct ranking *ranking,
                                                          const struct code *lowest)
{
    const struct choice *last = ranking_last(ranking);
    if (!last || (last->fits == ranking->fitting && code_compare(*lowest, last->guess) < 0))
        return &ranking->to_tie;
    return last->cost > ranking->lowest_cost ? &ranking->to_beat : NULL;
}

void ranking_offer(struct ranking *ranking, struct code guess, uint64_t cost);

#endif
