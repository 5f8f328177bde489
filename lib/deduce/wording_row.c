/* The sentences for the rules of infer_row.c. */
#include "deduce/sentences.h"

static const char *noun_of(const struct speaker *speaker, int row, enum count_kind kind)
{
    const struct score score = speaker->turns[row].score;
    return kind == COUNT_BLACKS || score_whites(score) == 0 ? speaker->black
           : score_blacks(score) == 0                       ? speaker->white
                                                            : "match";
}

void say_accounted(struct speaker *speaker, const struct inference *inference)
{
    const int row = inference->rows[0];
    if (inference->amount > 0) {
        say_accounting(speaker, &inference->premises, row, inference->amount,
                       noun_of(speaker, row, inference->counted));
    } else {
        say_row(speaker, row);
        if (speaker_total(speaker, row, COUNT_MATCHES) == 0 && scores_count_whites(speaker->rules))
            say(speaker->prose, " scored nothing");
        else
            say(speaker->prose, " has no %s", speaker->black);
    }
    say_results(speaker, inference);
}

/* The terms that the premises leave. */
static struct fact_list open_terms(const struct speaker *speaker, const struct inference *inference)
{
    const struct count_terms terms =
        count_terms(speaker->rules, &speaker->turns[inference->rows[0]], inference->counted);
    const struct code_notes notes = inference_notes(speaker->rules, inference);
    struct fact_list open = {0};
    for (int peg = 0; peg < speaker->rules->pegs; peg++)
        if (!notes_deny(&notes, terms.at[peg]))
            fact_list_add(&open, terms.at[peg]);
    return open;
}

void say_needed(struct speaker *speaker, const struct inference *inference)
{
    struct prose *prose = speaker->prose;
    const int row = inference->rows[0];
    const char *noun = noun_of(speaker, row, inference->counted);
    if (inference->premises.count == 0) {
        say(prose, "every peg of row %d %s", row + 1,
            inference->counted == COUNT_BLACKS ? "is in the right place" : "scored");
        say_results(speaker, inference);
        return;
    }
    say_score(speaker, row);
    if (!say_reminder(speaker, &inference->premises, ", so "))
        say(prose, "then ");
    const struct fact_list open = open_terms(speaker, inference);
    if (inference->counted == COUNT_MATCHES) {
        say_share(speaker, row, open.count, noun);
        say(prose, " must be ");
        say_found_pegs(speaker, &open);
        return;
    }
    /* A black that the text has placed already is not placed again. */
    struct fact_list blacks = {0};
    for (int i = 0; i < open.count; i++)
        if (!speaker_said(speaker, open.at[i]))
            fact_list_add(&blacks, open.at[i]);
    say_owner(speaker, row);
    say(prose, "%s%s%s must be ", blacks.count < open.count ? "other " : "", noun,
        blacks.count > 1 ? plural_ending(noun) : "");
    for (int i = 0; i < blacks.count; i++) {
        say_separator(prose, i, blacks.count, "and");
        say_pegs(prose, "the", 1, blacks.at[i].color);
        say(prose, " in %s%s", place_word(blacks.at[i].number), i == 0 ? " place" : "");
    }
}

void say_too_low(struct speaker *speaker, const struct inference *inference)
{
    struct prose *prose = speaker->prose;
    const struct fact_list grounds = inference_grounds(inference);
    if (speaker_continues(speaker, inference) && speaker_said_all(speaker, &grounds)) {
        say(prose, "likewise, ");
        say_facts(prose, &inference->results);
        return;
    }
    say_score(speaker, inference->rows[0]);
    say_reminder(speaker, &grounds, ", and ");
    say(prose, "without its ");
    say_plurals(prose, color_bit(inference->results.at[0].color), "");
    say(prose, " ");
    say_row(speaker, inference->rows[0]);
    say(prose, " could get %s", inference->amount > 0 ? "only " : "");
    say_count(speaker, inference->amount, COUNT_MATCHES);
    say_results(speaker, inference);
}

void say_too_high(struct speaker *speaker, const struct inference *inference)
{
    struct prose *prose = speaker->prose;
    const struct fact most = inference->results.at[0];
    const struct fact_list grounds = inference_grounds(inference);
    say_score(speaker, inference->rows[0]);
    say_reminder(speaker, &grounds, ", and ");
    say_pegs(prose, "one", most.number + 1, most.color);
    say(prose, "%s would give ", grounds.count > 0 ? " as well" : "");
    say_row(speaker, inference->rows[0]);
    say(prose, " too many matches");
    say_results(speaker, inference);
}

