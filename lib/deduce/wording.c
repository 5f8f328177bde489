/* Joins the sentences of an argument, and words the inferences that use no single row. */
#include "deduce/wording.h"

#include <strings.h>

#include "text/write.h"

void say_amount(struct speaker *speaker, int amount, const char *noun)
{
    const char *ending = plural_ending(noun);
    say(speaker->prose, "%s %s%s", number_word(amount), noun, amount > 1 ? ending : "");
}

void say_count(struct speaker *speaker, int amount, enum count_kind kind)
{
    say_amount(speaker, amount, kind == COUNT_BLACKS ? speaker->black : "match");
}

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

struct fact_list inference_grounds(const struct inference *inference)
{
    struct fact_list grounds = inference->premises;
    grounds.count -= inference->clash && inference->results.count > 0;
    return grounds;
}

bool speaker_said(const struct speaker *speaker, struct fact fact)
{
    for (int i = 0; i < speaker->recent.count; i++)
        if (fact_implies(speaker->recent.at[i], fact))
            return true;
    return false;
}

bool say_reminder(struct speaker *speaker, const struct fact_list *facts, const char *after)
{
    struct fact_list older = {0};
    for (int i = 0; i < facts->count; i++)
        if (!speaker_said(speaker, facts->at[i]))
            fact_list_add(&older, facts->at[i]);
    if (older.count == 0)
        return false;

    say_facts(speaker->prose, &older);
    say(speaker->prose, "%s", after);
    for (int i = 0; i < older.count; i++)
        fact_list_add(&speaker->recent, older.at[i]);
    return true;
}

static void say_last_place(struct speaker *speaker, const struct inference *inference)
{
    const struct fact_list count = {1, {inference->premises.at[0]}};
    if (!say_reminder(speaker, &count, " and"))
        say_color(speaker->prose, count.at[0].color);
    say(speaker->prose, " has nowhere else to go, so it is ");
    say_places(speaker->prose, fact_list_pegs(&inference->results), "and");
}

static void say_used_up(struct speaker *speaker, const struct inference *inference)
{
    const struct fact most = inference->premises.at[0];
    say(speaker->prose, most.number == 1 ? "there can be only " : "there can be no more than ");
    say_pegs(speaker->prose, "one", most.number, most.color);
    struct fact_list placed = {0};
    for (int i = 1; i < inference->premises.count; i++)
        fact_list_add(&placed, inference->premises.at[i]);
    if (!speaker_said(speaker, placed.at[0]) || placed.count > 1) {
        say(speaker->prose, ", in ");
        say_places(speaker->prose, fact_list_pegs(&placed), "and");
        say(speaker->prose, " place");
    }
}

static void say_from_notes(struct speaker *speaker, const struct inference *inference)
{
    struct prose *prose = speaker->prose;
    const struct fact result = inference->results.at[0];
    const struct fact_list grounds = inference_grounds(inference);
    switch (inference->reason) {
    case REASON_LAST_COLOR:
        say(prose, "only ");
        say_color(prose, result.color);
        say(prose, " is left for the ");
        say_places(prose, fact_list_pegs(&inference->results), "and");
        say(prose, " place%s", plural(inference->results.count));
        return;
    case REASON_NO_COLOR:
        say(prose, "that leaves no colour for the %s place", place_word(inference->amount));
        return;
    case REASON_LAST_PLACE:
        say_last_place(speaker, inference);
        return;
    case REASON_PLACED:
        say(prose, "that makes ");
        say_pegs(prose, "one", result.number, result.color);
        return;
    case REASON_USED_UP:
        say_used_up(speaker, inference);
        break;
    case REASON_FEW_PLACES:
        say(prose, "%s%s place%s left for ", result.number > 0 ? "only " : "",
            number_word(result.number), result.number > 1 ? "s are" : " is");
        say_colors(prose, fact_list_colors(&inference->results), "or");
        if (result.number == 0 && !inference->clash)
            say(prose, inference->results.count > 1 ? ", so they are out" : ", so it is out");
        return;
    case REASON_FULL:
        say(prose, say_reminder(speaker, &grounds, ", which ") ? "" : "that ");
        if (inference->amount < 0) {
            say(prose, "takes more than %s pegs", number_word(speaker->rules->pegs));
            return;
        }
        if (inference->amount == 0)
            say(prose, "accounts for all %s pegs", number_word(speaker->rules->pegs));
        else
            say(prose, "leaves only %s peg%s open", number_word(inference->amount),
                plural(inference->amount));
        break;
    default:
        say(prose, "the colours other than ");
        say_color(prose, result.color);
        say(prose, " can fill only %s place%s", number_word(inference->amount),
            plural(inference->amount));
    }
    say(prose, ", so ");
    say_facts(prose, &inference->results);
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

/* "Only 1234 and 1243 fit row 1, and they would give row 2 at least two blacks, not one". */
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
    say(prose, named ? "only " : "%u codes", cases->count);
    say_codes(prose, cases->codes, named ? (int)cases->count : 0);
    if (cases->fitted.count > 0) {
        say(prose, " still fit%s ", verb);
        say_rows(prose, &cases->fitted);
    }
    if (cases->with_matches) {
        say(prose, " %s give%s row %d its ", cases->fitted.count > 0 ? "and" : "still", verb,
            cases->row + 1);
        say_count(speaker, count_terms(speaker->rules, turn, COUNT_MATCHES).total, COUNT_MATCHES);
    } else if (cases->fitted.count == 0) {
        say(prose, " remain%s", verb);
    }
    if (speaker->rules->scoring == SCORING_MARKS) {
        say(prose, ", and %s give row %d its marks",
            cases->count == 1 ? "it does not" : "they do not", cases->row + 1);
        return;
    }
    const int total = count_terms(speaker->rules, turn, cases->missed).total;
    if (cases->least < total && cases->most > total) {
        say(prose, ", and %s would give row %d exactly ",
            cases->count == 2 ? "neither" : "none of them", cases->row + 1);
        say_count(speaker, total, cases->missed);
        return;
    }
    say(prose, ", and %s would give row %d ", cases->count == 1 ? "it" : "each", cases->row + 1);
    if (cases->least < cases->most)
        say(prose, cases->least > total ? "at least " : "at most ");
    say_count(speaker, cases->least > total ? cases->least : cases->most, cases->missed);
    say(prose, ", but it has %s", total > 0 ? number_word(total) : "none");
}

