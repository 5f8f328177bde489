#include "solve/exact/scales.h"

static const struct choice *choice_to_beat(const struct scales *scales)
{
    const struct shortlist *shortlist = &scales->shortlist;
    return shortlist->count == shortlist->limit ? &shortlist->best[shortlist->count - 1] : NULL;
}

void scales_calibrate(struct scales *scales)
{
    const struct choice *last = choice_to_beat(scales);
    const uint32_t codes = scales->candidates->count;
    if (!last) {
        scales->to_tie = (struct demands){UINT64_MAX, codes, 1};
        return;
    }
    if (scales->to_tie.cost != last->cost)
        scales->to_tie = costs_demands(scales->costs, codes, last->cost);
    if (!scales->fitting && last->cost > scales->floor && scales->to_beat.cost != last->cost - 1)
        scales->to_beat = costs_demands(scales->costs, codes, last->cost - 1);
}

const struct demands *scales_demands(const struct scales *scales, const struct code *lowest)
{
    const struct choice *last = choice_to_beat(scales);
    if (!last || scales->fitting || (!last->fits && code_compare(*lowest, last->guess) < 0))
        return &scales->to_tie;
    return last->cost > scales->floor ? &scales->to_beat : NULL;
}

void scales_offer(struct scales *scales, const struct batch *batch, uint32_t guess, uint64_t cost)
{
    const struct choice choice = {cost, batch_code(batch, scales->pegs, guess), scales->fitting};
    const struct choice *last = choice_to_beat(scales);
    if (last && !choice_beats(&choice, last))
        return;
    symmetry_offer(scales->symmetry, &scales->shortlist, choice);
    scales_calibrate(scales);
}
