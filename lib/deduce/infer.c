/* The order in which the rules are tried. */
#include "deduce/inference.h"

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
