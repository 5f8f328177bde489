#include "solve/greedy/ranking.h"

static const struct choice *choice_to_beat(const struct ranking *ranking)
{
    const struct shortlist *shortlist = &ranking->shortlist;
    return shortlist->count == shortlist->limit ? &shortlist->best[shortlist->count - 1] : NULL;
}

static void update_bounds(struct ranking *ranking)
{
    const struct choice *last = choice_to_beat(ranking);
    const uint32_t codes = ranking->candidates;
    if (!last)
        return;
    if (ranking->to_tie.cost != last->cost)
        ranking->to_tie = costs_pruning_bounds(ranking->costs, codes, last->cost);
    if (last->cost > ranking->lowest_cost && ranking->to_beat.cost != last->cost - 1)
        ranking->to_beat = costs_pruning_bounds(ranking->costs, codes, last->cost - 1);
}

void ranking_init(struct ranking *ranking, const struct costs *costs,
                  const struct symmetry *symmetry, uint32_t candidates)
{
    ranking->costs = costs;
    ranking->symmetry = symmetry;
    ranking->candidates = candidates;
    ranking->to_tie = ranking->to_beat = (struct pruning_bounds){UINT64_MAX, candidates, 1};
}

void ranking_start(struct ranking *ranking, const struct shortlist *shortlist, bool fitting)
{
    ranking->fitting = fitting;
    ranking->lowest_cost = costs_lowest(ranking->costs, ranking->candidates, fitting);
    ranking->shortlist = *shortlist;
    update_bounds(ranking);
}

const struct pruning_bounds *ranking_bounds(const struct ranking *ranking,
                                            const struct code *lowest)
{
    const struct choice *last = choice_to_beat(ranking);
    if (!last || (last->fits == ranking->fitting && code_compare(*lowest, last->guess) < 0))
        return &ranking->to_tie;
    return last->cost > ranking->lowest_cost ? &ranking->to_beat : NULL;
}

void ranking_offer(struct ranking *ranking, struct code guess, uint64_t cost)
{
    const struct choice choice = {cost, guess, ranking->fitting};
    const struct choice *last = choice_to_beat(ranking);
    if (last && !choice_beats(&choice, last))
        return;
    symmetry_offer(ranking->symmetry, &ranking->shortlist, choice);
    update_bounds(ranking);
}
