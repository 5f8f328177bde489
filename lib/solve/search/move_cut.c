#include "solve/search/move_cut.h"

#include <limits.h>

#include "base/minmax.h"

void move_cut_init(struct move_cut *cut, struct move *moves, int width, int narrow, int margin)
{
    *cut = (struct move_cut){.width = width,
                             .narrow = narrow,
                             .margin = margin,
                             .highest = {INT_MAX, INT_MAX},
                             .moves = moves,
                             .entropy_choice.cost = UINT64_MAX};
}

static void offer_by_estimate(struct move_cut *cut, struct move move)
{
    struct move *moves = cut->moves;
    int place = 0;
    while (place < cut->count && moves[place].estimate < move.estimate)
        place++;
    if (place < cut->count && moves[place].estimate == move.estimate) {
        if (move.guess < moves[place].guess)
            moves[place] = move;
        return;
    }
    memmove(&moves[place + 1], &moves[place], (size_t)(cut->count - place) * sizeof move);
    moves[place] = move;
    cut->count = min(cut->count + 1, cut->width);

    if (cut->count >= cut->narrow)
        cut->highest.total = max(moves[cut->narrow - 1].estimate, moves[0].estimate + cut->margin);
    if (cut->count == cut->width)
        cut->highest.total = min(cut->highest.total, moves[cut->width - 1].estimate);
}

void move_cut_offer(struct move_cut *cut, struct move move, struct choice entropy)
{
    if (move.estimate <= cut->highest.total)
        offer_by_estimate(cut, move);
    if (choice_beats(&entropy, &cut->entropy_choice)) {
        cut->entropy_choice = entropy;
        cut->by_entropy = move;
        cut->highest.entropy_cost = entropy_cost_in_units(entropy.cost);
    }
}

int move_cut_finish(struct move_cut *cut)
{
    int count = 0;
    bool has_entropy = cut->count == 0;
    for (; count < cut->count && cut->moves[count].estimate <= cut->highest.total; count++)
        has_entropy |= cut->moves[count].guess == cut->by_entropy.guess;
    if (!has_entropy)
        cut->moves[count++] = cut->by_entropy;
    return count;
}
