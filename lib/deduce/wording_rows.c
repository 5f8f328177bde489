/* The sentences for inferences that use rows. */
#include <stdlib.h>

#include "base/minmax.h"
#include "deduce/wording.h"

static int total_of(const struct speaker *speaker, int row, enum count_kind kind)
{
    return count_terms(speaker->rules, &speaker->turns[row], kind).total;
}

/* "Row 2 has one black and one white. ", unless that was the last score said. */
static void say_score(struct speaker *speaker, const struct inference *inference)
{
    const int row = inference->rows[0];
    const int blacks = score_blacks(speaker->turns[row].score);
    const int whites = score_whites(speaker->turns[row].score);
    if (speaker->row == row)
        return;
    speaker->row = row;
    say(speaker->prose, "row %d has ", row + 1);
    if (blacks > 0 || whites == 0)
        say_amount(speaker, blacks, speaker->black);
    say(speaker->prose, "%s", blacks > 0 && whites > 0 ? " and " : "");
    if (whites > 0)
        say_amount(speaker, whites, speaker->white);
    say_stop(speaker->prose);
}

/* "the black", "both whites", "all three matches". */
static void say_whole(struct speaker *speaker, int total, const char *noun)
{
    if (total > 2)
        say(speaker->prose, "all %s ", number_word(total));
    else
        say(speaker->prose, total == 1 ? "the " : "both ");
    say(speaker->prose, "%s%s", noun, total > 1 ? plural_ending(noun) : "");
}

/* "the 3 and two 4s": the pegs that some facts put in the code. Returns how many. */
static int say_found_pegs(struct speaker *speaker, const struct fact_list *facts)
{
    uint8_t pegs[MAX_COLORS] = {0};
    color_mask colors = 0;
    int all = 0;
    for (int i = 0; i < facts->count; i++) {
        const struct fact fact = facts->at[i];
        if (fact_is_positive(fact)) {
            pegs[fact.color] = fact.kind == FACT_FIXED ? pegs[fact.color] + 1 : fact.number;
            colors |= color_bit(fact.color);
        }
    }
    const int count = __builtin_popcountll(colors);
    for (int i = 0; i < count; i++, colors &= colors - 1) {
        const int color = __builtin_ctzll(colors);
        say_separator(speaker->prose, i, count, "and");
        say_pegs(speaker->prose, "the", pegs[color], color);
        all += pegs[color];
    }
    return all;
}

static const char *noun_of(const struct speaker *speaker, int row, enum count_kind kind)
{
    const struct score score = speaker->turns[row].score;
    return kind == COUNT_BLACKS || score_whites(score) == 0 ? speaker->black
           : score_blacks(score) == 0                       ? speaker->white
                                                            : "match";
}

static void say_results(struct speaker *speaker, const struct inference *inference)
{
    say(speaker->prose, ", so ");
    say_facts(speaker->prose, &inference->results);
}

/* "6 is in, which accounts for the white", or "the 6 accounts for the white" if that is fresh. */
static void say_accounting(struct speaker *speaker, const struct fact_list *facts, int total,
                           const char *noun)
{
    bool fresh = true;
    for (int i = 0; i < facts->count; i++)
        fresh &= speaker_said(speaker, facts->at[i]) && fact_is_positive(facts->at[i]);
    if (fresh) {
        say(speaker->prose,
            say_found_pegs(speaker, facts) > 1 ? " account for " : " accounts for ");
    } else {
        say_facts(speaker->prose, facts);
        say(speaker->prose, ", which accounts for ");
    }
    say_whole(speaker, total, noun);
}

static void say_accounted(struct speaker *speaker, const struct inference *inference)
{
    const int row = inference->rows[0];
    if (inference->amount > 0) {
        say_score(speaker, inference);
        say_accounting(speaker, &inference->premises, inference->amount,
                       noun_of(speaker, row, inference->counted));
    } else if (total_of(speaker, row, COUNT_MATCHES) == 0) {
        say(speaker->prose, "row %d scored nothing", row + 1);
    } else if (speaker->row == row) {
        say(speaker->prose, "the row has no %s", speaker->black);
    } else {
        say(speaker->prose, "row %d has no %s", row + 1, speaker->black);
    }
    say_results(speaker, inference);
}

