/* The rules that take the blacks of one row a colour at a time. */
#include <stdlib.h>

#include "base/minmax.h"
#include "deduce/inference.h"

/* A colour that is in, and has no place but those where the row has it, gives blacks. */
bool infer_from_sure_blacks(const struct inferring *from, int row)
{
    const struct turn *turn = &from->turns[row];
    struct inference *found = inference_start(from, REASON_SURE_BLACKS, COUNT_BLACKS, row, -1);
    unsigned others = 0; /* the pegs that are not known to be blacks */
    int blacks = 0;
    for (color_mask rest = colors_guessed(from, row); rest; rest &= rest - 1) {
        const int color = __builtin_ctzll(rest);
        const int least = from->notes->least[color];
        const unsigned pegs = pegs_guessed(from, row, color);
        const unsigned places = least > 0 ? notes_places(from->notes, color) : 0;
        const unsigned fixed = pegs & places & from->notes->fixed;
        if (least > peg_count(fixed) && !(places & ~pegs)) {
            blacks += least;
            inference_cite(from, fact_of(FACT_AT_LEAST, color, least));
            inference_add_pegs(from, inference_cite, FACT_NOT, color, ~pegs);
            for (int count = 1; count <= least; count++)
                fact_list_add(&found->terms, fact_of(FACT_AT_LEAST, color, count));
        } else {
            others |= pegs & ~fixed;
            blacks += peg_count(fixed);
            inference_add_pegs(from, inference_recall, FACT_FIXED, color, fixed);
        }
    }
    if (found->terms.count == 0 || blacks < score_blacks(turn->score))
        return false;
    found->clash = blacks > score_blacks(turn->score);
    for (int peg = 0; peg < from->rules->pegs; peg++)
        if (others >> peg & 1)
            inference_conclude(from, fact_of(FACT_NOT, turn->guess.peg[peg], peg));

    inference_say(from, "{score}{terms} can only go where {row} has {it|them}", 0);
    inference_say(from, found->recalled.count > 0 ? ", and {recalled}. " : ". ", 0);
    if (blacks > score_blacks(turn->score))
        inference_say_count(from, blacks, score_blacks(turn->score));
    else
        inference_say(from, "that accounts for {share}, so {results}", blacks);
    return inference_finish(from);
}

/* A colour gives no more blacks than the code has pegs of it. */
bool infer_from_few_blacks(const struct inferring *from, int row)
{
    const struct turn *turn = &from->turns[row];
    const color_mask guessed = colors_guessed(from, row);
    unsigned open = 0;
    for (int peg = 0; peg < from->rules->pegs; peg++)
        open |= (unsigned)(from->notes->allowed[peg] >> turn->guess.peg[peg] & 1) << peg;
    int most = 0;
    for (color_mask rest = guessed; rest; rest &= rest - 1) {
        const int color = __builtin_ctzll(rest);
        most += min(peg_count(pegs_guessed(from, row, color) & open), from->notes->most[color]);
    }
    if (most > score_blacks(turn->score) || most == peg_count(open))
        return false;

    inference_start(from, REASON_FEW_BLACKS, COUNT_BLACKS, row, -1);
    from->found->clash = most < score_blacks(turn->score);
    for (color_mask rest = guessed; rest; rest &= rest - 1) {
        const int color = __builtin_ctzll(rest);
        const unsigned pegs = pegs_guessed(from, row, color);
        if (from->notes->most[color] < peg_count(pegs & open)) {
            inference_recall(from, fact_of(FACT_AT_MOST, color, from->notes->most[color]));
            inference_conclude(from, fact_of(FACT_AT_LEAST, color, from->notes->most[color]));
            inference_add_pegs(from, inference_conclude, FACT_NOT, color, ~pegs);
        } else {
            inference_add_pegs(from, inference_recall, FACT_NOT, color, pegs & ~open);
            inference_add_pegs(from, inference_conclude, FACT_FIXED, color, pegs & open);
        }
    }
    inference_say(from, "{score}{so}", 0);
    inference_say_count(from, most, score_blacks(turn->score));
    return inference_finish(from);
}

/* A code of one colour would give the row as many blacks as it has of that colour. Each black more
 * or fewer takes a peg of another colour. */
bool infer_from_black_gap(const struct inferring *from, int row)
{
    const struct rules *rules = from->rules;
    const int blacks = score_blacks(from->turns[row].score);
    for (int times = 0; times <= rules->pegs; times++) {
        inference_start(from, REASON_BLACK_GAP, COUNT_BLACKS, row, -1);
        const int most = rules->pegs - abs(blacks - times);
        for (int color = 0; color < rules->colors; color++)
            if (from->notes->most[color] > most &&
                peg_count(pegs_guessed(from, row, color)) == times)
                inference_conclude(from, fact_of(FACT_AT_MOST, color, most));
        inference_say(from, "{row} has {N black} but ", blacks);
        inference_say(from,
                      times == 0       ? "no {any subject}"
                      : times < blacks ? "has {subjects} only {times}{| each}"
                                       : "has {subjects} {times}{| each}",
                      times);
        inference_say(from, ", so {results}", 0);
        if (inference_finish(from))
            return true;
    }
    return false;
}
