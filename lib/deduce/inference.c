#include "deduce/inference.h"

struct count_terms count_terms(const struct inferring *from, int row, enum count_kind kind)
{
    const struct turn *turn = &from->turns[row];
    struct count_terms terms = {.total = kind == COUNT_BLACKS ? score_blacks(turn->score)
                                                              : score_matches(turn->score)};
    uint8_t seen[MAX_COLORS] = {0};
    for (int peg = 0; peg < from->rules->pegs; peg++) {
        const int color = turn->guess.peg[peg];
        terms.at[peg] = kind == COUNT_BLACKS ? fact_of(FACT_FIXED, color, peg)
                                             : fact_of(FACT_AT_LEAST, color, ++seen[color]);
    }
    return terms;
}

color_mask colors_guessed(const struct inferring *from, int row)
{
    return code_colors(from->rules->pegs, &from->turns[row].guess);
}

unsigned pegs_guessed(const struct inferring *from, int row, int color)
{
    unsigned pegs = 0;
    for (int peg = 0; peg < from->rules->pegs; peg++)
        pegs |= (unsigned)(from->turns[row].guess.peg[peg] == color) << peg;
    return pegs;
}

struct inference *inference_start(const struct inferring *from, enum reason reason,
                                  enum count_kind counted, int row, int other_row)
{
    struct inference *found = from->found;
    found->reason = reason;
    found->counted = counted;
    found->noun = counted == COUNT_BLACKS ? "black" : "match";
    found->row_count = (row >= 0) + (other_row >= 0);
    found->rows[0] = row;
    found->rows[1] = other_row;
    found->premises.count = found->results.count = found->phrase_count = 0;
    found->recalled.count = found->terms.count = found->other_terms.count = 0;
    found->colors = found->pegs = 0;
    found->clash = found->supposed = found->repeated = false;
    return found;
}

/* People say that a colour is out, and not that it is missing from some place. */
static struct fact as_said(const struct code_notes *notes, struct fact fact)
{
    if (!fact_is_positive(fact) && notes->most[fact.color] == 0)
        return fact_of(FACT_AT_MOST, fact.color, 0);
    if (fact.kind == FACT_NOT && notes->fixed >> fact.number & 1 && notes->allowed[fact.number])
        return fact_of(FACT_FIXED, __builtin_ctzll(notes->allowed[fact.number]), fact.number);
    if (fact.kind == FACT_AT_MOST)
        return fact_of(FACT_AT_MOST, fact.color, notes->most[fact.color]);
    return fact;
}

void inference_cite(const struct inferring *from, struct fact fact)
{
    fact_list_add(&from->found->premises, as_said(from->notes, fact));
}

void inference_recall(const struct inferring *from, struct fact fact)
{
    inference_cite(from, fact);
    fact_list_add(&from->found->recalled, as_said(from->notes, fact));
}

void inference_conclude(const struct inferring *from, struct fact fact)
{
    struct inference *found = from->found;
    if (found->clash || notes_have(from->notes, fact))
        return;
    if (notes_deny(from->notes, fact)) {
        found->clash = true;
        found->results.count = 0;
    }
    fact_list_add(&found->results, fact);
}

void inference_add_pegs(const struct inferring *from, inference_adder *add, enum fact_kind kind,
                        int color, unsigned pegs)
{
    for (pegs &= (1U << from->rules->pegs) - 1; pegs; pegs &= pegs - 1)
        add(from, fact_of(kind, color, __builtin_ctz(pegs)));
}

void inference_say(const struct inferring *from, const char *text, int number)
{
    from->found->phrases[from->found->phrase_count++] = (struct phrase){text, number};
}

void inference_say_count(const struct inferring *from, int most, int total)
{
    if (most == total) {
        inference_say(from, "{row} gets its {N count} only if {results}", total);
        return;
    }
    inference_say(from,
                  most > 0 && most < total ? "{row} would get at most {N count}"
                                           : "{row} would get {N count}",
                  most);
    if (most > 0)
        inference_say(from, total == 0 ? ", but it has none" : ", not {N}", total);
}