/* The terms that the premises leave: "the 6 and two 4s", or "the 6 in first place". */
static void say_open_terms(struct speaker *speaker, const struct inference *inference)
{
    const struct count_terms terms =
        count_terms(speaker->rules, &speaker->turns[inference->rows[0]], inference->counted);
    struct code_notes notes = notes_blank(speaker->rules);
    for (int i = 0; i < inference->premises.count; i++)
        notes_add(&notes, inference->premises.at[i]);
    struct fact_list open = {0};
    for (int peg = 0; peg < speaker->rules->pegs; peg++)
        if (!notes_deny(&notes, terms.at[peg]))
            fact_list_add(&open, terms.at[peg]);
    if (inference->counted == COUNT_MATCHES)
        say_found_pegs(speaker, &open);
    for (int i = 0; inference->counted == COUNT_BLACKS && i < open.count; i++) {
        say_separator(speaker->prose, i, open.count, "and");
        say_pegs(speaker->prose, "the", 1, open.at[i].color);
        say(speaker->prose, " in %s%s", place_word(open.at[i].number), i == 0 ? " place" : "");
    }
}

static void say_needed(struct speaker *speaker, const struct inference *inference)
{
    const int row = inference->rows[0];
    const char *noun = noun_of(speaker, row, inference->counted);
    if (inference->premises.count == 0) {
        speaker->row = row;
        say(speaker->prose, "every peg of row %d %s", row + 1,
            inference->counted == COUNT_BLACKS ? "is in the right place" : "scored");
        say_results(speaker, inference);
        return;
    }
    say_score(speaker, inference);
    const bool reminded = say_reminder(speaker, &inference->premises, ", so ");
    say(speaker->prose, "%sthe %s%s must be ", reminded ? "" : "now ", noun,
        inference->amount > 1 ? plural_ending(noun) : "");
    say_open_terms(speaker, inference);
}

static void say_repeats(struct speaker *speaker, const struct inference *inference)
{
    struct prose *prose = speaker->prose;
    const struct fact result = inference->results.at[0];
    const struct fact_list grounds = inference_grounds(inference);
    const int row = inference->rows[0];
    say_score(speaker, inference);
    if (inference->reason == REASON_TOO_LOW) {
        say_reminder(speaker, &grounds, ", and ");
        say(prose, "without its ");
        say_plurals(prose, color_bit(result.color), "");
        say(prose, " the row could score %s", inference->amount > 0 ? "at most " : "nothing");
        say(prose, "%s", inference->amount > 0 ? number_word(inference->amount) : "");
        say_results(speaker, inference);
        return;
    }
    say_reminder(speaker, &grounds, ". ");
    say(prose, "a %s ", place_word(result.number));
    say_color(prose, result.color);
    say(prose, " in the code would make that ");
    say_count(speaker, total_of(speaker, row, COUNT_MATCHES) + 1, COUNT_MATCHES);
    say_results(speaker, inference);
}

static void say_black_gap(struct speaker *speaker, const struct inference *inference)
{
    struct prose *prose = speaker->prose;
    const int row = inference->rows[0];
    const int gap = total_of(speaker, row, COUNT_BLACKS) - inference->amount;
    const color_mask colors = fact_list_colors(&inference->results);
    say_score(speaker, inference);
    say(prose, "a code of nothing but ");
    say_colors(prose, colors, "or");
    say(prose, " would give it %s. At least %s peg%s must differ from that",
        inference->amount > 0 ? number_word(inference->amount) : "none", number_word(abs(gap)),
        plural(abs(gap)));
    say_results(speaker, inference);
}

