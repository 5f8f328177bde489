/* The rules that need no row. Counting a colour's pegs or places goes without saying. */
#include "deduce/inference.h"

static struct inference *start(const struct inferring *from, enum reason reason)
{
    return inference_start(from, reason, COUNT_MATCHES, -1, -1);
}

bool infer_from_fixed_pegs(const struct inferring *from)
{
    const struct code_notes *notes = from->notes;
    for (unsigned pegs = notes->fixed; pegs; pegs &= pegs - 1) {
        const int color = __builtin_ctzll(notes->allowed[__builtin_ctz(pegs)]);
        const unsigned places = notes_places(notes, color);
        const unsigned fixed = places & notes->fixed;
        if (peg_count(fixed) > notes->least[color]) {
            start(from, REASON_PLACED);
            inference_add_pegs(from, inference_cite, FACT_FIXED, color, fixed);
            inference_conclude(from, fact_of(FACT_AT_LEAST, color, peg_count(fixed)));
            if (from->found->clash)
                inference_say(from, "that makes {N subject}", peg_count(fixed));
            return inference_finish(from);
        }
        if (peg_count(fixed) == notes->most[color] && places != fixed) {
            start(from, REASON_USED_UP);
            inference_recall(from, fact_of(FACT_AT_MOST, color, peg_count(fixed)));
            inference_add_pegs(from, inference_recall, FACT_FIXED, color, fixed);
            inference_add_pegs(from, inference_conclude, FACT_NOT, color, ~fixed);
            inference_say(from, "{so}{results}", 0);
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
    struct inference *found = start(from, allowed ? REASON_LAST_COLOR : REASON_NO_COLOR);
    found->pegs = 1U << first;
    found->clash = !allowed;
    for (int peg = first; peg < from->rules->pegs; peg++) {
        if (notes->fixed >> peg & 1 || notes->allowed[peg] != allowed)
            continue;
        for (int color = 0; color < from->rules->colors; color++) {
            if (allowed >> color & 1)
                inference_conclude(from, fact_of(FACT_FIXED, color, peg));
            else
                inference_cite(from, fact_of(FACT_NOT, color, peg));
        }
        if (!allowed || found->premises.count + from->rules->colors >= MAX_LISTED_FACTS)
            break;
    }
    inference_say(from,
                  allowed ? "only {subject} is left for {result places} place"
                          : "that leaves no {colour} for {places} place",
                  1);
    return inference_finish(from);
}

bool infer_from_places(const struct inferring *from)
{
    const struct code_notes *notes = from->notes;
    for (int color = 0; color < from->rules->colors; color++) {
        if (notes->most[color] == 0)
            continue;
        const unsigned places = notes_places(notes, color);
        const int count = peg_count(places);
        if (count == notes->least[color] && places & ~notes->fixed) {
            start(from, REASON_LAST_PLACE);
            inference_cite(from, fact_of(FACT_AT_LEAST, color, count));
            inference_add_pegs(from, inference_cite, FACT_NOT, color, ~places);
            inference_add_pegs(from, inference_conclude, FACT_FIXED, color, places);
            inference_say(from,
                          places & notes->fixed ? "the other {subject} can only go {result places}"
                                                : "the {subject} can only go {result places}",
                          from->found->results.count);
            return inference_finish(from);
        }
        if (count < notes->most[color]) {
            start(from, REASON_FEW_PLACES);
            inference_add_pegs(from, inference_cite, FACT_NOT, color, ~places);
            inference_conclude(from, fact_of(FACT_AT_MOST, color, count));
            if (from->found->clash)
                inference_say(from, "that leaves {N place} for {subjects}", count);
            else if (count == 0)
                inference_say(from, "that leaves no place for {subjects}, so it is out", 0);
            return inference_finish(from);
        }
    }
    for (int peg = 0; peg < from->rules->pegs; peg++)
        if (infer_last_color(from, peg))
            return true;
    return false;
}

/* The colours that are in leave only so much room, and the others can fill only so much of it. */
bool infer_from_length(const struct inferring *from)
{
    const struct rules *rules = from->rules;
    const struct code_notes *notes = from->notes;
    int room = rules->pegs;
    int most = 0;
    start(from, REASON_FULL);
    for (int color = 0; color < rules->colors; color++) {
        room -= notes->least[color];
        most += notes->most[color];
        if (notes->least[color] > 0)
            inference_recall(from, fact_of(FACT_AT_LEAST, color, notes->least[color]));
    }
    from->found->clash = room < 0;
    for (int color = 0; room >= 0 && color < rules->colors; color++)
        inference_conclude(from, fact_of(FACT_AT_MOST, color, notes->least[color] + room));
    inference_say(from, "{which}", 0);
    inference_say_room(from, room);
    if (inference_finish(from))
        return true;

    for (int color = 0; color < rules->colors; color++) {
        const int others = most - notes->most[color];
        if (notes->most[color] == 0 || others + notes->least[color] >= rules->pegs)
            continue;
        start(from, REASON_FILLER);
        for (int other = 0; other < rules->colors; other++)
            if (other != color)
                inference_cite(from, fact_of(FACT_AT_MOST, other, notes->most[other]));
        inference_conclude(from, fact_of(FACT_AT_LEAST, color, rules->pegs - others));
        inference_say(from, "the {colour} other than {subjects} ", 2);
        inference_say(from, others > 0 ? "can fill only {N place}" : "are out", others);
        inference_say(from, ", so {results}", 0);
        return inference_finish(from);
    }
    return false;
}
