/* The rules that use one row: its counts, its matches and its marks. */
#include "base/minmax.h"
#include "deduce/inference.h"

/* Recalls the terms that the notes have, or those that they deny. */
static void recall_terms(const struct inferring *from, const struct count_terms *terms,
                         bool true_ones, int except_color)
{
    for (int peg = 0; peg < from->rules->pegs; peg++) {
        const struct fact fact = true_ones ? terms->at[peg] : fact_opposite(terms->at[peg]);
        if (fact.color != except_color && notes_have(from->notes, fact))
            inference_recall(from, fact);
    }
}

/* Matches that are all blacks, or all whites, are called that. */
static void name_matches(const struct inferring *from, int row)
{
    const struct score score = from->turns[row].score;
    if (scores_count_whites(from->rules) && score_whites(score) == 0)
        from->found->noun = "black";
    else if (scores_count_whites(from->rules) && score_blacks(score) == 0 &&
             from->found->counted == COUNT_MATCHES)
        from->found->noun = "white";
}

static void say_settled_count(const struct inferring *from, int row, int total)
{
    const bool blacks = from->found->counted == COUNT_BLACKS;
    const bool nothing =
        scores_count_matches(from->rules) && score_matches(from->turns[row].score) == 0;
    name_matches(from, row);
    if (total == 0) {
        inference_say(from, nothing ? "{row} scored nothing" : "{row} has {N black}", 0);
        inference_say(from, ", so {results}", 0);
    } else if (from->found->reason == REASON_ACCOUNTED) {
        inference_say(from, "{score}{which} account{s|} for {share}, so {results}", total);
    } else if (total == from->rules->pegs) {
        inference_say(from,
                      blacks ? "every {one peg} of {row} is in the right place, so {results}"
                             : "every {one peg} of {row} scored, so {results}",
                      0);
    } else {
        inference_say(from,
                      blacks ? "{score}{so}{share} must be {placed terms}"
                             : "{score}{so}{share} must be {terms}",
                      total);
    }
}

/* If known terms make up the count, the others are false. If only enough are left, all of those
 * are true. */
bool infer_from_count(const struct inferring *from, int row, enum count_kind kind)
{
    const int pegs = from->rules->pegs;
    const struct count_terms terms = count_terms(from, row, kind);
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
    const enum reason reason = enough  ? clash ? REASON_EXCESS : REASON_ACCOUNTED
                               : clash ? REASON_SHORTFALL
                                       : REASON_NEEDED;
    struct inference *found = inference_start(from, reason, kind, row, -1);
    found->clash = clash;
    recall_terms(from, &terms, enough, -1);
    for (const struct fact *term = terms.at; term < terms.at + pegs; term++) {
        if (notes_deny(from->notes, *term))
            continue;
        if (!enough || notes_have(from->notes, *term))
            fact_list_add(&found->terms, *term);
        if (!notes_have(from->notes, *term))
            inference_conclude(from, enough ? fact_opposite(*term) : *term);
    }
    if (clash) {
        inference_say(from, "{so}", 0);
        inference_say_count(from, enough ? known : possible, terms.total);
    } else {
        say_settled_count(from, row, terms.total);
    }
    return inference_finish(from);
}

/* A colour that the row repeats must make up what the others cannot score, and no more. */
bool infer_from_repeats(const struct inferring *from, int row)
{
    const int pegs = from->rules->pegs;
    const struct count_terms terms = count_terms(from, row, COUNT_MATCHES);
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
            inference_start(from, REASON_TOO_LOW, COUNT_MATCHES, row, -1);
            recall_terms(from, &terms, false, color);
            inference_conclude(from, fact_of(FACT_AT_LEAST, color, terms.total - possible));
            inference_say(from, "{score}{and}without its {subject} {row} could get ", 2);
            inference_say(from, possible > 0 ? "only {N match}" : "no match", possible);
            inference_say(from, ", so {results}", 0);
            return inference_finish(from);
        }
        if (terms.total - known <
            min(peg_count(pegs_guessed(from, row, color)), from->notes->most[color])) {
            inference_start(from, REASON_TOO_HIGH, COUNT_MATCHES, row, -1);
            recall_terms(from, &terms, true, color);
            inference_conclude(from, fact_of(FACT_AT_MOST, color, terms.total - known));
            inference_say(from, "{score}{and}{N subject} would give {row} too many matches",
                          terms.total - known + 1);
            inference_say(from, ", so {results}", 0);
            return inference_finish(from);
        }
    }
    return false;
}

