/* Joins the sentences of an argument, and words its suppositions and cases. */
#include "deduce/wording.h"

#include <strings.h>

#include "deduce/sentences.h"
#include "text/write.h"

void say_codes(struct prose *prose, const struct code *codes, int count)
{
    for (int i = 0; i < count; i++) {
        say_separator(prose, i, count, "and");
        /* The commas between names would be lost among those of the list. */
        struct formatted code = format_code(prose->rules, codes[i]);
        for (char *comma = code.text; (comma = strchr(comma, ','));)
            *comma = '-';
        say(prose, "%s", code.text);
    }
}

static bool has_late_mark(const struct rules *rules, const struct turn *turn)
{
    color_mask unmarked = 0;
    for (int peg = 0; peg < rules->pegs; peg++) {
        const enum mark mark = score_mark(rules, turn->score, peg);
        if (mark == MARK_ELSEWHERE && unmarked & color_bit(turn->guess.peg[peg]))
            return true;
        if (mark == MARK_NEITHER)
            unmarked |= color_bit(turn->guess.peg[peg]);
    }
    return false;
}

/* "Then only 1234 and 1243 fit row 1, but each would give row 2 two blacks, not one". */
static void say_cases(struct speaker *speaker, const struct cases *cases)
{
    struct prose *prose = speaker->prose;
    if (cases->row < 0) {
        say(prose, "then no code can be made of what is left");
        return;
    }
    const struct turn *turn = &speaker->turns[cases->row];
    if (has_late_mark(speaker->rules, turn)) {
        say(prose,
            "row %d marks a repeated colour as misplaced after leaving it unmarked, but such marks "
            "are given from the left",
            cases->row + 1);
        return;
    }
    const bool named = cases->count <= MAX_NAMED_CODES;
    const char *verb = cases->count == 1 ? "s" : "";
    say(prose, "%s", speaker->last ? "then " : "");
    say(prose, named ? "only " : "%u codes", cases->count);
    say_codes(prose, cases->codes, named ? (int)cases->count : 0);
    if (cases->fitted.count > 0) {
        say(prose, " fit%s ", verb);
        say_rows(prose, &cases->fitted);
    }
    if (cases->with_matches) {
        say(prose, "%s give%s ", cases->fitted.count > 0 ? " and" : "", verb);
        say_row(speaker, cases->row);
        say(prose, " its ");
        say_count(speaker, speaker_total(speaker, cases->row, COUNT_MATCHES), COUNT_MATCHES);
    } else if (cases->fitted.count == 0) {
        say(prose, " remain%s", verb);
    }
    const int total = speaker_total(speaker, cases->row, cases->missed);
    const bool marks = scores_are_marks(speaker->rules);
    const bool either_side = marks || (cases->least < total && cases->most > total);
    if (cases->with_matches) {
        say(prose, ", but %swith", either_side ? "none " : "");
    } else {
        const char *one = marks ? "it would not" : "it would";
        const char *none = cases->count == 2 ? "neither would" : "none would";
        say(prose, ", but %s give ", cases->count == 1 ? one : either_side ? none : "each would");
        say_row(speaker, cases->row);
    }
    if (marks) {
        say(prose, " its marks");
    } else if (either_side) {
        say(prose, " exactly ");
        say_count(speaker, total, cases->missed);
    } else {
        say(prose, " too %s %s%s", cases->least > total ? "many" : "few",
            cases->missed == COUNT_BLACKS ? speaker->black : "match",
            plural_ending(cases->missed == COUNT_BLACKS ? speaker->black : "match"));
    }
}

/* A few codes are named, and then show the lesser facts by themselves. What a list happens to lack
 * is too much to say, and has no reason but the list. */
static void say_rest(struct prose *prose, const struct step *step, const struct few_codes *fitting,
                     const struct fact_list *facts)
{
    const bool listed = prose->rules->secrets.count > 0;
    if (!listed && fitting->count <= MAX_NAMED_CODES) {
        say(prose, "now only ");
        say_codes(prose, fitting->at, (int)fitting->count);
        say(prose, fitting->count == 1 ? " fits " : " fit ");
        say_rows(prose, &step->turns);
        struct fact_list chief = {0};
        for (int i = 0; fitting->count > 1 && i < facts->count; i++)
            if (fact_is_positive(facts->at[i]) || fact_is_absence(facts->at[i]))
                fact_list_add(&chief, facts->at[i]);
        say(prose, "%s", chief.count > 0 ? ", so " : "");
        say_facts(prose, &chief);
        return;
    }
    say(prose, "trying %s against ", listed ? "the list" : "more cases");
    say_rows(prose, &step->turns);
    if (listed && facts->count > MAX_NAMED_CODES) {
        say(prose, " rules out more");
    } else {
        say(prose, " shows that ");
        say_facts(prose, facts);
    }
}

static bool has_name(const struct rules *rules, const char *name)
{
    for (int color = 0; rules->named && color < rules->colors; color++)
        if (strcasecmp(rules->names[color], name) == 0)
            return true;
    return false;
}

