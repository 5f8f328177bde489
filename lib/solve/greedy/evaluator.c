#include "solve/greedy/evaluator.h"

static const struct choice *choice_to_beat(const struct evaluator *evaluator)
{
    const struct shortlist *shortlist = &evaluator->shortlist;
    return shortlist->count == shortlist->limit ? &shortlist->best[shortlist->count - 1] : NULL;
}

void evaluator_update_bounds(struct evaluator *evaluator)
{
    const struct choice *last = choice_to_beat(evaluator);
    const uint32_t codes = evaluator->candidates->count;
    if (!last) {
        evaluator->to_tie = (struct pruning_bounds){UINT64_MAX, codes, 1};
        return;
    }
    if (evaluator->to_tie.cost != last->cost)
        evaluator->to_tie = costs_pruning_bounds(evaluator->costs, codes, last->cost);
    if (!evaluator->fitting && last->cost > evaluator->lowest_cost &&
        evaluator->to_beat.cost != last->cost - 1)
        evaluator->to_beat = costs_pruning_bounds(evaluator->costs, codes, last->cost - 1);
}

const struct pruning_bounds *evaluator_bounds(const struct evaluator *evaluator,
                                              const struct code *lowest)
{
    const struct choice *last = choice_to_beat(evaluator);
    if (!last || evaluator->fitting || (!last->fits && code_compare(*lowest, last->guess) < 0))
        return &evaluator->to_tie;
    return last->cost > evaluator->lowest_cost ? &evaluator->to_beat : NULL;
}

void evaluator_offer(struct evaluator *evaluator, const struct guess_batch *batch, uint32_t guess,
                     uint64_t cost)
{
    const struct choice choice = {cost, batch_code(batch, evaluator->pegs, guess),
                                  evaluator->fitting};
    const struct choice *last = choice_to_beat(evaluator);
    if (last && !choice_beats(&choice, last))
        return;
    symmetry_offer(evaluator->symmetry, &evaluator->shortlist, choice);
    evaluator_update_bounds(evaluator);
}
