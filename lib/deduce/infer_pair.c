/* The rules that put two rows side by side. */
#include <stdlib.h>

#include "deduce/inference.h"

/* The two rows have `matches` between them, on at least `matched` pegs of the secret. */
static void say_overlap(const struct inferring *from, int matches, int matched)
{
    const struct inference *found = from->found;
    inference_say(from,
                  found->terms.count > 0
                      ? "{rows} have {N match} between them and share only {terms}. "
                      : "{rows} have {N match} between them and share no {one colour}. ",
                  matches);
    inference_say(from, "{so}they match at least {N} different {peg}", matched);
    inference_say(from,
                  found->premises.count > found->recalled.count ? ", and {others} besides. That"
                                                                : ". That",
                  0);
}

/* The matches are pegs of the secret, and leave only the rest of it for anything else. */
bool infer_from_room(const struct inferring *from, int row, int other_row)
{
    const struct rules *rules = from->rules;
    struct inference *found = inference_start(from, REASON_ROOM, COUNT_MATCHES, row, other_row);
    uint8_t guessed[MAX_COLORS] = {0};
    int matches = 0;
    int shared = 0; /* terms that may be true, and would count for both rows */
    for (int i = 0; i < found->row_count; i++) {
        const struct count_terms terms = count_terms(from, found->rows[i], COUNT_MATCHES);
        matches += terms.total;
        for (const struct fact *term = terms.at; term < terms.at + rules->pegs; term++) {
            if (term->number > guessed[term->color]) {
                guessed[term->color] = term->number;
                continue;
            }
            fact_list_add(&found->terms, *term);
            if (notes_deny(from->notes, *term))
                inference_recall(from, fact_opposite(*term));
            else
                shared++;
        }
    }
    int room = rules->pegs - matches + shared;
    for (int color = 0; color < rules->colors; color++) {
        for (; guessed[color] < from->notes->least[color]; room--)
            fact_list_add(&found->other_terms, fact_of(FACT_AT_LEAST, color, ++guessed[color]));
        if (fact_list_colors(&found->other_terms) >> color & 1)
            inference_cite(from, fact_of(FACT_AT_LEAST, color, guessed[color]));
    }
    found->clash = room < 0;
    for (int color = 0; room >= 0 && color < rules->colors; color++)
        inference_conclude(from, fact_of(FACT_AT_MOST, color, guessed[color] + room));

    if (other_row >= 0)
        say_overlap(from, matches, matches - shared);
    else
        inference_say(from,
                      found->other_terms.count > 0 ? "with {other terms}, {share}" : "{share}",
                      matches);
    inference_say_room(from, room);
    return inference_finish(from);
}

/* A place gives two rows one black between them, or two where they agree. */
bool infer_from_cover(const struct inferring *from, int row, int other_row)
{
    const struct turn *a = &from->turns[row];
    const struct turn *b = &from->turns[other_row];
    struct inference *found = inference_start(from, REASON_COVERED, COUNT_BLACKS, row, other_row);
    int most = 0;
    for (int peg = 0; peg < from->rules->pegs; peg++) {
        if ((color_bit(a->guess.peg[peg]) | color_bit(b->guess.peg[peg])) &
            from->notes->allowed[peg]) {
            found->pegs |= 1U << peg;
            most += 1 + (a->guess.peg[peg] == b->guess.peg[peg]);
        } else {
            inference_recall(from, fact_of(FACT_NOT, a->guess.peg[peg], peg));
            inference_recall(from, fact_of(FACT_NOT, b->guess.peg[peg], peg));
        }
    }
    const int blacks = score_blacks(a->score) + score_blacks(b->score);
    if (most > blacks)
        return false;
    found->clash = most < blacks;
    for (int peg = 0; peg < from->rules->pegs; peg++)
        for (int color = 0; found->pegs >> peg & 1 && color < from->rules->colors; color++)
            if (color != a->guess.peg[peg] && color != b->guess.peg[peg])
                inference_conclude(from, fact_of(FACT_NOT, color, peg));

    inference_say(from, "{rows} have {N black} between them. ", blacks);
    inference_say(from,
                  most < blacks ? "{so}they could get at most {N black}"
                  : found->recalled.count > 0
                      ? "{so}only {places} place can give them. So {choices}"
                      : "that takes every place, so {choices}",
                  most);
    return inference_finish(from);
}

static bool has_term(const struct rules *rules, const struct count_terms *terms, struct fact term)
{
    for (int peg = 0; peg < rules->pegs; peg++)
        if (fact_equal(terms->at[peg], term))
            return true;
    return false;
}

static void say_difference(const struct inferring *from, int lead)
{
    struct inference *found = from->found;
    found->pegs = fact_list_pegs(&found->terms);
    if (found->counted == COUNT_MATCHES && found->terms.count > 0)
        inference_say(from, "{row} has {terms} where {other row} has {other terms}, and gets ", 0);
    else if (found->counted == COUNT_MATCHES)
        inference_say(from, "{row} has the same {colour} as {other row}, but gets ", 2);
    else if (found->terms.count > 0)
        inference_say(from, "{row} differs from {other row} in {places} place, and gets ", 0);
    else
        inference_say(from, "{row} has the same pegs as {other row}, but gets ", 0);
    inference_say(from,
                  lead > 0   ? "{N count} more"
                  : lead < 0 ? "{N count} fewer"
                             : "as many {count}",
                  abs(lead));
    if (found->recalled.count > 0)
        inference_say(from,
                      found->clash ? ". But {recalled}, which rules that out"
                                   : ". {recalled}, so {results}",
                      0);
    else
        inference_say(from, found->clash ? ", which is impossible" : ", so {results}", 0);
}

/* Shared terms count for both rows. If the first row can only just get its lead from the others,
 * then each of those goes its way. */
bool infer_from_difference(const struct inferring *from, int row, int other_row,
                           enum count_kind kind)
{
    const struct rules *rules = from->rules;
    const struct count_terms a = count_terms(from, row, kind);
    const struct count_terms b = count_terms(from, other_row, kind);
    struct inference *found = inference_start(from, REASON_DIFFERENCE, kind, row, other_row);
    struct fact helping[2 * MAX_PEGS];
    int count = 0;
    for (int peg = 0; peg < rules->pegs; peg++) {
        if (!has_term(rules, &b, a.at[peg]))
            helping[count++] = found->terms.at[found->terms.count++] = a.at[peg];
        if (!has_term(rules, &a, b.at[peg])) {
            found->other_terms.at[found->other_terms.count++] = b.at[peg];
            helping[count++] = fact_opposite(b.at[peg]);
        }
    }
    int lead = count / 2;
    for (int i = 0; i < count; i++)
        lead -= notes_deny(from->notes, helping[i]);
    if (lead > a.total - b.total)
        return false;

    found->clash = lead < a.total - b.total;
    for (int i = 0; i < count; i++) {
        if (notes_deny(from->notes, helping[i]))
            inference_recall(from, fact_opposite(helping[i]));
        else
            inference_conclude(from, helping[i]);
    }
    say_difference(from, a.total - b.total);
    return inference_finish(from);
}
