#include "solve/core/moves.h"

struct move_walk {
    const struct rules *rules;
    struct symmetry symmetry;
    struct symmetry of_start; /* without automorphisms, so it can judge a guess by its first pegs */
    bool by_counts;           /* guesses are alike if their colours have the same counts */
    move_visitor *visit;
    void *context;
};

/* Of the openings that are alike, the lowest uses no colour more than the one before. */
static bool counts_descend(const struct code *guess, int pegs)
{
    int used[MAX_COLORS] = {0};
    for (int peg = 0; peg < pegs; peg++)
        used[guess->peg[peg]]++;
    for (int color = 1; color < MAX_COLORS; color++)
        if (used[color] > used[color - 1])
            return false;
    return true;
}

static bool consider(const struct move_walk *walk, struct code guess)
{
    if (!symmetry_keeps(&walk->symmetry, &guess) ||
        (walk->by_counts && !counts_descend(&guess, walk->rules->pegs)))
        return true;
    return walk->visit(walk->context, guess);
}

static bool complete(struct move_walk *walk, struct code guess, int peg)
{
    if (peg == walk->rules->pegs)
        return consider(walk, guess);
    for (int color = 0; color < walk->rules->colors; color++) {
        if (walk->rules->unique && memchr(guess.peg, color, (size_t)peg))
            continue;
        guess.peg[peg] = (uint8_t)color;
        walk->of_start.pegs = peg + 1;
        if (symmetry_keeps(&walk->of_start, &guess) && !complete(walk, guess, peg + 1))
            return false;
    }
    return true;
}

void moves_each(const struct symmetry *symmetry, struct position position, bool fewest,
                move_visitor *visit, void *context)
{
    const struct rules *rules = position.rules;
    const bool all_alike = symmetry->unguessed == color_bit(rules->colors) - 1 &&
                           symmetry->board.pegs == (1U << rules->pegs) - 1;
    struct move_walk walk = {rules, *symmetry, *symmetry, fewest && all_alike, visit, context};
    if (fewest)
        symmetry_add_automorphisms(&walk.symmetry, position);
    if (rules->secrets.count == 0) {
        complete(&walk, (struct code){{0}}, 0);
        return;
    }
    const struct rules guesses = rules_of_guesses(rules);
    for (uint32_t i = 0; i < guesses.secrets.count && consider(&walk, guesses.secrets.codes[i]);)
        i++;
}