void say_last_match(struct speaker *speaker, const struct inference *inference)
{
    struct prose *prose = speaker->prose;
    const int row = inference->rows[0];
    struct fact_list matches = {0};
    for (int i = 0; i < inference->amount; i++)
        fact_list_add(&matches, inference->premises.at[i]);
    say_score(speaker, row);
    say(prose, "%s place can only be ", place_word(__builtin_ctz(inference->pegs)));
    say_colors(prose, inference->colors, "or");
    say(prose, matches.count > 0 ? ". With " : ", which");
    say_found_pegs(speaker, &matches);
    say(prose, "%s accounts for ", matches.count > 0 ? ", that" : "");
    say_share(speaker, row, matches.count + 1, noun_of(speaker, row, COUNT_MATCHES));
    say_results(speaker, inference);
}

void say_unmatched(struct speaker *speaker, const struct inference *inference)
{
    struct prose *prose = speaker->prose;
    const int row = inference->rows[0];
    const int matches = speaker_total(speaker, row, COUNT_MATCHES);
    say_score(speaker, row);
    if (inference->amount == matches) {
        say_owner(speaker, row);
        say(prose, "%scolours can fill only %s place%s, one for each match. ",
            speaker->scored ? "row's " : "", number_word(matches), plural(matches));
    } else {
        say(prose, "only %s colour%s of ", number_word(matches), plural(matches));
        say_row(speaker, row);
        say(prose, " can be in, filling at most %s place%s. ", number_word(inference->amount),
            plural(inference->amount));
    }
    if (inference->colors == 0) {
        say(prose, "no colour is left for the rest");
        return;
    }
    say(prose, "the rest must be ");
    say_colors(prose, inference->colors, "or");
    const color_mask needed = fact_list_colors(&inference->results);
    const struct fact_list grounds = inference_grounds(inference);
    struct fact_list bounds = {0};
    for (const struct fact *fact = grounds.at; fact < grounds.at + grounds.count; fact++)
        if (inference->colors >> fact->color & 1 && needed != color_bit(fact->color))
            fact_list_add(&bounds, *fact);
    say(prose, "%s", bounds.count == 0 ? "" : needed ? ", and " : ", but ");
    say_grounds(speaker, &bounds);
    if (needed)
        say_results(speaker, inference);
}

void say_count_clash(struct speaker *speaker, const struct inference *inference)
{
    if (!say_reminder(speaker, &inference->premises, ", so "))
        say(speaker->prose, "then ");
    say_wrong_count(speaker, inference);
}

/* "two 3s, the 4 and another 5": the pegs of some colours that have one mark. */
static void say_marked(struct speaker *speaker, const struct turn *turn, color_mask colors,
                       enum mark mark)
{
    const int count = __builtin_popcountll(colors);
    for (int i = 0; i < count; i++, colors &= colors - 1) {
        const int color = __builtin_ctzll(colors);
        int times = 0, better = 0;
        for (int peg = 0; peg < speaker->rules->pegs; peg++) {
            const enum mark given = score_mark(speaker->rules, turn->score, peg);
            times += turn->guess.peg[peg] == color && given == mark;
            better += turn->guess.peg[peg] == color && given > mark;
        }
        say_separator(speaker->prose, i, count, "and");
        if (better > 0)
            say(speaker->prose, "%s", times > 1 ? "another " : "");
        say_pegs(speaker->prose,
                 better == 0            ? "the"
                 : mark == MARK_NEITHER ? "an extra"
                                        : "another",
                 times, color);
    }
}

void say_marks(struct speaker *speaker, const struct inference *inference)
{
    struct prose *prose = speaker->prose;
    const int row = inference->rows[0];
    const enum mark mark = (enum mark)inference->amount;
    if (speaker_continues(speaker, inference))
        say(prose, "it");
    else
        say_row(speaker, row);
    say(prose, mark == MARK_NEITHER ? " leaves " : " marks ");
    say_marked(speaker, &speaker->turns[row], fact_list_colors(&inference->results), mark);
    say(prose, mark == MARK_RIGHT     ? " as right"
               : mark == MARK_NEITHER ? " unmarked"
                                      : " as misplaced");
    say_results(speaker, inference);
}
