#include "deduce/speaker.h"

bool speaker_said(const struct speaker *speaker, struct fact fact)
{
    for (int i = 0; i < speaker->said.count; i++)
        if (fact_implies(speaker->said.at[i], fact))
            return true;
    return false;
}

bool speaker_said_all(const struct speaker *speaker, const struct fact_list *facts)
{
    for (int i = 0; i < facts->count; i++)
        if (!speaker_said(speaker, facts->at[i]))
            return false;
    return true;
}

bool speaker_continues(const struct speaker *speaker, const struct inference *inference)
{
    return speaker->last && speaker->last->reason == inference->reason &&
           speaker->last->rows[0] == inference->rows[0];
}

int speaker_total(const struct speaker *speaker, int row, enum count_kind kind)
{
    return count_terms(speaker->rules, &speaker->turns[row], kind).total;
}

void say_amount(struct speaker *speaker, int amount, const char *noun)
{
    const char *ending = plural_ending(noun);
    say(speaker->prose, "%s %s%s", number_word(amount), noun, amount > 1 ? ending : "");
}

void say_count(struct speaker *speaker, int amount, enum count_kind kind)
{
    say_amount(speaker, amount, kind == COUNT_BLACKS ? speaker->black : "match");
}

void say_score(struct speaker *speaker, int row)
{
    if (!speaker->one_row || speaker->prose->length > 0)
        return;
    const int blacks = score_blacks(speaker->turns[row].score);
    const int whites = score_whites(speaker->turns[row].score);
    speaker->scored = true;
    say(speaker->prose, "row %d has ", row + 1);
    if (blacks > 0 || whites == 0)
        say_amount(speaker, blacks, speaker->black);
    say(speaker->prose, "%s", blacks > 0 && whites > 0 ? " and " : "");
    if (whites > 0)
        say_amount(speaker, whites, speaker->white);
    say_stop(speaker->prose);
}

void say_row(struct speaker *speaker, int row)
{
    if (speaker->scored)
        say(speaker->prose, "the row");
    else
        say(speaker->prose, "row %d", row + 1);
}

void say_owner(struct speaker *speaker, int row)
{
    if (speaker->scored)
        say(speaker->prose, "the ");
    else
        say(speaker->prose, "row %d's ", row + 1);
}

void say_share(struct speaker *speaker, int row, int amount, const char *noun)
{
    const bool known = speaker->scored && (noun == speaker->black || noun == speaker->white);
    say_owner(speaker, row);
    if (amount == 1 || known)
        say(speaker->prose, "%s%s", noun, amount > 1 ? plural_ending(noun) : "");
    else
        say_amount(speaker, amount, noun);
}

void say_grounds(struct speaker *speaker, const struct fact_list *facts)
{
    say_known_facts(speaker->prose, facts,
                    speaker_said_all(speaker, facts) ? NULL : speaker->bound_sources);
    fact_list_add_all(&speaker->said, facts);
}

bool say_reminder(struct speaker *speaker, const struct fact_list *facts, const char *after)
{
    struct fact_list older = {0};
    for (int i = 0; i < facts->count; i++)
        if (!speaker_said(speaker, facts->at[i]))
            fact_list_add(&older, facts->at[i]);
    if (older.count == 0)
        return false;

    say_grounds(speaker, &older);
    say(speaker->prose, "%s", after);
    return true;
}

void say_results(struct speaker *speaker, const struct inference *inference)
{
    say(speaker->prose, ", so ");
    say_facts(speaker->prose, &inference->results);
}

int say_found_pegs(struct speaker *speaker, const struct fact_list *facts)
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

void say_accounting(struct speaker *speaker, const struct fact_list *facts, int row, int total,
                    const char *noun)
{
    int pegs = 0;
    for (int i = 0; i < facts->count; i++)
        pegs += facts->at[i].kind == FACT_AT_LEAST ? facts->at[i].number : 0;
    say_score(speaker, row);
    if (speaker_said_all(speaker, facts) && (pegs <= total || noun != speaker->white)) {
        say(speaker->prose,
            say_found_pegs(speaker, facts) > 1 ? " account for " : " accounts for ");
    } else {
        say_grounds(speaker, facts);
        say(speaker->prose, ", which accounts for ");
    }
    say_share(speaker, row, total, noun);
}

void say_wrong_count(struct speaker *speaker, const struct inference *inference)
{
    const int row = inference->rows[0];
    const bool whites =
        inference->reason == REASON_EXTRA_WHITES || inference->reason == REASON_WHITES_NEEDED;
    const int total = whites ? score_whites(speaker->turns[row].score)
                             : speaker_total(speaker, row, inference->counted);
    say_row(speaker, row);
    say(speaker->prose, " would get %s",
        inference->amount > 0 && inference->amount < total ? "at most " : "");
    if (whites)
        say_amount(speaker, inference->amount, speaker->white);
    else
        say_count(speaker, inference->amount, inference->counted);
    if (total == 0)
        say(speaker->prose, ", but it has none");
    else if (inference->amount > 0)
        say(speaker->prose, ", not %s", number_word(total));
}

void say_only_way(struct speaker *speaker, const struct inference *inference, int total,
                  const char *noun)
{
    if (inference->amount < total) {
        say_wrong_count(speaker, inference);
        return;
    }
    say_row(speaker, inference->rows[0]);
    say(speaker->prose, " gets its ");
    if (total == 1)
        say(speaker->prose, "%s", noun);
    else
        say_amount(speaker, total, noun);
    say(speaker->prose, " only if ");
    say_facts(speaker->prose, &inference->results);
}