static say_reason *const sentences[REASON_SUPPOSE] = {
    [REASON_ACCOUNTED] = say_accounted,
    [REASON_NEEDED] = say_needed,
    [REASON_TOO_HIGH] = say_too_high,
    [REASON_TOO_LOW] = say_too_low,
    [REASON_EXCESS] = say_count_clash,
    [REASON_SHORTFALL] = say_count_clash,
    [REASON_SURE_BLACKS] = say_sure_blacks,
    [REASON_FEW_BLACKS] = say_few_blacks,
    [REASON_BLACK_GAP] = say_black_gap,
    [REASON_LAST_MATCH] = say_last_match,
    [REASON_UNMATCHED] = say_unmatched,
    [REASON_NO_WHITE] = say_no_white,
    [REASON_EXTRA_WHITES] = say_count_clash,
    [REASON_WHITES_NEEDED] = say_whites_needed,
    [REASON_ROOM] = say_room,
    [REASON_COVERED] = say_covered,
    [REASON_DIFFERENCE] = say_difference,
    [REASON_MARK] = say_marks,
    [REASON_PLACED] = say_placed,
    [REASON_USED_UP] = say_used_up,
    [REASON_LAST_COLOR] = say_last_color,
    [REASON_NO_COLOR] = say_no_color,
    [REASON_LAST_PLACE] = say_last_place,
    [REASON_FEW_PLACES] = say_few_places,
    [REASON_FULL] = say_full,
    [REASON_FILLER] = say_filler,
};

/* Whether the sentence of a clash ends in a result, and leaves unsaid what that clashes with. */
static bool needs_denial(const struct inference *inference)
{
    return inference->clash && inference->results.count > 0 &&
           inference->reason != REASON_FEW_PLACES &&
           !(inference->reason == REASON_NO_WHITE && inference->results.at[0].kind == FACT_NOT);
}

static void say_inference(struct speaker *speaker, const struct inference *inference)
{
    sentences[inference->reason](speaker, inference);
    if (needs_denial(inference)) {
        const struct fact_list denial = {1,
                                         {inference->premises.at[inference->premises.count - 1]}};
        say(speaker->prose, ", yet ");
        say_grounds(speaker, &denial);
    }
}

/* Counting the pegs and places of a colour goes without saying. */
static bool is_silent(const struct speaker *speaker, const struct inference *inference)
{
    if (inference->clash)
        return false;
    if (inference->reason == REASON_USED_UP)
        return speaker_said(speaker, inference->premises.at[0]);
    if (inference->reason == REASON_LAST_PLACE)
        return inference->supposed && inference->results.count == speaker->rules->pegs;
    return inference->reason == REASON_PLACED ||
           (inference->reason == REASON_FEW_PLACES && inference->results.at[0].number > 0);
}

/* A supposition that gives a row the wrong count at once takes one sentence: "4 is not first, or
 * row 3 would get two blacks, not one". Returns its last inference, or NULL if it is longer. */
static const struct inference *say_short_refutation(struct speaker *speaker,
                                                    const struct inference *supposition)
{
    const struct inference *clash = supposition + 1;
    if (clash->reason != REASON_EXCESS && clash->reason != REASON_SHORTFALL &&
        clash->reason != REASON_EXTRA_WHITES)
        return NULL;
    struct fact_list grounds = {0};
    for (int i = 0; i < clash->premises.count; i++)
        if (!fact_implies(supposition->results.at[0], clash->premises.at[i]))
            fact_list_add(&grounds, clash->premises.at[i]);
    say_reminder(speaker, &grounds, ", so ");
    say_facts(speaker->prose, &clash[1].results);
    say(speaker->prose, ", or ");
    say_wrong_count(speaker, clash);
    return clash + 1;
}

/* Gives only the results of a run of repeated suppositions. Returns its last inference. */
static const struct inference *say_repeated(struct speaker *speaker, const struct inference *at,
                                            const struct inference *end)
{
    struct fact_list results = {0};
    for (; at < end && (at->repeated || at->reason == REASON_REFUTED); at++)
        if (at->reason == REASON_REFUTED)
            fact_list_add_all(&results, &at->results);
    say(speaker->prose, "in the same way, ");
    say_facts(speaker->prose, &results);
    fact_list_add_all(&speaker->said, &results);
    return at - 1;
}

void say_argument(struct prose *prose, const struct background *background, const struct step *step,
                  const struct argument *argument)
{
    const bool ambiguous = has_name(prose->rules, "black") || has_name(prose->rules, "white");
    struct speaker speaker = {.prose = prose,
                              .rules = prose->rules,
                              .turns = background->turns,
                              .notes = background->notes,
                              .bound_sources = background->bound_sources,
                              .black = ambiguous ? "exact match" : "black",
                              .white = ambiguous ? "near match" : "white",
                              .one_row = step->turns.count == 1 && !scores_are_marks(prose->rules)};
    int outside = -1; /* how many facts had been said before the last supposition */
    for (const struct inference *at = argument->at; at < argument->at + argument->count; at++) {
        if (is_silent(&speaker, at)) {
            if (at->reason == REASON_USED_UP || at->reason == REASON_LAST_PLACE)
                fact_list_add_all(&speaker.said, &at->results);
            continue;
        }
        if (at->repeated) {
            at = say_repeated(&speaker, at, argument->at + argument->count);
        } else if (at->reason == REASON_SUPPOSE) {
            say_score(&speaker, step->turns.at[0]);
            const struct inference *end = say_short_refutation(&speaker, at);
            if (end) {
                at = end;
            } else {
                say(prose, outside < 0 ? "suppose " : "now suppose ");
                say_facts(prose, &at->results);
                outside = speaker.said.count;
            }
        } else if (at->reason == REASON_REFUTED) {
            say(prose, "so ");
            say_facts(prose, &at->results);
            speaker.said.count = outside;
        } else if (at->reason == REASON_CASES) {
            say_cases(&speaker, &argument->cases);
        } else if (at->reason == REASON_REST) {
            say_rest(prose, step, &argument->fitting, &at->results);
        } else {
            say_inference(&speaker, at);
        }
        say_stop(prose);
        fact_list_add_all(&speaker.said, &at->results);
        speaker.last = at;
    }
}
