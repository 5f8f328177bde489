/* The sentences for the rules of infer_blacks.c. */
#include "deduce/sentences.h"

void say_few_blacks(struct speaker *speaker, const struct inference *inference)
{
    const int row = inference->rows[0];
    const struct fact_list grounds = inference_grounds(inference);
    say_score(speaker, row);
    if (!say_reminder(speaker, &grounds, ", so "))
        say(speaker->prose, "then ");
    say_only_way(speaker, inference, speaker_total(speaker, row, COUNT_BLACKS), speaker->black);
}

/* "the 3 can only go where the row has it. With the 4, that accounts for the blacks". */
void say_sure_blacks(struct speaker *speaker, const struct inference *inference)
{
    struct prose *prose = speaker->prose;
    const int row = inference->rows[0];
    const struct fact_list grounds = inference_grounds(inference);
    struct fact_list sure = {0}, placed = {0};
    for (const struct fact *fact = grounds.at; fact < grounds.at + grounds.count; fact++) {
        if (fact->kind == FACT_AT_LEAST)
            fact_list_add(&sure, *fact);
        else if (fact->kind == FACT_FIXED && inference->pegs >> fact->number & 1)
            fact_list_add(&placed, *fact);
    }
    say_score(speaker, row);
    const int count = say_found_pegs(speaker, &sure);
    say(prose, " can only go where ");
    say_row(speaker, row);
    say(prose, " has %s%s", count > 1 ? "them" : "it", placed.count > 0 ? ", and " : "");
    say_grounds(speaker, &placed);
    if (inference->amount > speaker_total(speaker, row, COUNT_BLACKS)) {
        say(prose, ", so ");
        say_wrong_count(speaker, inference);
        return;
    }
    say(prose, ". That accounts for ");
    say_share(speaker, row, inference->amount, speaker->black);
    say_results(speaker, inference);
}

/* "row 3 has two blacks but no 1 or 2". */
void say_black_gap(struct speaker *speaker, const struct inference *inference)
{
    struct prose *prose = speaker->prose;
    const int blacks = speaker_total(speaker, inference->rows[0], COUNT_BLACKS);
    const color_mask colors = fact_list_colors(&inference->results);
    say_row(speaker, inference->rows[0]);
    say(prose, " has %s", blacks > 0 && blacks < inference->amount ? "only " : "");
    say_count(speaker, blacks, COUNT_BLACKS);
    if (inference->amount == 0) {
        say(prose, " but no ");
        say_colors(prose, colors, "or");
    } else {
        say(prose, " but has ");
        say_colors(prose, colors, "and");
        say(prose, " %s%s%s", blacks > inference->amount ? "only " : "",
            times_word(inference->amount), colors & (colors - 1) ? " each" : "");
    }
    if (colors & (colors - 1) && inference->results.at[0].number > 1)
        say(prose, ", so each of those appears at most %s",
            times_word(inference->results.at[0].number));
    else
        say_results(speaker, inference);
}