/* "3 is first and 4 is second, so row 2 would get two blacks, but it has only one". */
static void say_wrong_count(struct speaker *speaker, const struct inference *inference)
{
    struct prose *prose = speaker->prose;
    const int row = inference->rows[0];
    const bool whites = inference->reason == REASON_EXTRA_WHITES;
    const bool too_few = inference->reason == REASON_SHORTFALL;
    const int total = whites ? score_whites(speaker->turns[row].score)
                             : total_of(speaker, row, inference->counted);
    const char *noun = whites                               ? speaker->white
                       : inference->counted == COUNT_BLACKS ? speaker->black
                                                            : "match";
    if (!say_reminder(speaker, &inference->premises, ", so "))
        say(prose, "then ");
    say(prose, "row %d would get %s", row + 1,
        !too_few                ? ""
        : inference->amount > 0 ? "at most "
                                : "");
    say_amount(speaker, inference->amount, noun);
    say(prose, ", but it has %s%s", too_few || total == 0 ? "" : "only ",
        total > 0 ? number_word(total) : "none");
}

static void say_no_white(struct speaker *speaker, const struct inference *inference)
{
    struct prose *prose = speaker->prose;
    const int row = inference->rows[0];
    const int color = inference->amount;
    const int whites = score_whites(speaker->turns[row].score);
    const struct fact_list grounds = inference_grounds(inference);
    struct fact_list own = {0}, others = {0};
    for (int i = 0; i < grounds.count; i++) {
        const struct fact fact = grounds.at[i];
        const bool in_its_place =
            fact.kind == FACT_FIXED && speaker->turns[row].guess.peg[fact.number] == color;
        fact_list_add(whites == 0 || fact.color == color || in_its_place ? &own : &others, fact);
    }
    if (whites > 0) {
        say_score(speaker, inference);
        say_accounting(speaker, &others, whites, speaker->white);
    } else if (speaker->row == row) {
        say(prose, "the row has no %s", speaker->white);
    } else {
        say(prose, "row %d has no %s", row + 1, speaker->white);
    }
    if (inference->results.at[0].kind == FACT_NOT) {
        say_stop(prose);
        const color_mask colors = fact_list_colors(&inference->results);
        say_facts(prose, &own);
        if (own.count == 0) {
            say(prose, "the row has fewer %s%s than ", speaker->black,
                plural_ending(speaker->black));
            say_plurals(prose, colors, "or");
        }
        say(prose, ", so ");
        if (colors == color_bit(color)) {
            say_color(prose, color);
            say(prose, " cannot be ");
            say_places(prose, fact_list_pegs(&inference->results), "or");
        } else {
            say_colors(prose, colors, "and");
            say(prose, " can stand only where the row has them");
        }
        say(prose, ", or the row would get %s %s", whites > 0 ? "another" : "a", speaker->white);
        return;
    }
    say(prose, ", so if ");
    say_color(prose, color);
    say(prose, " is in, it stands where the row has it");
    say_stop(prose);
    say_facts(prose, &own);
    say_results(speaker, inference);
}

static void say_pair(struct speaker *speaker, const struct inference *inference)
{
    const int a = inference->rows[0], b = inference->rows[1];
    say(speaker->prose, "rows %d and %d have ", a + 1, b + 1);
    say_count(speaker,
              total_of(speaker, a, inference->counted) + total_of(speaker, b, inference->counted),
              inference->counted);
    say(speaker->prose, " between them");
    speaker->row = -1;
}

