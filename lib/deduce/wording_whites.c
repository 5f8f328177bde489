/* The sentences for the rules of infer_whites.c. */
#include "deduce/sentences.h"

static bool rests_on_no_repeat(const struct inference *inference)
{
    return inference->premises.count == 1 && inference->results.at[0].kind == FACT_NOT &&
           inference->premises.at[0].kind == FACT_AT_MOST && inference->premises.at[0].number == 1;
}

/* "5 does not repeat, so any 5 must be first", where a 5 elsewhere would be a white. */
static void say_confined(struct speaker *speaker, const struct inference *inference,
                         const struct fact_list *own, const char *owner)
{
    struct prose *prose = speaker->prose;
    const int color = __builtin_ctzll(inference->colors);
    const unsigned pegs = pegs_guessed(speaker->rules, &speaker->turns[inference->rows[0]], color);
    if (own->count > 0) {
        say_grounds(speaker, own);
    } else {
        say(prose, "%s ", owner);
        say_plurals(prose, inference->colors, "");
        say(prose, " cannot %s be %s%s", __builtin_popcount(pegs) == 2 ? "both" : "all",
            speaker->black, plural_ending(speaker->black));
    }
    if (inference->clash) {
        say(prose, ", so ");
        say_pegs(prose, "the", 1, color);
        say(prose, " in %s place would make one %s too many",
            place_word(inference->results.at[0].number), speaker->white);
        return;
    }
    const struct code_notes notes = inference_notes(speaker->rules, inference);
    unsigned open = 0;
    for (int peg = 0; peg < speaker->rules->pegs; peg++)
        open |= (unsigned)(notes.allowed[peg] >> color & 1) << peg;
    say(prose, ", so any ");
    say_color(prose, color);
    say(prose, " must be ");
    say_places(prose, pegs & open, "or");
}

void say_no_white(struct speaker *speaker, const struct inference *inference)
{
    struct prose *prose = speaker->prose;
    const int row = inference->rows[0];
    const int color = __builtin_ctzll(inference->colors);
    const int whites = score_whites(speaker->turns[row].score);
    const unsigned pegs = pegs_guessed(speaker->rules, &speaker->turns[row], color);
    const bool more = speaker_continues(speaker, inference);
    if (more && !inference->clash && rests_on_no_repeat(inference) &&
        rests_on_no_repeat(speaker->last)) {
        say_more(prose, ", and likewise any ");
        say_color(prose, color);
        say(prose, " must be ");
        say_places(prose, pegs, "or");
        return;
    }

    const struct fact_list grounds = inference_grounds(inference);
    struct fact_list own = {0}, others = {0};
    for (const struct fact *fact = grounds.at; fact < grounds.at + grounds.count; fact++) {
        const bool in_its_place = fact->kind == FACT_FIXED && pegs >> fact->number & 1;
        fact_list_add(whites == 0 || fact->color == color || in_its_place ? &own : &others, *fact);
    }
    const bool accounted = whites > 0 && !more;
    if (more) {
        say(prose, "likewise, ");
    } else if (accounted) {
        say_accounting(speaker, &others, row, whites, speaker->white);
        say_stop(prose);
    } else {
        say_row(speaker, row);
        say(prose, " has no %s, and ", speaker->white);
    }

    if (inference->results.at[0].kind == FACT_AT_MOST) {
        say_color(prose, color);
        say(prose, " cannot be %s %s in ", strchr("aeiou", speaker->black[0]) ? "an" : "a",
            speaker->black);
        say_places(prose, pegs, "or");
        say(prose, " place%s, so it is out", accounted ? " either" : "");
    } else if (inference->results.at[0].kind == FACT_FIXED) {
        say_facts(prose, &own);
        say(prose, "%s, so it must be ", accounted ? " too" : "");
        say_places(prose, pegs, "and");
        say(prose, "%s", more ? "" : ", as in the row");
    } else {
        say_confined(speaker, inference, &own, more || accounted ? "the row's" : "its");
        if (accounted && !inference->clash)
            say(prose, ", or there would be another %s", speaker->white);
    }
}

/* Says where the misplaced pegs of each of the inference's colours could belong. */
static void say_other_places(struct speaker *speaker, const struct inference *inference)
{
    struct prose *prose = speaker->prose;
    const struct turn *turn = &speaker->turns[inference->rows[0]];
    const struct code_notes notes = inference_notes(speaker->rules, inference);
    color_mask stuck = 0;
    const char *joint = "";
    for (color_mask rest = inference->colors; rest; rest &= rest - 1) {
        const int color = __builtin_ctzll(rest);
        unsigned places = 0;
        for (int peg = 0; peg < speaker->rules->pegs; peg++)
            if (turn->guess.peg[peg] != color && notes.allowed[peg] >> color & 1)
                places |= 1U << peg;
        if (places == 0) {
            stuck |= color_bit(color);
            continue;
        }
        say(prose, "%sa misplaced ", joint);
        say_color(prose, color);
        say(prose, " could only go ");
        say_places(prose, places, "or");
        joint = " and ";
    }
    if (stuck) {
        say(prose, "%sa misplaced ", joint);
        say_colors(prose, stuck, "or");
        say(prose, " would have nowhere to go");
    }
}

void say_whites_needed(struct speaker *speaker, const struct inference *inference)
{
    const struct turn *turn = &speaker->turns[inference->rows[0]];
    const struct fact_list grounds = inference_grounds(inference);
    struct fact_list counts = {0};
    for (const struct fact *fact = grounds.at; fact < grounds.at + grounds.count; fact++)
        if (fact->kind == FACT_AT_MOST ||
            (fact->kind == FACT_FIXED && turn->guess.peg[fact->number] == fact->color))
            fact_list_add(&counts, *fact);
    say_score(speaker, inference->rows[0]);
    const bool reminded = say_reminder(speaker, &counts, inference->colors ? ", and " : "");
    say_other_places(speaker, inference);
    say(speaker->prose, reminded || inference->colors ? ", so " : "then ");
    say_only_way(speaker, inference, score_whites(turn->score), speaker->white);
}
