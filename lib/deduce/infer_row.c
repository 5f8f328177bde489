/* The rules that use one row: its counts, its matches and its marks. */
#include "base/minmax.h"
#include "deduce/inference.h"

/* Cites the terms that the notes have, or those that they deny. */
static void cite_terms(const struct inferring *from, const struct count_terms *terms,
                       bool true_ones, int except_color)
{
    for (int peg = 0; peg < from->rules->pegs; peg++) {
        const struct fact fact = true_ones ? terms->at[peg] : fact_opposite(terms->at[peg]);
        if (fact.color != except_color && notes_have(from->notes, fact))
            inference_cite(from, fact);
    }
}

bool infer_from_count(const struct inferring *from, int row, enum count_kind kind)
{
    const int pegs = from->rules->pegs;
    const struct count_terms terms = count_terms(from->rules, &from->turns[row], kind);
    int known = 0;
    int possible = 0;
    for (int peg = 0; peg < pegs; peg++) {
        known += notes_have(from->notes, terms.at[peg]);
        possible += !notes_deny(from->notes, terms.at[peg]);
    }
    const bool clash = known > terms.total || possible < terms.total;
    if (!clash && (known == possible || (known < terms.total && possible > terms.total)))
        return false;

    const bool enough = known >= terms.total && possible >= terms.total;
    inference_start(from,
                    enough  ? clash ? REASON_EXCESS : REASON_ACCOUNTED
                    : clash ? REASON_SHORTFALL
                            : REASON_NEEDED,
                    row, -1);
    from->found->counted = kind;
    from->found->clash = clash;
    from->found->amount = enough ? known : possible;
    cite_terms(from, &terms, enough, -1);
    for (int peg = 0; peg < pegs; peg++)
        if (!notes_have(from->notes, terms.at[peg]) && !notes_deny(from->notes, terms.at[peg]))
            inference_conclude(from, enough ? fact_opposite(terms.at[peg]) : terms.at[peg]);
    return inference_finish(from);
}

bool infer_from_repeats(const struct inferring *from, int row)
{
    const int pegs = from->rules->pegs;
    const struct count_terms terms = count_terms(from->rules, &from->turns[row], COUNT_MATCHES);
    for (int at = 0; at < pegs; at++) {
        if (terms.at[at].number != 2)
            continue;
        const int color = terms.at[at].color;
        int known = 0;
        int possible = 0;
        for (int peg = 0; peg < pegs; peg++) {
            known += terms.at[peg].color != color && notes_have(from->notes, terms.at[peg]);
            possible += terms.at[peg].color != color && !notes_deny(from->notes, terms.at[peg]);
        }
        if (terms.total - possible > from->notes->least[color]) {
            inference_start(from, REASON_TOO_LOW, row, -1);
            from->found->amount = possible;
            cite_terms(from, &terms, false, color);
            inference_conclude(from, fact_of(FACT_AT_LEAST, color, terms.total - possible));
            return inference_finish(from);
        }
        if (terms.total - known <
            min(times_guessed(from->rules, &from->turns[row], color), from->notes->most[color])) {
            inference_start(from, REASON_TOO_HIGH, row, -1);
            cite_terms(from, &terms, true, color);
            inference_conclude(from, fact_of(FACT_AT_MOST, color, terms.total - known));
            return inference_finish(from);
        }
    }
    return false;
}