/* "3 and a second 4", or "3 first and 4 third": the terms of one row that another has, or lacks. */
static int say_terms(struct speaker *speaker, const struct inference *inference, int side,
                     bool shared, const char *before)
{
    const struct rules *rules = speaker->rules;
    const struct count_terms own =
        count_terms(rules, &speaker->turns[inference->rows[side]], inference->counted);
    const struct count_terms other =
        count_terms(rules, &speaker->turns[inference->rows[1 - side]], inference->counted);
    struct fact_list terms = {0};
    for (int peg = 0; peg < rules->pegs; peg++)
        if (count_has_term(rules, &other, own.at[peg]) == shared)
            fact_list_add(&terms, own.at[peg]);
    say(speaker->prose, "%s", terms.count > 0 ? before : "");
    for (int i = 0; i < terms.count; i++) {
        const struct fact term = terms.at[i];
        say_separator(speaker->prose, i, terms.count, "and");
        if (term.kind == FACT_AT_LEAST && term.number > 1)
            say(speaker->prose, "a %s ", place_word(term.number - 1));
        say_color(speaker->prose, term.color);
        if (term.kind == FACT_FIXED)
            say(speaker->prose, " in %s place", place_word(term.number));
    }
    return terms.count;
}

static int most_guessed(const struct speaker *speaker, const struct inference *inference, int color)
{
    int most = 0;
    for (int i = 0; i < inference->row_count; i++)
        most = max(most, times_guessed(speaker->rules, &speaker->turns[inference->rows[i]], color));
    return most;
}

/* ", and besides those the code has one 3 and another 4". */
static void say_unmatched(struct speaker *speaker, const struct inference *inference,
                          const struct fact_list *facts)
{
    for (int i = 0; i < facts->count; i++) {
        const int guessed = most_guessed(speaker, inference, facts->at[i].color);
        const int extra = facts->at[i].number - guessed;
        say(speaker->prose, "%s", i == 0 ? ", and besides those the code has " : "");
        say_separator(speaker->prose, i, facts->count, "and");
        say(speaker->prose, "%s", guessed > 0 && extra > 1 ? "another " : "");
        say_pegs(speaker->prose, guessed > 0 ? "another" : "one", extra, facts->at[i].color);
    }
}

static void say_room(struct speaker *speaker, const struct inference *inference)
{
    struct prose *prose = speaker->prose;
    const int row = inference->rows[0];
    const int pegs = speaker->rules->pegs;
    const struct fact_list grounds = inference_grounds(inference);
    struct fact_list missing = {0}, unmatched = {0};
    for (int i = 0; i < grounds.count; i++)
        fact_list_add(fact_is_positive(grounds.at[i]) ? &unmatched : &missing, grounds.at[i]);

    if (inference->row_count == 2) {
        say_pair(speaker, inference);
        say_stop(prose);
        if (say_terms(speaker, inference, 0, true, "they share only ") == 0)
            say(prose, "they share no colour");
        say(prose, "%s", missing.count > 0 ? ", and " : "");
        say_facts(prose, &missing);
        int taken = pegs - inference->amount;
        for (int i = 0; i < unmatched.count; i++)
            taken -=
                unmatched.at[i].number - most_guessed(speaker, inference, unmatched.at[i].color);
        say(prose, ", so they match at least %s different peg%s", number_word(max(taken, 0)),
            plural(taken));
    } else if (speaker->row != row || total_of(speaker, row, COUNT_MATCHES) < pegs) {
        say(prose, "row %d has ", row + 1);
        say_count(speaker, total_of(speaker, row, COUNT_MATCHES), COUNT_MATCHES);
    }
    say_unmatched(speaker, inference, &unmatched);
    say_stop(prose);
    if (inference->amount < 0) {
        say(prose, "that takes more than %s peg%s", number_word(pegs), plural(pegs));
        return;
    }
    if (inference->amount == 0)
        say(prose, "that fills the code");
    else
        say(prose, "that leaves only %s peg%s for anything else", number_word(inference->amount),
            plural(inference->amount));
    say_results(speaker, inference);
}

static void say_covered(struct speaker *speaker, const struct inference *inference)
{
    struct prose *prose = speaker->prose;
    say_pair(speaker, inference);
    say_stop(prose);
    say_facts(prose, &inference->premises);
    say(prose, "%s can give them ",
        inference->premises.count > 0 ? ", so the other places" : "the code");
    if (inference->clash) {
        say(prose, "%s%s", inference->amount > 0 ? "at most " : "none",
            inference->amount > 0 ? number_word(inference->amount) : "");
        return;
    }
    say(prose, "that many only if each %s has the colour that one of the two rows has there",
        inference->premises.count > 0 ? "of them" : "place");
}

