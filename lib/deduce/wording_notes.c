/* The sentences for the rules of infer_notes.c. */
#include "deduce/sentences.h"

/* "the 3 can only go fourth, then the other 5 first". */
void say_last_place(struct speaker *speaker, const struct inference *inference)
{
    struct prose *prose = speaker->prose;
    const struct fact least = inference->premises.at[0];
    const struct code_notes notes = inference_notes(speaker->rules, inference);
    unsigned pegs = 0; /* its places, without those that the reader has filled already */
    for (int peg = 0; peg < speaker->rules->pegs; peg++) {
        const struct fact here = fact_of(FACT_FIXED, least.color, peg);
        if (!notes_deny(&notes, here) && !notes_have(speaker->notes, here) &&
            !speaker_said(speaker, here))
            pegs |= 1U << peg;
    }
    const int count = __builtin_popcount(pegs);
    if (speaker_continues(speaker, inference))
        say_more(prose, ", then ");
    const char *the = count < least.number ? "the other" : "the";
    if (count > 1)
        say(prose, "%s ", the);
    say_pegs(prose, the, count, least.color);
    say(prose, speaker_continues(speaker, inference) ? " " : " can only go ");
    say_places(prose, pegs, "and");
}

/* "only 5 is left for first place, then 3 for second". */
void say_last_color(struct speaker *speaker, const struct inference *inference)
{
    struct prose *prose = speaker->prose;
    const bool more = speaker_continues(speaker, inference);
    if (more)
        say_more(prose, ", then ");
    else
        say(prose, "only ");
    say_color(prose, inference->results.at[0].color);
    say(prose, more ? " for " : " is left for ");
    say_places(prose, fact_list_pegs(&inference->results), "and");
    say(prose, "%s", more ? "" : " place");
}

void say_few_places(struct speaker *speaker, const struct inference *inference)
{
    struct prose *prose = speaker->prose;
    const struct fact most = inference->results.at[0];
    if (!inference->clash && speaker_continues(speaker, inference)) {
        say(prose, "so is ");
        say_color(prose, most.color);
        return;
    }
    say(prose, "that leaves %s%s place%s for ", most.number > 0 ? "only " : "",
        number_word(most.number), most.number > 1 ? "s" : "");
    if (inference->clash) {
        say_pegs(prose, "the", most.number + 1, most.color);
    } else {
        say_color(prose, most.color);
        say(prose, ", so it is out");
    }
}

void say_full(struct speaker *speaker, const struct inference *inference)
{
    struct prose *prose = speaker->prose;
    const struct fact_list grounds = inference_grounds(inference);
    if (speaker_said_all(speaker, &grounds)) {
        say(prose, "that ");
    } else {
        say_grounds(speaker, &grounds);
        say(prose, ", which ");
    }
    if (inference->amount < 0) {
        say(prose, "takes more than %s peg%s", number_word(speaker->rules->pegs),
            plural(speaker->rules->pegs));
        return;
    }
    if (inference->amount == 0)
        say(prose, "fills the code");
    else
        say(prose, "leaves only %s other peg%s", number_word(inference->amount),
            plural(inference->amount));
    say_results(speaker, inference);
}

void say_no_color(struct speaker *speaker, const struct inference *inference)
{
    say(speaker->prose, "that leaves no colour for %s place",
        place_word(__builtin_ctz(inference->pegs)));
}

void say_placed(struct speaker *speaker, const struct inference *inference)
{
    const struct fact least = inference->results.at[0];
    say(speaker->prose, "that makes ");
    say_pegs(speaker->prose, "one", least.number, least.color);
}

void say_used_up(struct speaker *speaker, const struct inference *inference)
{
    say_reminder(speaker, &inference->premises, ", so it is not ");
    say_places(speaker->prose, fact_list_pegs(&inference->results), "or");
}

void say_filler(struct speaker *speaker, const struct inference *inference)
{
    struct prose *prose = speaker->prose;
    say(prose, "the colours other than ");
    say_color(prose, inference->results.at[0].color);
    if (inference->amount == 0)
        say(prose, " are out");
    else
        say(prose, " can fill only %s place%s", number_word(inference->amount),
            plural(inference->amount));
    say_results(speaker, inference);
}
