/* The phrases of the rules have these fields:
 *
 *   {row} {other row} {rows}  the inference's rows
 *   {score}                   "Row 2 has one black. ", if that would open a step of one row
 *   {N} {times}               the phrase's number, as "two" or as "twice"
 *   {N noun} {noun}           a noun in that number, with the number or without; {one noun} is
 *                             singular. The noun "count" is the inference's, and "subject" is the
 *                             colour of its first result.
 *   {share}                   "row 2's two whites", or "the whites" after the score
 *   {is|are}                  the word that agrees with the last number or list
 *   {recalled} {others}       the premises that are recalled, and the rest of them
 *   {so} {and}                those recalled that need a reminder, joined to what follows
 *   {which}                   the same as the subject of a verb
 *   {results}                 the results; {subjects} and {result places} are what they are about
 *
 * say_list() has the lists that a rule names. */
#include "deduce/phrases.h"
#include "text/notation.h"

/* Remembers what the text of a step has said, so that its sentences need not say it again. */
struct sentence_writer {
    struct prose *prose;
    const struct turn *turns;
    const struct bound_source *sources;
    const struct inference *inference; /* being worded */
    struct fact_list said;             /* facts that need no reminder */
    bool one_row;                      /* the step has no other row */
    bool named, scored;                /* that row's number, and its score, have been said */
};

/* Those of the facts that need a reminder. */
static struct fact_list unsaid(const struct sentence_writer *writer, const struct fact_list *facts)
{
    struct fact_list older = {0};
    for (int i = 0; i < facts->count; i++)
        if (!fact_list_implies(&writer->said, facts->at[i]))
            fact_list_add(&older, facts->at[i]);
    return older;
}

static void say_known(struct sentence_writer *writer, const struct fact_list *facts)
{
    say_facts(writer->prose, facts, unsaid(writer, facts).count > 0 ? writer->sources : NULL);
    fact_list_add_all(&writer->said, facts);
}

/* Says those of the facts that need a reminder and then `after`, or else `instead`. */
static void say_reminder(struct sentence_writer *writer, const struct fact_list *facts,
                         const char *after, const char *instead)
{
    const struct fact_list older = unsaid(writer, facts);
    say_known(writer, &older);
    say(writer->prose, "%s", older.count > 0 ? after : writer->prose->length > 0 ? instead : "");
}

/* Words have letters, and blacks and whites go by other names if colours have those. */
static void say_word(struct sentence_writer *writer, const char *noun, bool several)
{
    const struct rules *rules = writer->prose->rules;
    const bool taken = color_from_text(rules, text_of("black")) >= 0 ||
                       color_from_text(rules, text_of("white")) >= 0;
    if (strcmp(noun, "count") == 0)
        noun = writer->inference->noun;
    if (strcmp(noun, "subject") == 0)
        say_color(writer->prose, writer->inference->results.at[0].color, several);
    else if (symbols_are_letters(rules) &&
             (strcmp(noun, "colour") == 0 || strcmp(noun, "peg") == 0))
        say_noun(writer->prose, "letter", several);
    else if (taken && (strcmp(noun, "black") == 0 || strcmp(noun, "white") == 0))
        say_noun(writer->prose, noun[0] == 'b' ? "exact match" : "near match", several);
    else
        say_noun(writer->prose, noun, several);
}

static void say_amount(struct sentence_writer *writer, int amount, const char *noun)
{
    say(writer->prose, "%s ", number_word(amount));
    say_word(writer, noun, amount > 1);
}

static void say_row(struct sentence_writer *writer, int row)
{
    if (writer->named)
        say(writer->prose, "the row");
    else
        say(writer->prose, "row %d", row + 1);
    writer->named = writer->one_row;
}

static void say_score(struct sentence_writer *writer, int row)
{
    const struct rules *rules = writer->prose->rules;
    if (!writer->one_row || writer->prose->length > 0 || scores_are_marks(rules))
        return;
    const int blacks = score_blacks(writer->turns[row].score);
    const int whites = score_whites(writer->turns[row].score);
    writer->scored = true;
    say_row(writer, row);
    say(writer->prose, " has ");
    if (scores_count_blacks(rules) && (blacks > 0 || whites == 0)) {
        say_amount(writer, blacks, "black");
        say(writer->prose, "%s", whites > 0 ? " and " : "");
    }
    if (!scores_count_blacks(rules))
        say_amount(writer, blacks + whites, "match");
    else if (whites > 0)
        say_amount(writer, whites, "white");
    say(writer->prose, ". ");
}

