/* The rules that use the whites of one row. */
#include "base/minmax.h"
#include "deduce/inference.h"

static bool is_barred(const struct inferring *from, int row, int color, int peg)
{
    return from->turns[row].guess.peg[peg] == color &&
           notes_have(from->notes, fact_of(FACT_NOT, color, peg));
}

static int open_places(const struct inferring *from, int row, int color)
{
    int open = 0;
    for (int peg = 0; peg < from->rules->pegs; peg++)
        open += from->turns[row].guess.peg[peg] == color && from->notes->allowed[peg] >> color & 1;
    return open;
}

static void cite_barred(const struct inferring *from, int row, int color)
{
    for (int peg = 0; peg < from->rules->pegs; peg++)
        if (is_barred(from, row, color, peg))
            inference_cite(from, fact_of(FACT_NOT, color, peg));
}

/* Cites the colours that are in but cannot be blacks, and returns how many whites they make. */
static int cite_whites(const struct inferring *from, int row, color_mask colors)
{
    int whites = 0;
    for (; colors; colors &= colors - 1) {
        const int color = __builtin_ctzll(colors);
        if (from->notes->least[color] == 0)
            continue;
        const int matches =
            min(from->notes->least[color], times_guessed(from->rules, &from->turns[row], color));
        const int open = open_places(from, row, color);
        if (matches > open) {
            whites += matches - open;
            inference_cite(from, fact_of(FACT_AT_LEAST, color, matches));
            /* Not inference_cite(), which would name the colour that has the place instead. */
            for (int peg = 0; peg < from->rules->pegs; peg++)
                if (is_barred(from, row, color, peg))
                    fact_list_add(&from->found->premises, fact_of(FACT_NOT, color, peg));
        }
    }
    return whites;
}

/* A colour that gives no white fills all of its places in the guess, or stands nowhere else. */
static void conclude_no_white(const struct inferring *from, int row, int color)
{
    const struct turn *turn = &from->turns[row];
    const int pegs = from->rules->pegs;
    const int times = times_guessed(from->rules, &from->turns[row], color);
    const int open = open_places(from, row, color);
    const int most = from->notes->most[color];
    if (from->notes->least[color] >= times) {
        inference_cite(from, fact_of(FACT_AT_LEAST, color, times));
        for (int peg = 0; peg < pegs; peg++)
            if (turn->guess.peg[peg] == color)
                inference_conclude(from, fact_of(FACT_FIXED, color, peg));
    } else if (open == 0) {
        cite_barred(from, row, color);
        inference_conclude(from, fact_of(FACT_AT_MOST, color, 0));
    } else if (open < times || times > score_blacks(turn->score) || most <= times) {
        if (open < times && times <= score_blacks(turn->score))
            cite_barred(from, row, color);
        else if (times <= score_blacks(turn->score))
            inference_cite(from, fact_of(FACT_AT_MOST, color, most));
        for (int peg = 0; peg < pegs; peg++)
            if (turn->guess.peg[peg] != color)
                inference_conclude(from, fact_of(FACT_NOT, color, peg));
    }
}

bool infer_from_whites(const struct inferring *from, int row)
{
    const struct turn *turn = &from->turns[row];
    const int whites = score_whites(turn->score);
    const color_mask guessed = colors_guessed(from->rules, turn);

    inference_start(from, REASON_EXTRA_WHITES, row, -1);
    from->found->amount = cite_whites(from, row, guessed);
    if (from->found->amount != whites)
        return from->found->clash = from->found->amount > whites;

    for (color_mask rest = guessed; rest; rest &= rest - 1) {
        const int color = __builtin_ctzll(rest);
        if (from->notes->most[color] == 0)
            continue;
        inference_start(from, REASON_NO_WHITE, row, -1);
        if (whites > 0 && cite_whites(from, row, guessed & ~color_bit(color)) < whites)
            continue;
        from->found->colors = color_bit(color);
        conclude_no_white(from, row, color);
        if (inference_finish(from))
            return true;
    }
    return false;
}

