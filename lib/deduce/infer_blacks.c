/* The rules that take the blacks of one row a colour at a time. */
#include <stdlib.h>

#include "base/minmax.h"
#include "deduce/inference.h"

/* The places that the notes leave to a colour. */
static unsigned places_of(const struct inferring *from, int color)
{
    unsigned places = 0;
    for (int peg = 0; peg < from->rules->pegs; peg++)
        places |= (unsigned)(from->notes->allowed[peg] >> color & 1) << peg;
    return places;
}

static void cite_pegs(const struct inferring *from, enum fact_kind kind, int color, unsigned pegs)
{
    for (; pegs; pegs &= pegs - 1)
        inference_cite(from, fact_of(kind, color, __builtin_ctz(pegs)));
}

static void conclude_pegs(const struct inferring *from, enum fact_kind kind, int color,
                          unsigned pegs)
{
    for (; pegs; pegs &= pegs - 1)
        inference_conclude(from, fact_of(kind, color, __builtin_ctz(pegs)));
}

/* A colour that is in, and has no place but those where the row has it, gives blacks. */
bool infer_from_sure_blacks(const struct inferring *from, int row)
{
    const struct rules *rules = from->rules;
    const struct turn *turn = &from->turns[row];
    struct inference *found = from->found;
    color_mask others = 0;
    inference_start(from, REASON_SURE_BLACKS, row, -1);
    found->counted = COUNT_BLACKS;
    for (color_mask rest = colors_guessed(rules, turn); rest; rest &= rest - 1) {
        const int color = __builtin_ctzll(rest);
        const int least = from->notes->least[color];
        const unsigned pegs = pegs_guessed(rules, turn, color);
        const unsigned places = least > 0 ? places_of(from, color) : 0;
        const unsigned fixed = pegs & places & from->notes->fixed;
        if (least > __builtin_popcount(fixed) && !(places & ~pegs)) {
            found->colors |= color_bit(color);
            found->amount += least;
            inference_cite(from, fact_of(FACT_AT_LEAST, color, least));
            cite_pegs(from, FACT_NOT, color, ((1U << rules->pegs) - 1) & ~pegs);
        } else {
            others |= color_bit(color);
            found->amount += __builtin_popcount(fixed);
            found->pegs |= fixed;
            cite_pegs(from, FACT_FIXED, color, fixed);
        }
    }
    if (found->colors == 0 || found->amount < score_blacks(turn->score))
        return false;
    found->clash = found->amount > score_blacks(turn->score);
    for (int peg = 0; peg < rules->pegs; peg++)
        if (others >> turn->guess.peg[peg] & 1 && !(found->pegs >> peg & 1))
            inference_conclude(from, fact_of(FACT_NOT, turn->guess.peg[peg], peg));
    return inference_finish(from);
}

/* A colour gives no more blacks than the code has pegs of it. */
bool infer_from_few_blacks(const struct inferring *from, int row)
{
    const struct rules *rules = from->rules;
    const struct turn *turn = &from->turns[row];
    const color_mask guessed = colors_guessed(rules, turn);
    unsigned open = 0;
    for (int peg = 0; peg < rules->pegs; peg++)
        open |= (unsigned)(from->notes->allowed[peg] >> turn->guess.peg[peg] & 1) << peg;
    int most = 0;
    for (color_mask rest = guessed; rest; rest &= rest - 1) {
        const int color = __builtin_ctzll(rest);
        most += min(__builtin_popcount(pegs_guessed(rules, turn, color) & open),
                    (int)from->notes->most[color]);
    }
    if (most > score_blacks(turn->score) || most == __builtin_popcount(open))
        return false;

    inference_start(from, REASON_FEW_BLACKS, row, -1);
    from->found->counted = COUNT_BLACKS;
    from->found->amount = most;
    from->found->clash = most < score_blacks(turn->score);
    for (color_mask rest = guessed; rest; rest &= rest - 1) {
        const int color = __builtin_ctzll(rest);
        const unsigned pegs = pegs_guessed(rules, turn, color);
        if (from->notes->most[color] < __builtin_popcount(pegs & open)) {
            inference_cite(from, fact_of(FACT_AT_MOST, color, from->notes->most[color]));
            inference_conclude(from, fact_of(FACT_AT_LEAST, color, from->notes->most[color]));
            conclude_pegs(from, FACT_NOT, color, ((1U << rules->pegs) - 1) & ~pegs);
        } else {
            cite_pegs(from, FACT_NOT, color, pegs & ~open);
            conclude_pegs(from, FACT_FIXED, color, pegs & open);
        }
    }
    return inference_finish(from);
}

/* A code of one colour would give the row as many blacks as it has of that colour. Each black more
 * or fewer takes a peg of another colour. */
bool infer_from_black_gap(const struct inferring *from, int row)
{
    const struct rules *rules = from->rules;
    const struct turn *turn = &from->turns[row];
    for (int times = 0; times <= rules->pegs; times++) {
        inference_start(from, REASON_BLACK_GAP, row, -1);
        from->found->amount = times;
        const int most = rules->pegs - abs(score_blacks(turn->score) - times);
        for (int color = 0; color < rules->colors; color++)
            if (from->notes->most[color] > most && times_guessed(rules, turn, color) == times)
                inference_conclude(from, fact_of(FACT_AT_MOST, color, most));
        if (inference_finish(from))
            return true;
    }
    return false;
}