/* A place that can only have colours that would be a new match takes the last match. */
bool infer_from_last_match(const struct inferring *from, int row)
{
    const struct rules *rules = from->rules;
    const struct count_terms terms = count_terms(rules, &from->turns[row], COUNT_MATCHES);
    color_mask fresh = 0;
    int known = 0;
    for (int at = 0; at < rules->pegs; at++) {
        known += notes_have(from->notes, terms.at[at]);
        if (from->notes->least[terms.at[at].color] == 0)
            fresh |= color_bit(terms.at[at].color);
    }
    for (int peg = 0; known == terms.total - 1 && peg < rules->pegs; peg++) {
        const color_mask allowed = from->notes->allowed[peg];
        if (allowed & ~fresh || !(allowed & (allowed - 1)))
            continue;
        inference_start(from, REASON_LAST_MATCH, row, -1);
        from->found->amount = known;
        from->found->colors = allowed;
        from->found->pegs = 1U << peg;
        cite_terms(from, &terms, true, -1);
        for (int color = 0; color < rules->colors; color++)
            if (!(allowed >> color & 1))
                inference_cite(from, fact_of(FACT_NOT, color, peg));
        for (int at = 0; at < rules->pegs; at++)
            if (!(allowed >> terms.at[at].color & 1) && !notes_have(from->notes, terms.at[at]))
                inference_conclude(from, fact_opposite(terms.at[at]));
        if (inference_finish(from))
            return true;
    }
    return false;
}

/* The most pegs that the colours of a row can have in a code that gives it its matches. */
static int most_filled(const struct inferring *from, const struct turn *turn)
{
    const int matches = score_blacks(turn->score) + score_whites(turn->score);
    int filled[MAX_PEGS + 1] = {0}; /* by the colours so far, with at most so many matches */
    for (color_mask rest = colors_guessed(from->rules, turn); rest; rest &= rest - 1) {
        const int color = __builtin_ctzll(rest);
        const int times = times_guessed(from->rules, turn, color);
        for (int total = matches; total > 0; total--)
            for (int count = 1; count <= from->notes->most[color]; count++)
                if (min(count, times) <= total)
                    filled[total] = max(filled[total], filled[total - min(count, times)] + count);
    }
    return filled[matches];
}

/* The places that the row's colours cannot fill are left to the other colours. */
bool infer_from_unmatched(const struct inferring *from, int row)
{
    const struct rules *rules = from->rules;
    const color_mask guessed = colors_guessed(rules, &from->turns[row]);
    const int filled = most_filled(from, &from->turns[row]);
    if (filled >= rules->pegs)
        return false;
    inference_start(from, REASON_UNMATCHED, row, -1);
    from->found->amount = filled;
    int spare = filled - rules->pegs;
    for (int color = 0; color < rules->colors; color++) {
        inference_cite(from, fact_of(FACT_AT_MOST, color, from->notes->most[color]));
        if (!(guessed >> color & 1) && from->notes->most[color] > 0) {
            from->found->colors |= color_bit(color);
            spare += from->notes->most[color];
        }
    }
    from->found->clash = spare < 0;
    for (color_mask rest = from->found->colors; rest; rest &= rest - 1) {
        const int color = __builtin_ctzll(rest);
        if (from->notes->most[color] > spare)
            inference_conclude(from,
                               fact_of(FACT_AT_LEAST, color, from->notes->most[color] - spare));
    }
    return inference_finish(from);
}

static void conclude_mark(const struct inferring *from, const struct turn *turn, int peg)
{
    const int color = turn->guess.peg[peg];
    const enum mark mark = score_mark(from->rules, turn->score, peg);
    int marked = 0;
    for (int other = 0; other < from->rules->pegs; other++)
        marked += turn->guess.peg[other] == color &&
                  score_mark(from->rules, turn->score, other) != MARK_NEITHER;
    if (mark != MARK_RIGHT)
        inference_conclude(
            from, fact_of(mark == MARK_ELSEWHERE ? FACT_AT_LEAST : FACT_AT_MOST, color, marked));
    inference_conclude(from, fact_of(mark == MARK_RIGHT ? FACT_FIXED : FACT_NOT, color, peg));
}

bool infer_from_marks(const struct inferring *from, int row)
{
    const struct turn *turn = &from->turns[row];
    for (int mark = MARK_RIGHT; mark >= MARK_NEITHER; mark--) {
        inference_start(from, REASON_MARK, row, -1);
        from->found->amount = mark;
        for (int peg = 0; peg < from->rules->pegs; peg++)
            if ((int)score_mark(from->rules, turn->score, peg) == mark)
                conclude_mark(from, turn, peg);
        if (inference_finish(from))
            return true;
    }
    return false;
}
