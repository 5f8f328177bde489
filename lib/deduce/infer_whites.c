/* The rules that use the whites of one row. */
#include "base/minmax.h"
#include "deduce/inference.h"

static struct inference *start(const struct inferring *from, enum reason reason, int row)
{
    struct inference *found = inference_start(from, reason, COUNT_MATCHES, row, -1);
    found->noun = "white";
    return found;
}

/* Unlike inference_cite(), this never names the colour that has the place instead. */
static void cite_as_it_is(const struct inferring *from, struct fact fact)
{
    fact_list_add(&from->found->premises, fact);
}

/* Cites the colours that are in but cannot be blacks, and returns how many whites they make. */
static int cite_whites(const struct inferring *from, int row, color_mask colors)
{
    int whites = 0;
    for (; colors; colors &= colors - 1) {
        const int color = __builtin_ctzll(colors);
        if (from->notes->least[color] == 0)
            continue;
        const unsigned pegs = pegs_guessed(from, row, color);
        const unsigned open = pegs & notes_places(from->notes, color);
        const int matches = min(from->notes->least[color], peg_count(pegs));
        if (matches > peg_count(open)) {
            whites += matches - peg_count(open);
            inference_cite(from, fact_of(FACT_AT_LEAST, color, matches));
            inference_add_pegs(from, cite_as_it_is, FACT_NOT, color, pegs & ~open);
        }
    }
    return whites;
}

/* A colour that gives no white fills all of its places in the guess, or stands nowhere else. */
static void conclude_no_white(const struct inferring *from, int row, int color)
{
    const unsigned pegs = pegs_guessed(from, row, color);
    const unsigned open = pegs & notes_places(from->notes, color);
    const int times = peg_count(pegs);
    const bool too_many = times > score_blacks(from->turns[row].score);
    from->found->colors = color_bit(color);
    from->found->pegs = too_many ? pegs : open;
    if (from->notes->least[color] >= times) {
        inference_recall(from, fact_of(FACT_AT_LEAST, color, times));
        inference_add_pegs(from, inference_conclude, FACT_FIXED, color, pegs);
        inference_say(from, "{recalled}, so {results}, as in the row", 0);
    } else if (open == 0) {
        inference_add_pegs(from, inference_recall, FACT_NOT, color, pegs);
        inference_conclude(from, fact_of(FACT_AT_MOST, color, 0));
        inference_say(from, "{recalled}, so the row's {subject} cannot score, and {results}",
                      times);
    } else if (too_many || open != pegs || from->notes->most[color] <= times) {
        if (!too_many && open != pegs)
            inference_add_pegs(from, inference_recall, FACT_NOT, color, pegs & ~open);
        else if (!too_many)
            inference_recall(from, fact_of(FACT_AT_MOST, color, from->notes->most[color]));
        inference_add_pegs(from, inference_conclude, FACT_NOT, color, ~pegs);
        inference_say(from,
                      !too_many    ? "{recalled}"
                      : times == 2 ? "the row's {subject} cannot both be {black}"
                                   : "the row's {subject} cannot all be {black}",
                      times);
        inference_say(from, ", so any {any colour} must be {any place}", 0);
    }
}

bool infer_from_whites(const struct inferring *from, int row)
{
    const int whites = score_whites(from->turns[row].score);
    const color_mask guessed = colors_guessed(from, row);

    struct inference *found = start(from, REASON_EXTRA_WHITES, row);
    const int known = cite_whites(from, row, guessed);
    if (known < whites)
        return false;
    if (known > whites) {
        found->clash = true;
        found->recalled = found->premises;
        inference_say(from, "{so}", 0);
        inference_say_count(from, known, whites);
        return true;
    }
    for (color_mask rest = guessed; rest; rest &= rest - 1) {
        const int color = __builtin_ctzll(rest);
        if (from->notes->most[color] == 0)
            continue;
        start(from, REASON_NO_WHITE, row);
        if (whites > 0 && cite_whites(from, row, guessed & ~color_bit(color)) < whites)
            continue;
        inference_say(from,
                      whites > 0 ? "{score}{others}, which leaves {row} no other {one white}. "
                                 : "{row} has {N white}, and ",
                      whites);
        conclude_no_white(from, row, color);
        if (inference_finish(from))
            return true;
    }
    return false;
}

/* A white pairs a peg of the guess that is no black with a place elsewhere that has its colour. */
struct white_sources {
    unsigned blacks; /* the pegs of the colour that are known to be blacks */
    unsigned pegs;   /* its other pegs */
    unsigned places; /* the places elsewhere that it can have */
    int left;        /* the most pegs that it can have, beside those blacks */
    int most;        /* the whites that it can give */
};

static struct white_sources white_sources(const struct inferring *from, int row, int color)
{
    const unsigned guessed = pegs_guessed(from, row, color);
    const unsigned places = notes_places(from->notes, color);
    const unsigned blacks = guessed & places & from->notes->fixed;
    struct white_sources sources = {.blacks = blacks,
                                    .pegs = guessed & ~blacks,
                                    .places = places & ~guessed,
                                    .left = from->notes->most[color] - peg_count(blacks)};
    sources.most =
        max(0, min(min(peg_count(sources.pegs), peg_count(sources.places)), sources.left));
    return sources;
}

/* Cites why a colour gives no more whites, and concludes what it takes to give those. */
static void conclude_whites(const struct inferring *from, int color, struct white_sources sources)
{
    const bool by_pegs = sources.most == peg_count(sources.pegs);
    const bool by_places = !by_pegs && sources.most < sources.left;
    if (by_places) {
        from->found->colors |= color_bit(color);
        inference_add_pegs(from, inference_cite, FACT_NOT, color,
                           ~(sources.blacks | sources.pegs | sources.places));
    } else {
        if (!by_pegs)
            inference_recall(from, fact_of(FACT_AT_MOST, color, from->notes->most[color]));
        inference_add_pegs(from, inference_recall, FACT_FIXED, color, sources.blacks);
    }
    if (sources.most == 0)
        return;
    inference_conclude(from, fact_of(FACT_AT_LEAST, color, sources.most));
    for (int peg = 0; peg < from->rules->pegs; peg++) {
        if (by_places && sources.places >> peg & 1) {
            fact_list_add(&from->found->terms, fact_of(FACT_FIXED, color, peg));
            inference_conclude(from, fact_of(FACT_FIXED, color, peg));
        }
        if (by_pegs && sources.pegs >> peg & 1)
            inference_conclude(from, fact_of(FACT_NOT, color, peg));
    }
}

bool infer_from_few_whites(const struct inferring *from, int row)
{
    const int whites = score_whites(from->turns[row].score);
    const color_mask guessed = colors_guessed(from, row);
    int most = 0;
    for (color_mask rest = guessed; rest && most <= whites; rest &= rest - 1)
        most += white_sources(from, row, __builtin_ctzll(rest)).most;
    if (most > whites)
        return false;

    struct inference *found = start(from, REASON_WHITES_NEEDED, row);
    found->clash = most < whites;
    for (color_mask rest = guessed; rest; rest &= rest - 1) {
        const int color = __builtin_ctzll(rest);
        conclude_whites(from, color, white_sources(from, row, color));
    }
    inference_say(from, found->colors ? "{score}{and}{misplaced}. So " : "{score}{so}", 0);
    inference_say_count(from, most, whites);
    return inference_finish(from);
}