void inference_say_room(const struct inferring *from, int room)
{
    if (room < 0)
        inference_say(from, " take{s|} more than {N peg}", from->rules->pegs);
    else if (room == 0)
        inference_say(from, " fill{s|} the code, so {results}", 0);
    else
        inference_say(from, " leave{s|} only {N} other {peg}, so {results}", room);
}

bool inference_finish(const struct inferring *from)
{
    struct inference *found = from->found;
    const struct inference *avoided = from->avoided;
    if (avoided && !found->clash && avoided->reason == found->reason &&
        avoided->rows[0] == found->rows[0] && avoided->counted == found->counted)
        return false;
    if (found->clash && found->results.count > 0) {
        found->premises.count -= found->premises.count == MAX_LISTED_FACTS;
        found->premises.at[found->premises.count++] =
            as_said(from->notes, fact_opposite(found->results.at[0]));
    }
    return found->clash || found->results.count > 0;
}

/* The order in which the rules are tried. */

static bool infer_from_row(const struct inferring *from, int row)
{
    const struct score score = from->turns[row].score;
    if (scores_are_marks(from->rules))
        return infer_from_marks(from, row);
    if (!scores_count_whites(from->rules)) {
        const bool blacks = scores_count_blacks(from->rules) || score_wins(from->rules, score);
        return infer_from_count(from, row, blacks ? COUNT_BLACKS : COUNT_MATCHES);
    }
    /* Colours come before places, but a row that has only blacks shows both at once. */
    const bool only_blacks = score_blacks(score) > 0 && score_whites(score) == 0;
    if (infer_from_count(from, row, COUNT_MATCHES) &&
        !(only_blacks && from->found->reason == REASON_NEEDED))
        return true;
    return infer_from_count(from, row, COUNT_BLACKS) ||
           (only_blacks && infer_from_count(from, row, COUNT_MATCHES)) ||
           infer_from_whites(from, row);
}

/* The rules for one row that take a second look. */
static bool infer_more_from_row(const struct inferring *from, int row)
{
    const bool matches = scores_count_matches(from->rules);
    if (matches && (infer_from_repeats(from, row) || infer_from_room(from, row, -1) ||
                    infer_from_last_match(from, row)))
        return true;
    return scores_count_blacks(from->rules) &&
           (infer_from_sure_blacks(from, row) || infer_from_few_blacks(from, row) ||
            (matches ? infer_from_few_whites(from, row) : infer_from_black_gap(from, row)));
}

static bool infer_from_pair(const struct inferring *from, int row, int other)
{
    return (scores_count_matches(from->rules) &&
            (infer_from_difference(from, row, other, COUNT_MATCHES) ||
             (row < other && infer_from_room(from, row, other)))) ||
           (scores_count_blacks(from->rules) &&
            (infer_from_difference(from, row, other, COUNT_BLACKS) ||
             (row < other && infer_from_cover(from, row, other))));
}

static bool infer_from_any(const struct inferring *from, const struct turn_list *turns,
                           row_rule *rule)
{
    for (int i = 0; i < turns->count; i++)
        if (rule(from, turns->at[i]))
            return true;
    return false;
}

bool infer(const struct inferring *from, const struct turn_list *turns)
{
    if (scores_are_marks(from->rules))
        return infer_from_any(from, turns, infer_from_row) || infer_from_fixed_pegs(from) ||
               infer_from_places(from) || infer_from_length(from);
    if (infer_from_fixed_pegs(from) || infer_from_any(from, turns, infer_from_row) ||
        infer_from_places(from) || infer_from_any(from, turns, infer_more_from_row) ||
        infer_from_length(from))
        return true;
    for (int i = 0; i < turns->count; i++)
        for (int j = 0; j < turns->count; j++)
            if (i != j && infer_from_pair(from, turns->at[i], turns->at[j]))
                return true;
    return scores_count_matches(from->rules) && infer_from_any(from, turns, infer_from_unmatched);
}
