/* The sentences for the rules of infer_pair.c. */
#include <stdlib.h>

#include "base/minmax.h"
#include "deduce/sentences.h"

/* "rows 1 and 2 have four matches between them". */
static void say_sum(struct speaker *speaker, const struct inference *inference)
{
    const int a = inference->rows[0], b = inference->rows[1];
    say(speaker->prose, "rows %d and %d have ", a + 1, b + 1);
    say_count(speaker,
              speaker_total(speaker, a, inference->counted) +
                  speaker_total(speaker, b, inference->counted),
              inference->counted);
    say(speaker->prose, " between them");
}

/* The terms of one of the rows that the other has, or those that it lacks. */
static struct fact_list terms_of(const struct speaker *speaker, const struct inference *inference,
                                 int side, bool shared)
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
    return terms;
}

/* "the 3, two 4s and an extra 5": terms of the matches. A run that begins past the first is extra.
 */
static void say_terms(struct prose *prose, const struct fact_list *terms)
{
    color_mask colors = fact_list_colors(terms);
    const int count = __builtin_popcountll(colors);
    for (int i = 0; i < count; i++, colors &= colors - 1) {
        const int color = __builtin_ctzll(colors);
        int times = 0, last = 0;
        for (int j = 0; j < terms->count; j++) {
            if (terms->at[j].color == color) {
                times++;
                last = terms->at[j].number;
            }
        }
        say_separator(prose, i, count, "and");
        if (times > 1) {
            say(prose, "%s %s", number_word(times), last > times ? "extra " : "");
            say_plurals(prose, color_bit(color), "");
        } else {
            say_pegs(prose, last > 1 ? "an extra" : "the", 1, color);
        }
    }
}

static int most_guessed(const struct speaker *speaker, const struct inference *inference, int color)
{
    int most = 0;
    for (int i = 0; i < inference->row_count; i++)
        most = max(most, times_guessed(speaker->rules, &speaker->turns[inference->rows[i]], color));
    return most;
}

/* "the 3 and another 4": pegs that are known, and that the rows do not match. */
static void say_known_pegs(struct speaker *speaker, const struct inference *inference,
                           const struct fact_list *facts)
{
    for (int i = 0; i < facts->count; i++) {
        const int guessed = most_guessed(speaker, inference, facts->at[i].color);
        const int extra = facts->at[i].number - guessed;
        say_separator(speaker->prose, i, facts->count, "and");
        say(speaker->prose, "%s", guessed > 0 && extra > 1 ? "another " : "");
        say_pegs(speaker->prose, guessed > 0 ? "another" : "the", extra, facts->at[i].color);
    }
}

/* "rows 1 and 2 have four matches between them and share only 3, so they match ...". */
static void say_overlap(struct speaker *speaker, const struct inference *inference,
                        const struct fact_list *missing, int matched)
{
    struct prose *prose = speaker->prose;
    const struct fact_list shared = terms_of(speaker, inference, 0, true);
    say_sum(speaker, inference);
    say(prose, shared.count > 0 ? " and share only " : " and share no colour");
    say_terms(prose, &shared);
    if (missing->count > 0) {
        say_stop(prose);
        say_grounds(speaker, missing);
    }
    say(prose, ", so they match at least %s different peg%s. ", number_word(matched),
        plural(matched));
}