static void say_share(struct sentence_writer *writer, int amount)
{
    if (writer->scored) {
        say(writer->prose, "the ");
    } else {
        say_row(writer, writer->inference->rows[0]);
        say(writer->prose, "'s ");
    }
    if (amount == 1 || (writer->scored && strcmp(writer->inference->noun, "match") != 0))
        say_word(writer, "count", amount > 1);
    else
        say_amount(writer, amount, "count");
}

/* "6 is in, which", or if that has just been said, "the 6" or "that". */
static void say_which(struct sentence_writer *writer)
{
    const struct inference *inference = writer->inference;
    const bool fresh = unsaid(writer, &inference->recalled).count == 0;
    if (fresh && inference->terms.count > 0) {
        say_terms(writer->prose, &inference->terms, ~(color_mask)0);
        return;
    }
    if (!fresh)
        say_known(writer, &inference->recalled);
    say(writer->prose, fresh ? "that" : ", which");
    writer->prose->several = false;
}

static void say_others(struct sentence_writer *writer)
{
    const struct inference *inference = writer->inference;
    const int count = inference->premises.count - (inference->clash && inference->results.count);
    struct fact_list others = {0};
    for (int i = 0; i < count; i++)
        if (!fact_list_has(&inference->recalled, inference->premises.at[i]))
            fact_list_add(&others, inference->premises.at[i]);
    say_known(writer, &others);
}

/* "first must be 1 or 2 and third 3 or 4": at each place of the results, the rows' colours. */
static void say_choices(struct sentence_writer *writer)
{
    const int *rows = writer->inference->rows;
    unsigned pegs = fact_list_pegs(&writer->inference->results);
    for (int i = 0, count = peg_count(pegs); i < count; i++, pegs &= pegs - 1) {
        const int peg = __builtin_ctz(pegs);
        say_separator(writer->prose, i, count, "and");
        say_places(writer->prose, 1U << peg, "");
        say(writer->prose, i == 0 ? " must be " : " ");
        say_colors(writer->prose,
                   color_bit(writer->turns[rows[0]].guess.peg[peg]) |
                       color_bit(writer->turns[rows[1]].guess.peg[peg]),
                   "or");
    }
}

/* Where a misplaced peg of each of the inference's colours could go, which its terms give. */
static void say_misplaced(struct prose *prose, const struct inference *inference)
{
    const color_mask stuck = inference->colors & ~fact_list_colors(&inference->terms);
    for (color_mask rest = inference->colors & ~stuck; rest; rest &= rest - 1) {
        const struct fact_list own = fact_list_about(&inference->terms, rest & -rest);
        say(prose, "a misplaced ");
        say_color(prose, __builtin_ctzll(rest), false);
        say(prose, " could only go ");
        say_places(prose, fact_list_pegs(&own), "or");
        say(prose, "%s", stuck || rest & (rest - 1) ? ", and " : "");
    }
    if (stuck) {
        say(prose, "a misplaced ");
        say_colors(prose, stuck, "or");
        say(prose, " would have nowhere to go");
    }
}

/* "the 3 in first place and the 4 in third". */
static void say_placed(struct prose *prose, const struct fact_list *terms)
{
    for (int i = 0; i < terms->count; i++) {
        say_separator(prose, i, terms->count, "and");
        say(prose, "the ");
        say_color(prose, terms->at[i].color, false);
        say(prose, " in ");
        say_places(prose, 1U << terms->at[i].number, "");
        say(prose, "%s", i == 0 ? " place" : "");
    }
}

