/* Joins the sentences of an argument, and words its suppositions and cases. */
#include "deduce/sentences.h"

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

/* "only 1234 and 1243 fit row 1", or "24 codes remain". */
static void say_fitting(struct prose *prose, const struct few_codes *codes,
                        const struct turn_list *rows)
{
    if (codes->count <= MAX_NAMED_CODES) {
        say(prose, "only ");
        say_codes(prose, codes);
    } else {
        say(prose, "%u %s", codes->count, symbols_are_letters(prose->rules) ? "words" : "codes");
    }
    say(prose, " %s%s", rows->count > 0 ? "fit" : "remain", codes->count == 1 ? "s" : "");
    if (rows->count > 0) {
        say(prose, " ");
        say_rows(prose, rows);
    }
}

static void say_cases(struct sentence_writer *writer, const struct cases *cases)
{
    struct prose *prose = writer->prose;
    const uint32_t count = cases->codes.count;
    if (cases->row < 0) {
        say(prose, "then no code can be made of what is left");
    } else if (has_late_mark(prose->rules, &writer->turns[cases->row])) {
        say_row(writer, cases->row);
        say(prose, " marks a repeat as misplaced after leaving the first unmarked, but such marks "
                   "are given from the left");
    } else {
        say(prose, "%s", prose->length > 0 ? "then " : "");
        say_fitting(prose, &cases->codes, &cases->fitted);
        say(prose, ", but %s give ",
            count == 1   ? "it would not"
            : count == 2 ? "neither would"
                         : "none would");
        say_row(writer, cases->row);
        say(prose, " its score");
    }
}

/* A few codes are named, and then show the lesser facts by themselves. What a list happens to lack
 * is too much to say, and has no reason but the list. */
static void say_rest(struct prose *prose, const struct step *step, const struct few_codes *fitting,
                     const struct fact_list *facts)
{
    const bool listed = rules_have_list(prose->rules);
    if (!listed && fitting->count <= MAX_NAMED_CODES) {
        say(prose, "now ");
        say_fitting(prose, fitting, &step->turns);
        struct fact_list chief = {0};
        for (int i = 0; fitting->count > 1 && i < facts->count; i++)
            if (fact_is_positive(facts->at[i]) || fact_is_absence(facts->at[i]))
                fact_list_add(&chief, facts->at[i]);
        say(prose, "%s", chief.count > 0 ? ", so " : "");
        say_facts(prose, &chief, NULL);
        return;
    }
    say(prose, "trying %s against ", listed ? "the list" : "more cases");
    say_rows(prose, &step->turns);
    if (listed && facts->count > MAX_NAMED_CODES) {
        say(prose, " rules out more");
    } else {
        say(prose, " shows that ");
        say_facts(prose, facts, NULL);
    }
}

/* A supposition that gives a row the wrong count at once takes one sentence: "4 is not first, or
 * row 3 would get two blacks, not one". False if it takes more. */
static bool say_short_refutation(struct sentence_writer *writer,
                                 const struct inference *supposition)
{
    const struct inference *clash = supposition + 1;
    if (clash->reason != REASON_EXCESS && clash->reason != REASON_SHORTFALL &&
        clash->reason != REASON_EXTRA_WHITES)
        return false;
    struct fact_list grounds = {0};
    for (int i = 0; i < clash->premises.count; i++)
        if (!fact_implies(supposition->results.at[0], clash->premises.at[i]))
            fact_list_add(&grounds, clash->premises.at[i]);
    say_reminder(writer, &grounds, ", so ", "");
    say_facts(writer->prose, &clash[1].results, NULL);
    say(writer->prose, ", or ");
    say_phrases(writer, clash, 1);
    return true;
}

/* Gives only the results of a run of repeated suppositions. Returns its last inference. */
static const struct inference *say_repeated(struct sentence_writer *writer,
                                            const struct inference *at, const struct inference *end)
{
    struct fact_list results = {0};
    for (; at < end && (at->repeated || at->reason == REASON_REFUTED); at++)
        if (at->reason == REASON_REFUTED)
            fact_list_add_all(&results, &at->results);
    say(writer->prose, "in the same way, ");
    say_facts(writer->prose, &results, NULL);
    fact_list_add_all(&writer->said, &results);
    return at - 1;
}

void say_argument(struct prose *prose, const struct turn *turns, const struct bound_source *sources,
                  const struct step *step, const struct argument *argument)
{
    struct sentence_writer writer = {
        .prose = prose, .turns = turns, .sources = sources, .one_row = step->turns.count == 1};
    const struct inference *last = NULL, *end = argument->at + argument->count;
    int outside = -1; /* how many facts had been said before the last supposition */
    for (const struct inference *at = argument->at; at < end; at++) {
        const size_t length = prose->length;
        if (at->repeated) {
            at = say_repeated(&writer, at, end);
        } else if (at->reason == REASON_SUPPOSE) {
            say_score(&writer, step->turns.at[0]);
            if (say_short_refutation(&writer, at)) {
                at += 2;
            } else {
                say(prose, outside < 0 ? "suppose " : "now suppose ");
                say_facts(prose, &at->results, NULL);
                outside = writer.said.count;
            }
        } else if (at->reason == REASON_REFUTED) {
            say(prose, "so ");
            say_facts(prose, &at->results, NULL);
            writer.said.count = outside;
        } else if (at->reason == REASON_CASES) {
            say_cases(&writer, &argument->cases);
        } else if (at->reason == REASON_REST) {
            say_rest(prose, step, &argument->fitting, &at->results);
        } else if (at->phrase_count == 0) {
            continue;
        } else if (at->reason != REASON_USED_UP ||
                   !fact_list_implies(&writer.said, at->premises.at[0])) {
            say_inference(&writer, at, last);
        }
        fact_list_add_all(&writer.said, &at->results);
        if (prose->length > length) {
            say(prose, ". ");
            last = at;
        }
    }
}
