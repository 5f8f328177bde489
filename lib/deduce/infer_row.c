/* The rules that use one row. */
#include <stdlib.h>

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

static bool is_barred(const struct inferring *from, int row, int color, int peg)
{
    return from->turns[row].guess.peg[peg] == color &&
           notes_have(from->notes, fact_of(FACT_NOT, color, peg));
}

static int open_places(const struct inferring *from, int row, int color)
{
    int open = times_guessed(from->rules, &from->turns[row], color);
    for (int peg = 0; peg < from->rules->pegs; peg++)
        open -= is_barred(from, row, color, peg);
    return open;
}

static void cite_barred(const struct inferring *from, int row, int color)
{
    for (int peg = 0; peg < from->rules->pegs; peg++)
        if (is_barred(from, row, color, peg))
            inference_cite(from, fact_of(FACT_NOT, color, peg));
}

/* Cites the colours that are in but cannot be blacks, and returns how many whites they make. */
static int cite_whites(const struct inferring *from, int row, color_mask colors)
{
    int whites = 0;
    for (; colors; colors &= colors - 1) {
        const int color = __builtin_ctzll(colors);
        const int matches =
            min(from->notes->least[color], times_guessed(from->rules, &from->turns[row], color));
        if (matches > 0 && matches > open_places(from, row, color)) {
            whites += matches - open_places(from, row, color);
            inference_cite(from, fact_of(FACT_AT_LEAST, color, matches));
            /* Not inference_cite(), which would name the colour that has the place instead. */
            for (int peg = 0; peg < from->rules->pegs; peg++)
                if (is_barred(from, row, color, peg))
                    fact_list_add(&from->found->premises, fact_of(FACT_NOT, color, peg));
        }
    }
    return whites;
}

/* A colour that gives no white fills all of its places in the guess, or stands nowhere else. */
static void conclude_no_white(const struct inferring *from, int row, int color)
{
    const struct turn *turn = &from->turns[row];
    const int pegs = from->rules->pegs;
    const int times = times_guessed(from->rules, &from->turns[row], color);
    const int open = open_places(from, row, color);
    const int most = from->notes->most[color];
    if (from->notes->least[color] >= times) {
        inference_cite(from, fact_of(FACT_AT_LEAST, color, times));
        for (int peg = 0; peg < pegs; peg++)
            if (turn->guess.peg[peg] == color)
                inference_conclude(from, fact_of(FACT_FIXED, color, peg));
    } else if (open == 0) {
        cite_barred(from, row, color);
        inference_conclude(from, fact_of(FACT_AT_MOST, color, 0));
    } else if (open < times || times > score_blacks(turn->score) || most <= times) {
        if (open < times && times <= score_blacks(turn->score))
            cite_barred(from, row, color);
        else if (times <= score_blacks(turn->score))
            inference_cite(from, fact_of(FACT_AT_MOST, color, most));
        for (int peg = 0; peg < pegs; peg++)
            if (turn->guess.peg[peg] != color)
                inference_conclude(from, fact_of(FACT_NOT, color, peg));
    }
}

bool infer_from_whites(const struct inferring *from, int row)
{
    const struct turn *turn = &from->turns[row];
    const int whites = score_whites(turn->score);
    color_mask guessed = 0;
    for (int peg = 0; peg < from->rules->pegs; peg++)
        guessed |= color_bit(turn->guess.peg[peg]);

    inference_start(from, REASON_EXTRA_WHITES, row, -1);
    from->found->amount = cite_whites(from, row, guessed);
    if (from->found->amount != whites)
        return from->found->clash = from->found->amount > whites;

    for (color_mask rest = guessed; rest; rest &= rest - 1) {
        const int color = __builtin_ctzll(rest);
        inference_start(from, REASON_NO_WHITE, row, -1);
        if (whites > 0 && cite_whites(from, row, guessed & ~color_bit(color)) < whites)
            continue;
        from->found->amount = color;
        conclude_no_white(from, row, color);
        if (inference_finish(from))
            return true;
    }
    return false;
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