/* False if the field is not a list. */
static bool say_list(struct prose *prose, const struct inference *inference, const char *field)
{
    const color_mask subjects = fact_list_colors(&inference->results);
    if (strcmp(field, "results") == 0)
        say_facts(prose, &inference->results, NULL);
    else if (strcmp(field, "subjects") == 0 || strcmp(field, "any subject") == 0)
        say_colors(prose, subjects, field[0] == 'a' ? "or" : "and");
    else if (strcmp(field, "result places") == 0)
        say_places(prose, fact_list_pegs(&inference->results), "and");
    else if (strcmp(field, "places") == 0 || strcmp(field, "any place") == 0)
        say_places(prose, inference->pegs, field[0] == 'a' ? "or" : "and");
    else if (strcmp(field, "any colour") == 0)
        say_colors(prose, inference->colors, "or");
    else if (strcmp(field, "terms") == 0)
        say_terms(prose, &inference->terms, ~(color_mask)0);
    else if (strcmp(field, "telling terms") == 0)
        say_terms(prose, &inference->terms, subjects);
    else if (strcmp(field, "placed terms") == 0)
        say_placed(prose, &inference->terms);
    else if (strcmp(field, "other terms") == 0)
        say_terms(prose, &inference->other_terms, ~(color_mask)0);
    else if (strcmp(field, "misplaced") == 0)
        say_misplaced(prose, inference);
    else
        return false;
    return true;
}

static void say_field(struct sentence_writer *writer, const char *field, int number)
{
    struct prose *prose = writer->prose;
    const struct inference *inference = writer->inference;
    const char *bar = strchr(field, '|');
    if (bar)
        say(prose, "%.*s", prose->several ? -1 : (int)(bar - field),
            prose->several ? bar + 1 : field);
    else if (strcmp(field, "row") == 0 || strcmp(field, "other row") == 0)
        say_row(writer, inference->rows[field[0] == 'o']);
    else if (strcmp(field, "rows") == 0)
        say(prose, "rows %d and %d", inference->rows[0] + 1, inference->rows[1] + 1);
    else if (strcmp(field, "score") == 0)
        say_score(writer, inference->rows[0]);
    else if (strcmp(field, "N") == 0 || strcmp(field, "times") == 0)
        say(prose, "%s", field[0] == 'N' ? number_word(number) : times_word(number).text);
    else if (strcmp(field, "share") == 0)
        say_share(writer, number);
    else if (strcmp(field, "recalled") == 0)
        say_known(writer, &inference->recalled);
    else if (strcmp(field, "others") == 0)
        say_others(writer);
    else if (strcmp(field, "so") == 0)
        say_reminder(writer, &inference->recalled, ", so ", "then ");
    else if (strcmp(field, "and") == 0)
        say_reminder(writer, &inference->recalled, ", and ", "");
    else if (strcmp(field, "which") == 0)
        say_which(writer);
    else if (strcmp(field, "choices") == 0)
        say_choices(writer);
    else if (strncmp(field, "N ", strlen("N ")) == 0)
        say_amount(writer, number, field + strlen("N "));
    else if (strncmp(field, "one ", strlen("one ")) == 0)
        say_word(writer, field + strlen("one "), false);
    else if (!say_list(prose, inference, field))
        say_word(writer, field, number != 1);
}

static void say_phrases(struct sentence_writer *writer, const struct inference *inference,
                        int first)
{
    writer->inference = inference;
    for (int i = first; i < inference->phrase_count; i++) {
        for (const char *text = inference->phrases[i].text; *text;) {
            const int length = (int)strcspn(text, *text == '{' ? "}" : "{");
            if (*text == '{')
                say_field(writer, string_format("%.*s", length - 1, text + 1).text,
                          inference->phrases[i].number);
            else
                say(writer->prose, "%.*s", length, text);
            text += length + (*text == '{');
        }
    }
}

/* `last` was worded just before, or is NULL. The same words are not used twice in a row. */
static void say_inference(struct sentence_writer *writer, const struct inference *inference,
                          const struct inference *last)
{
    const bool again = last && last->reason == inference->reason &&
                       last->reason != REASON_USED_UP && last->counted == inference->counted &&
                       last->rows[0] == inference->rows[0] && last->rows[1] == inference->rows[1];
    const bool same_opening = again && inference->reason == REASON_NO_WHITE;
    bool same = again && !same_opening && !inference->clash;
    for (int i = 0; same && i < inference->phrase_count; i++)
        same = i < last->phrase_count && last->phrases[i].text == inference->phrases[i].text;
    if (same || same_opening)
        say(writer->prose, "likewise, ");
    if (same) {
        say_reminder(writer, &inference->recalled, ", so ", "");
        say_facts(writer->prose, &inference->results, NULL);
    } else {
        say_phrases(writer, inference, same_opening ? 1 : 0);
    }
    if (inference->clash && inference->results.count > 0) {
        say(writer->prose, ", yet ");
        say_known(writer,
                  &(struct fact_list){1, {inference->premises.at[inference->premises.count - 1]}});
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