/* A white pairs a peg of the guess that is no black with a place elsewhere that has its colour. */
struct white_sources {
    int blacks;      /* the pegs of the colour that are known to be blacks */
    unsigned pegs;   /* its other pegs */
    unsigned places; /* the places elsewhere that it can have */
    int most;        /* the whites that it can give */
};

static struct white_sources white_sources(const struct inferring *from, int row, int color)
{
    struct white_sources sources = {0};
    int pegs = 0, places = 0;
    for (int peg = 0; peg < from->rules->pegs; peg++) {
        const struct fact here = fact_of(FACT_FIXED, color, peg);
        if (from->turns[row].guess.peg[peg] != color) {
            places += !notes_deny(from->notes, here);
            sources.places |= (unsigned)!notes_deny(from->notes, here) << peg;
        } else if (notes_have(from->notes, here)) {
            sources.blacks++;
        } else {
            pegs++;
            sources.pegs |= 1U << peg;
        }
    }
    sources.most = max(0, min(min(pegs, places), from->notes->most[color] - sources.blacks));
    return sources;
}

/* Cites why a colour gives fewer whites than the guess has pegs of it. */
static void cite_few_whites(const struct inferring *from, int row, int color,
                            struct white_sources sources)
{
    const unsigned guessed = pegs_guessed(from->rules, &from->turns[row], color);
    const bool by_pegs = sources.most == __builtin_popcount(sources.pegs);
    const bool by_count = sources.most >= from->notes->most[color] - sources.blacks;
    if (!by_pegs && by_count)
        inference_cite(from, fact_of(FACT_AT_MOST, color, from->notes->most[color]));
    if (!by_pegs && !by_count)
        from->found->colors |= color_bit(color);
    for (int peg = 0; peg < from->rules->pegs; peg++) {
        if ((by_pegs || by_count) && (guessed & ~sources.pegs) >> peg & 1)
            inference_cite(from, fact_of(FACT_FIXED, color, peg));
        if (!by_pegs && !by_count && !((guessed | sources.places) >> peg & 1))
            inference_cite(from, fact_of(FACT_NOT, color, peg));
    }
}

static void conclude_whites(const struct inferring *from, int color, struct white_sources sources)
{
    const bool every_place = sources.most == __builtin_popcount(sources.places);
    const bool every_peg = sources.most == __builtin_popcount(sources.pegs);
    inference_conclude(from, fact_of(FACT_AT_LEAST, color, sources.most));
    for (int peg = 0; peg < from->rules->pegs; peg++) {
        if (every_place && from->found->colors >> color & 1 && sources.places >> peg & 1)
            inference_conclude(from, fact_of(FACT_FIXED, color, peg));
        if (every_peg && sources.pegs >> peg & 1)
            inference_conclude(from, fact_of(FACT_NOT, color, peg));
    }
}

bool infer_from_few_whites(const struct inferring *from, int row)
{
    const int whites = score_whites(from->turns[row].score);
    const color_mask guessed = colors_guessed(from->rules, &from->turns[row]);
    struct white_sources sources[MAX_COLORS];
    int most = 0;
    for (color_mask rest = guessed; rest && most <= whites; rest &= rest - 1) {
        const int color = __builtin_ctzll(rest);
        sources[color] = white_sources(from, row, color);
        most += sources[color].most;
    }
    if (most > whites)
        return false;

    inference_start(from, REASON_WHITES_NEEDED, row, -1);
    from->found->amount = most;
    from->found->clash = most < whites;
    for (color_mask rest = guessed; rest; rest &= rest - 1) {
        const int color = __builtin_ctzll(rest);
        cite_few_whites(from, row, color, sources[color]);
        if (sources[color].most > 0)
            conclude_whites(from, color, sources[color]);
    }
    return inference_finish(from);
}
