/* The rules that need no row. */
#include "deduce/inference.h"

/* For how many pegs the notes have a fact of this kind about the colour. */
static int count_pegs(const struct inferring *from, enum fact_kind kind, int color)
{
    int count = 0;
    for (int peg = 0; peg < from->rules->pegs; peg++)
        count += notes_have(from->notes, fact_of(kind, color, peg));
    return count;
}

/* Cites those facts. With `others_opposite`, concludes the opposite for the other pegs. */
static void cite_pegs(const struct inferring *from, enum fact_kind kind, int color,
                      bool others_opposite)
{
    for (int peg = 0; peg < from->rules->pegs; peg++) {
        const struct fact fact = fact_of(kind, color, peg);
        if (notes_have(from->notes, fact))
            inference_cite(from, fact);
        else if (others_opposite)
            inference_conclude(from, fact_opposite(fact));
    }
}

bool infer_from_fixed_pegs(const struct inferring *from)
{
    for (unsigned pegs = from->notes->fixed; pegs; pegs &= pegs - 1) {
        const int color = __builtin_ctzll(from->notes->allowed[__builtin_ctz(pegs)]);
        const int fixed = count_pegs(from, FACT_FIXED, color);
        if (fixed > from->notes->least[color]) {
            inference_start(from, REASON_PLACED, -1, -1);
            cite_pegs(from, FACT_FIXED, color, false);
            inference_conclude(from, fact_of(FACT_AT_LEAST, color, fixed));
            return inference_finish(from);
        }
        if (fixed == from->notes->most[color] &&
            fixed + count_pegs(from, FACT_NOT, color) < from->rules->pegs) {
            inference_start(from, REASON_USED_UP, -1, -1);
            inference_cite(from, fact_of(FACT_AT_MOST, color, fixed));
            cite_pegs(from, FACT_FIXED, color, true);
            return inference_finish(from);
        }
    }
    return false;
}

/* Takes together all the pegs that have the same last colour. */
static bool infer_last_color(const struct inferring *from, int first)
{
    const struct code_notes *notes = from->notes;
    const color_mask allowed = notes->allowed[first];
    if (notes->fixed >> first & 1 || allowed & (allowed - 1))
        return false;
    inference_start(from, allowed ? REASON_LAST_COLOR : REASON_NO_COLOR, -1, -1);
    from->found->pegs = 1U << first;
    from->found->clash = !allowed;
    for (int peg = first; peg < from->rules->pegs; peg++) {
        if (notes->fixed >> peg & 1 || notes->allowed[peg] != allowed)
            continue;
        for (int color = 0; color < from->rules->colors; color++) {
            if (allowed >> color & 1)
                inference_conclude(from, fact_of(FACT_FIXED, color, peg));
            else
                inference_cite(from, fact_of(FACT_NOT, color, peg));
        }
        if (!allowed || from->found->premises.count + from->rules->colors >= MAX_LISTED_FACTS)
            break;
    }
    return inference_finish(from);
}

bool infer_from_places(const struct inferring *from)
{
    const struct code_notes *notes = from->notes;
    for (int color = 0; color < from->rules->colors; color++) {
        if (notes->most[color] == 0)
            continue;
        const int places = from->rules->pegs - count_pegs(from, FACT_NOT, color);
        if (places == notes->least[color] && places > count_pegs(from, FACT_FIXED, color)) {
            inference_start(from, REASON_LAST_PLACE, -1, -1);
            inference_cite(from, fact_of(FACT_AT_LEAST, color, places));
            cite_pegs(from, FACT_NOT, color, true);
            return inference_finish(from);
        }
        if (places < notes->most[color]) {
            inference_start(from, REASON_FEW_PLACES, -1, -1);
            cite_pegs(from, FACT_NOT, color, false);
            inference_conclude(from, fact_of(FACT_AT_MOST, color, places));
            return inference_finish(from);
        }
    }
    for (int peg = 0; peg < from->rules->pegs; peg++)
        if (infer_last_color(from, peg))
            return true;
    return false;
}

bool infer_from_length(const struct inferring *from)
{
    const struct rules *rules = from->rules;
    const struct code_notes *notes = from->notes;
    int room = rules->pegs;
    int most = 0;
    inference_start(from, REASON_FULL, -1, -1);
    for (int color = 0; color < rules->colors; color++) {
        room -= notes->least[color];
        most += notes->most[color];
        if (notes->least[color] > 0)
            inference_cite(from, fact_of(FACT_AT_LEAST, color, notes->least[color]));
    }
    from->found->amount = room;
    from->found->clash = room < 0;
    for (int color = 0; room >= 0 && color < rules->colors; color++)
        inference_conclude(from, fact_of(FACT_AT_MOST, color, notes->least[color] + room));
    if (inference_finish(from))
        return true;

    for (int color = 0; color < rules->colors; color++) {
        const int others = most - notes->most[color];
        if (notes->most[color] == 0 || others + notes->least[color] >= rules->pegs)
            continue;
        inference_start(from, REASON_FILLER, -1, -1);
        from->found->amount = others;
        for (int other = 0; other < rules->colors; other++)
            if (other != color)
                inference_cite(from, fact_of(FACT_AT_MOST, other, notes->most[other]));
        inference_conclude(from, fact_of(FACT_AT_LEAST, color, rules->pegs - others));
        return inference_finish(from);
    }
    return false;
}
