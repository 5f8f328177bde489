#include "solve/greedy/ranking.h"

static void update_bounds(struct ranking *ranking)
{
    const struct choice *last = ranking_last(ranking);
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

void ranking_offer(struct ranking *ranking, struct code guess, uint64_t cost)
{
    const struct choice choice = {cost, guess, ranking->fitting};
    const struct choice *last = ranking_last(ranking);
    if (last && !choice_beats(&choice, last))
        return;
    symmetry_offer(ranking->symmetry, &ranking->shortlist, choice);
    update_bounds(ranking);
}