/* A place that can only have colours that would be a new match takes the last match. */
bool infer_from_last_match(const struct inferring *from, int row)
{
    const struct rules *rules = from->rules;
    const struct count_terms terms = count_terms(from, row, COUNT_MATCHES);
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
        struct inference *found = inference_start(from, REASON_LAST_MATCH, COUNT_MATCHES, row, -1);
        found->colors = allowed;
        found->pegs = 1U << peg;
        recall_terms(from, &terms, true, -1);
        for (int color = 0; color < rules->colors; color++)
            if (!(allowed >> color & 1))
                inference_cite(from, fact_of(FACT_NOT, color, peg));
        for (int at = 0; at < rules->pegs; at++)
            if (!(allowed >> terms.at[at].color & 1) && !notes_have(from->notes, terms.at[at]))
                inference_conclude(from, fact_opposite(terms.at[at]));
        name_matches(from, row);
        inference_say(from, known > 0 ? "{score}{recalled}, and " : "{score}", 0);
        inference_say(from, "{places} place can only be {any colour}", 0);
        inference_say(from, ". That accounts for {share}, so {results}", terms.total);
        if (inference_finish(from))
            return true;
    }
    return false;
}

/* The most pegs that the colours of a row can have in a code that gives it its matches. */
static int most_filled(const struct inferring *from, int row, int matches)
{
    int filled[MAX_PEGS + 1] = {0}; /* by the colours so far, with at most so many matches */
    for (color_mask rest = colors_guessed(from, row); rest; rest &= rest - 1) {
        const int color = __builtin_ctzll(rest);
        const int times = peg_count(pegs_guessed(from, row, color));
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
    const uint8_t *most = from->notes->most;
    const int matches = score_matches(from->turns[row].score);
    const int filled = most_filled(from, row, matches);
    if (filled >= rules->pegs)
        return false;
    struct inference *found = inference_start(from, REASON_UNMATCHED, COUNT_MATCHES, row, -1);
    int spare = filled - rules->pegs;
    for (int color = 0; color < rules->colors; color++) {
        inference_cite(from, fact_of(FACT_AT_MOST, color, most[color]));
        if (most[color] > 0 && !pegs_guessed(from, row, color)) {
            inference_recall(from, fact_of(FACT_AT_MOST, color, most[color]));
            found->colors |= color_bit(color);
            spare += most[color];
        }
    }
    found->clash = spare < 0;
    for (int color = 0; color < rules->colors; color++)
        if (found->colors >> color & 1 && most[color] > spare)
            inference_conclude(from, fact_of(FACT_AT_LEAST, color, most[color] - spare));

    inference_say(from, "{row} has {N match}, ", matches);
    inference_say(from, "so its {colour} ", 2);
    inference_say(from, "can fill at most {N place}. ", filled);
    inference_say(from,
                  found->colors == 0 ? "nothing is left for the rest"
                  : spare < 0        ? "the rest must be {any colour}, but {recalled}"
                  : found->recalled.count > 1
                      ? "the rest must be {any colour}, and {recalled}, so {results}"
                      : "the rest must be {any colour}, so {results}",
                  0);
    return inference_finish(from);
}

static void conclude_mark(const struct inferring *from, const struct turn *turn, int peg)
{
    const int color = turn->guess.peg[peg];
    const enum mark mark = score_mark(from->rules, turn->score, peg);
    int marked = 0;
    int rank = 0; /* among the pegs of its colour, the better marks first */
    for (int other = 0; other < from->rules->pegs; other++) {
        const enum mark given = score_mark(from->rules, turn->score, other);
        marked += turn->guess.peg[other] == color && given != MARK_NEITHER;
        rank += turn->guess.peg[other] == color && (given == mark ? other <= peg : given > mark);
    }
    fact_list_add(&from->found->terms, fact_of(FACT_AT_LEAST, color, rank));
    if (mark != MARK_RIGHT)
        inference_conclude(
            from, fact_of(mark == MARK_ELSEWHERE ? FACT_AT_LEAST : FACT_AT_MOST, color, marked));
    inference_conclude(from, fact_of(mark == MARK_RIGHT ? FACT_FIXED : FACT_NOT, color, peg));
}

bool infer_from_marks(const struct inferring *from, int row)
{
    static const char *const sentences[MARK_COUNT] = {
        [MARK_RIGHT] = "{row} shows that {results}",
        [MARK_ELSEWHERE] = "{row} marks {telling terms} as misplaced, so {results}",
        [MARK_NEITHER] = "{row} leaves {telling terms} unmarked, so {results}",
    };
    const struct turn *turn = &from->turns[row];
    for (int mark = MARK_RIGHT; mark >= MARK_NEITHER; mark--) {
        inference_start(from, REASON_MARK, COUNT_MATCHES, row, -1);
        for (int peg = 0; peg < from->rules->pegs; peg++)
            if ((int)score_mark(from->rules, turn->score, peg) == mark)
                conclude_mark(from, turn, peg);
        const struct fact_list *results = &from->found->results;
        bool all_out = mark == MARK_NEITHER && !from->found->clash;
        for (int i = 0; i < results->count; i++)
            all_out &= fact_list_has(results, fact_of(FACT_AT_MOST, results->at[i].color, 0));
        inference_say(from, all_out ? "{row} rules out {subjects}" : sentences[mark], 0);
        if (inference_finish(from))
            return true;
    }
    return false;
}