static void say_difference(struct speaker *speaker, const struct inference *inference)
{
    struct prose *prose = speaker->prose;
    const int a = inference->rows[0], b = inference->rows[1];
    const int lead =
        total_of(speaker, a, inference->counted) - total_of(speaker, b, inference->counted);
    const char *noun = inference->counted == COUNT_BLACKS ? speaker->black : "match";
    speaker->row = -1;
    say(prose, "row %d ", a + 1);
    if (say_terms(speaker, inference, 0, false, "has ") > 0) {
        say(prose, " where row %d ", b + 1);
        say_terms(speaker, inference, 1, false, "has ");
        say(prose, ", and it gets ");
    } else {
        say(prose, "has the same %s as row %d, but it gets ",
            inference->counted == COUNT_BLACKS ? "pegs" : "colours", b + 1);
    }
    if (lead == 0) {
        say(prose, "just as many %s%s", noun, plural_ending(noun));
    } else {
        say_amount(speaker, abs(lead), noun);
        say(prose, lead > 0 ? " more" : " fewer");
    }
    say_stop(prose);
    const struct fact_list grounds = inference_grounds(inference);
    say_reminder(speaker, &grounds, ", so ");
    say(prose, inference->results.count > 0 ? "that works only if " : "that cannot happen");
    say_facts(prose, &inference->results);
}

static void say_marks(struct speaker *speaker, const struct inference *inference)
{
    struct prose *prose = speaker->prose;
    const struct turn *turn = &speaker->turns[inference->rows[0]];
    color_mask colors = fact_list_colors(&inference->results);
    color_mask mixed = 0;
    for (int peg = 0; peg < speaker->rules->pegs; peg++)
        if ((int)score_mark(speaker->rules, turn->score, peg) != inference->amount)
            mixed |= colors & color_bit(turn->guess.peg[peg]);

    if (speaker->row == inference->rows[0])
        say(prose, "it");
    else
        say(prose, "row %d", inference->rows[0] + 1);
    speaker->row = inference->rows[0];
    say(prose, inference->amount == MARK_NEITHER ? " gives no mark to " : " marks ");
    const int count = __builtin_popcountll(colors);
    for (int i = 0; i < count; i++, colors &= colors - 1) {
        say_separator(prose, i, count, inference->amount == MARK_NEITHER ? "or" : "and");
        if (mixed >> __builtin_ctzll(colors) & 1 && inference->amount != MARK_RIGHT)
            say(prose, inference->amount == MARK_NEITHER ? "the extra " : "a repeated ");
        say_color(prose, __builtin_ctzll(colors));
    }
    if (inference->amount != MARK_NEITHER)
        say(prose, inference->amount == MARK_RIGHT ? " as right" : " as misplaced");
    say_results(speaker, inference);
}

void say_row_inference(struct speaker *speaker, const struct inference *inference)
{
    static void (*const sentences[])(struct speaker *, const struct inference *) = {
        [REASON_ACCOUNTED] = say_accounted,
        [REASON_NEEDED] = say_needed,
        [REASON_TOO_HIGH] = say_repeats,
        [REASON_TOO_LOW] = say_repeats,
        [REASON_EXCESS] = say_wrong_count,
        [REASON_SHORTFALL] = say_wrong_count,
        [REASON_NO_WHITE] = say_no_white,
        [REASON_EXTRA_WHITES] = say_wrong_count,
        [REASON_ROOM] = say_room,
        [REASON_COVERED] = say_covered,
        [REASON_DIFFERENCE] = say_difference,
        [REASON_MARK] = say_marks,
        [REASON_BLACK_GAP] = say_black_gap,
    };
    if (speaker->row != inference->rows[0])
        speaker->row = -1;
    sentences[inference->reason](speaker, inference);
}
