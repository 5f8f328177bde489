/* The order in which the rules are tried, and what they share. */
#include "deduce/inference.h"

void fact_list_add(struct fact_list *list, struct fact fact)
{
    for (int i = 0; i < list->count; i++)
        if (fact_equal(list->at[i], fact))
            return;
    if (list->count < MAX_LISTED_FACTS)
        list->at[list->count++] = fact;
}

void fact_list_add_all(struct fact_list *list, const struct fact_list *facts)
{
    for (int i = 0; i < facts->count; i++)
        fact_list_add(list, facts->at[i]);
}

color_mask fact_list_colors(const struct fact_list *list)
{
    color_mask colors = 0;
    for (int i = 0; i < list->count; i++)
        colors |= color_bit(list->at[i].color);
    return colors;
}

unsigned fact_list_pegs(const struct fact_list *list)
{
    unsigned pegs = 0;
    for (int i = 0; i < list->count; i++)
        if (list->at[i].kind == FACT_FIXED || list->at[i].kind == FACT_NOT)
            pegs |= 1U << list->at[i].number;
    return pegs;
}

struct fact_list inference_grounds(const struct inference *inference)
{
    struct fact_list grounds = inference->premises;
    grounds.count -= inference->clash && inference->results.count > 0;
    return grounds;
}

struct code_notes inference_notes(const struct rules *rules, const struct inference *inference)
{
    const struct fact_list grounds = inference_grounds(inference);
    struct code_notes notes = notes_blank(rules);
    for (int i = 0; i < grounds.count; i++)
        notes_add(&notes, grounds.at[i]);
    return notes;
}

struct count_terms count_terms(const struct rules *rules, const struct turn *turn,
                               enum count_kind kind)
{
    struct count_terms terms = {.total = score_blacks(turn->score)};
    if (kind == COUNT_MATCHES)
        terms.total += score_whites(turn->score);
    uint8_t seen[MAX_COLORS] = {0};
    for (int peg = 0; peg < rules->pegs; peg++) {
        const int color = turn->guess.peg[peg];
        terms.at[peg] = kind == COUNT_BLACKS ? fact_of(FACT_FIXED, color, peg)
                                             : fact_of(FACT_AT_LEAST, color, ++seen[color]);
    }
    return terms;
}

color_mask colors_guessed(const struct rules *rules, const struct turn *turn)
{
    color_mask colors = 0;
    for (int peg = 0; peg < rules->pegs; peg++)
        colors |= color_bit(turn->guess.peg[peg]);
    return colors;
}

unsigned pegs_guessed(const struct rules *rules, const struct turn *turn, int color)
{
    unsigned pegs = 0;
    for (int peg = 0; peg < rules->pegs; peg++)
        pegs |= (unsigned)(turn->guess.peg[peg] == color) << peg;
    return pegs;
}

int times_guessed(const struct rules *rules, const struct turn *turn, int color)
{
    int times = 0;
    for (int peg = 0; peg < rules->pegs; peg++)
        times += turn->guess.peg[peg] == color;
    return times;
}

bool count_has_term(const struct rules *rules, const struct count_terms *terms, struct fact term)
{
    for (int peg = 0; peg < rules->pegs; peg++)
        if (fact_equal(terms->at[peg], term))
            return true;
    return false;
}

void inference_start(const struct inferring *from, enum reason reason, int row, int other_row)
{
    struct inference *found = from->found;
    found->reason = reason;
    found->counted = COUNT_MATCHES;
    found->row_count = (row >= 0) + (other_row >= 0);
    found->rows[0] = row;
    found->rows[1] = other_row;
    found->amount = found->premises.count = found->results.count = 0;
    found->colors = found->pegs = 0;
    found->clash = found->supposed = found->repeated = false;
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

bool inference_finish(const struct inferring *from)
{
    struct inference *found = from->found;
    const struct inference *avoided = from->avoided;
    if (avoided && !found->clash && avoided->reason == found->reason &&
        avoided->rows[0] == found->rows[0] && avoided->counted == found->counted)
        return false;
    if (found->clash && found->results.count > 0)
        found->premises.at[found->premises.count++] =
            as_said(from->notes, fact_opposite(found->results.at[0]));
    return found->clash || found->results.count > 0;
}

static bool infer_from_row(const struct inferring *from, int row)
{
    const struct score score = from->turns[row].score;
    if (scores_are_marks(from->rules))
        return infer_from_marks(from, row);
    if (!scores_count_matches(from->rules))
        return infer_from_count(from, row, COUNT_BLACKS);
    /* Colours come before places, but a row that has only blacks shows both at once. */
    const bool only_blacks = score_blacks(score) > 0 && score_whites(score) == 0;
    if (infer_from_count(from, row, COUNT_MATCHES) &&
        !(only_blacks && from->found->reason == REASON_NEEDED))
        return true;
    return infer_from_count(from, row, COUNT_BLACKS) ||
           (only_blacks && infer_from_count(from, row, COUNT_MATCHES)) ||
           infer_from_whites(from, row);
}

static bool infer_from_pair(const struct inferring *from, int row, int other)
{
    return (scores_count_whites(from->rules) &&
            (infer_from_difference(from, row, other, COUNT_MATCHES) ||
             (row < other && infer_from_room(from, row, other)))) ||
           infer_from_difference(from, row, other, COUNT_BLACKS) ||
           (row < other && infer_from_cover(from, row, other));
}

/* The rules for one row that take a second look. */
static bool infer_more_from_row(const struct inferring *from, int row)
{
    const bool whites = scores_count_whites(from->rules);
    if (whites && (infer_from_repeats(from, row) || infer_from_room(from, row, -1) ||
                   infer_from_last_match(from, row)))
        return true;
    return infer_from_sure_blacks(from, row) || infer_from_few_blacks(from, row) ||
           (whites ? infer_from_few_whites(from, row) : infer_from_black_gap(from, row));
}

bool infer(const struct inferring *from, const struct turn_list *turns)
{
    const bool marks = scores_are_marks(from->rules);
    if (!marks && infer_from_fixed_pegs(from))
        return true;
    for (int i = 0; i < turns->count; i++)
        if (infer_from_row(from, turns->at[i]))
            return true;
    if (marks)
        return infer_from_fixed_pegs(from) || infer_from_places(from) || infer_from_length(from);
    if (infer_from_places(from))
        return true;
    for (int i = 0; i < turns->count; i++)
        if (infer_more_from_row(from, turns->at[i]))
            return true;
    if (infer_from_length(from))
        return true;
    for (int i = 0; i < turns->count; i++)
        for (int j = 0; j < turns->count; j++)
            if (i != j && infer_from_pair(from, turns->at[i], turns->at[j]))
                return true;
    for (int i = 0; scores_count_whites(from->rules) && i < turns->count; i++)
        if (infer_from_unmatched(from, turns->at[i]))
            return true;
    return false;
}