void say_room(struct speaker *speaker, const struct inference *inference)
{
    struct prose *prose = speaker->prose;
    const int pegs = speaker->rules->pegs;
    const struct fact_list grounds = inference_grounds(inference);
    struct fact_list missing = {0}, unmatched = {0};
    int matched = pegs - inference->amount;
    for (const struct fact *fact = grounds.at; fact < grounds.at + grounds.count; fact++) {
        fact_list_add(fact_is_positive(*fact) ? &unmatched : &missing, *fact);
        if (fact_is_positive(*fact))
            matched -= fact->number - most_guessed(speaker, inference, fact->color);
    }
    matched = max(matched, 0);

    const char *verb = unmatched.count == 0 && matched == 1 ? "s" : "";
    if (inference->row_count == 2) {
        say_overlap(speaker, inference, &missing, matched);
        say(prose, matched == 1 ? "that" : "those");
    } else if (matched == pegs && unmatched.count == 0 && speaker->last) {
        say(prose, "that");
        verb = "s";
    } else {
        say_owner(speaker, inference->rows[0]);
        say_count(speaker, matched, COUNT_MATCHES);
    }
    say(prose, "%s", unmatched.count > 0 ? " plus " : "");
    say_known_pegs(speaker, inference, &unmatched);
    if (inference->amount < 0) {
        say(prose, " make%s more than %s peg%s", verb, number_word(pegs), plural(pegs));
        return;
    }
    if (inference->amount == 0)
        say(prose, " fill%s the code", verb);
    else
        say(prose, " leave%s only %s other peg%s", verb, number_word(inference->amount),
            plural(inference->amount));
    say_results(speaker, inference);
}

void say_covered(struct speaker *speaker, const struct inference *inference)
{
    struct prose *prose = speaker->prose;
    const struct fact_list grounds = inference_grounds(inference);
    say_sum(speaker, inference);
    say_stop(prose);
    say_reminder(speaker, &grounds, ", so ");
    if (inference->clash) {
        say(prose, "the places that are left could give them %s%s",
            inference->amount > 0 ? "at most " : "none",
            inference->amount > 0 ? number_word(inference->amount) : "");
        return;
    }
    if (grounds.count > 0) {
        say(prose, "only ");
        say_places(prose, inference->pegs, "and");
        say(prose, " place can give them");
    } else {
        say(prose, "that takes every place");
    }
    unsigned pegs = fact_list_pegs(&inference->results);
    const int count = __builtin_popcount(pegs);
    say(prose, ": ");
    for (int i = 0; i < count; i++, pegs &= pegs - 1) {
        const int peg = __builtin_ctz(pegs);
        say_separator(prose, i, count, "and");
        say(prose, "%s %s", place_word(peg), i == 0 ? "must be " : "");
        say_colors(prose,
                   color_bit(speaker->turns[inference->rows[0]].guess.peg[peg]) |
                       color_bit(speaker->turns[inference->rows[1]].guess.peg[peg]),
                   "or");
    }
}

void say_difference(struct speaker *speaker, const struct inference *inference)
{
    struct prose *prose = speaker->prose;
    const int a = inference->rows[0], b = inference->rows[1];
    const int lead = speaker_total(speaker, a, inference->counted) -
                     speaker_total(speaker, b, inference->counted);
    const char *noun = inference->counted == COUNT_BLACKS ? speaker->black : "match";
    const struct fact_list own = terms_of(speaker, inference, 0, false);
    const struct fact_list other = terms_of(speaker, inference, 1, false);
    if (own.count == 0) {
        say(prose, "row %d has the same %s as row %d but gets ", a + 1,
            inference->counted == COUNT_BLACKS ? "pegs" : "colours", b + 1);
    } else if (inference->counted == COUNT_BLACKS) {
        say(prose, "row %d differs from row %d %sin ", a + 1, b + 1,
            own.count < speaker->rules->pegs ? "only " : "");
        say_places(prose, fact_list_pegs(&own), "and");
        say(prose, " place, and gets ");
    } else {
        say(prose, "compared with row %d, row %d has ", b + 1, a + 1);
        say_terms(prose, &own);
        say(prose, " instead of ");
        say_terms(prose, &other);
        say(prose, ", and gets ");
    }
    if (lead == 0) {
        say(prose, "as many %s%s", noun, plural_ending(noun));
    } else {
        say_amount(speaker, abs(lead), noun);
        say(prose, lead > 0 ? " more" : " fewer");
    }
    const struct fact_list grounds = inference_grounds(inference);
    if (grounds.count > 0) {
        say(prose, inference->results.count > 0 ? ". " : ". But ");
        say_grounds(speaker, &grounds);
    }
    if (inference->results.count > 0)
        say_results(speaker, inference);
    else
        say(prose, grounds.count > 0 ? ", which rules that out" : ", which is impossible");
}