/* What a list happens to lack is too much to say, and has no reason but the list. */
static void say_rest(struct prose *prose, const struct step *step,
                     const struct inference *inference)
{
    const bool listed = prose->rules->secrets.count > 0;
    say(prose, "trying the other %s against ", listed ? "codes of the list" : "cases");
    say_rows(prose, &step->turns);
    if (listed && inference->results.count > MAX_NAMED_CODES) {
        say(prose, " rules out more");
    } else {
        say(prose, " likewise shows that ");
        say_facts(prose, &inference->results);
    }
}

static bool has_name(const struct rules *rules, const char *name)
{
    for (int color = 0; rules->named && color < rules->colors; color++)
        if (strcasecmp(rules->names[color], name) == 0)
            return true;
    return false;
}

static void say_inference(struct speaker *speaker, const struct inference *inference)
{
    if (inference->row_count > 0)
        say_row_inference(speaker, inference);
    else
        say_from_notes(speaker, inference);
    if (inference->clash && inference->results.count > 0) {
        say(speaker->prose, ", yet ");
        say_facts(speaker->prose,
                  &(struct fact_list){1, {inference->premises.at[inference->premises.count - 1]}});
    }
}

/* Counting the pegs that are already placed goes without saying. */
static bool is_silent(const struct inference *inference)
{
    return !inference->clash &&
           (inference->reason == REASON_PLACED ||
            (inference->reason == REASON_FEW_PLACES && inference->results.at[0].number > 0));
}

/* Whether two inferences in a row differ only in their colours, and so can share a sentence. */
static bool are_alike(const struct turn *turns, const struct inference *a,
                      const struct inference *b)
{
    if (a->reason != b->reason || a->clash || b->clash ||
        a->premises.count + b->premises.count > MAX_LISTED_FACTS ||
        a->results.count + b->results.count > MAX_LISTED_FACTS)
        return false;
    if (a->reason == REASON_FEW_PLACES)
        return fact_is_absence(b->results.at[0]);
    return a->reason == REASON_NO_WHITE && (a->premises.count > 0) == (b->premises.count > 0) &&
           a->rows[0] == b->rows[0] && score_whites(turns[a->rows[0]].score) == 0 &&
           a->results.at[0].kind == FACT_NOT && b->results.at[0].kind == FACT_NOT;
}

static void merge(struct inference *into, const struct inference *other)
{
    for (int i = 0; i < other->premises.count; i++)
        fact_list_add(&into->premises, other->premises.at[i]);
    for (int i = 0; i < other->results.count; i++)
        fact_list_add(&into->results, other->results.at[i]);
}

void say_argument(struct prose *prose, const struct turn *turns, const struct step *step,
                  const struct argument *argument)
{
    const struct rules *rules = prose->rules;
    const bool ambiguous = has_name(rules, "black") || has_name(rules, "white");
    struct speaker speaker = {prose,
                              rules,
                              turns,
                              .row = -1,
                              .black = ambiguous ? "exact match" : "black",
                              .white = ambiguous ? "near match" : "white"};
    int outside = -1; /* how many facts were recent before the last supposition */
    for (int i = 0; i < argument->count; i++) {
        struct inference merged = argument->at[i];
        const struct inference *inference = &merged;
        if (is_silent(inference))
            continue;
        while (i + 1 < argument->count && are_alike(turns, inference, &argument->at[i + 1]))
            merge(&merged, &argument->at[++i]);
        if (inference->reason == REASON_SUPPOSE) {
            say(prose, outside < 0 ? "suppose " : "now suppose ");
            say_facts(prose, &inference->results);
            outside = speaker.recent.count;
        } else if (inference->reason == REASON_REFUTED) {
            say(prose, "so ");
            say_facts(prose, &inference->results);
            speaker.recent.count = outside;
            if (step->turns.count > 1)
                speaker.row = -1;
        } else if (inference->reason == REASON_CASES) {
            say_cases(&speaker, &argument->cases[inference->amount]);
        } else if (inference->reason == REASON_REST) {
            say_rest(prose, step, inference);
        } else {
            say_inference(&speaker, inference);
        }
        say_stop(prose);
        for (int j = 0; j < inference->results.count; j++)
            fact_list_add(&speaker.recent, inference->results.at[j]);
    }
}
