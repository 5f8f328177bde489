#include "solve/core/moves.h"

#include "game/random.h"

enum { PROBES = 32768 };

struct move_walk {
    const struct rules *rules;
    struct symmetry symmetry;
    struct symmetry of_start; /* without automorphisms, so it can judge a guess by its first pegs */
    code_visitor *visit;
    void *context;
};

static bool consider(const struct move_walk *walk, struct code guess)
{
    return !symmetry_keeps(&walk->symmetry, &guess) || walk->visit(walk->context, guess);
}

/* Writes the colours that the peg may take after those before it, and returns how many. */
static int next_colors(struct move_walk *walk, struct code guess, int peg, uint8_t *colors)
{
    int count = 0;
    walk->of_start.pegs = peg + 1;
    for (int color = 0; color < walk->rules->colors; color++) {
        guess.peg[peg] = (uint8_t)color;
        if (!(walk->rules->unique && memchr(guess.peg, color, (size_t)peg)) &&
            symmetry_keeps(&walk->of_start, &guess))
            colors[count++] = (uint8_t)color;
    }
    return count;
}

static bool complete(struct move_walk *walk, struct code guess, int peg)
{
    if (peg == walk->rules->pegs)
        return consider(walk, guess);
    uint8_t colors[MAX_COLORS];
    const int count = next_colors(walk, guess, peg, colors);
    for (int i = 0; i < count; i++) {
        guess.peg[peg] = colors[i];
        if (!complete(walk, guess, peg + 1))
            return false;
    }
    return true;
}

static struct move_walk start_walk(const struct symmetry *symmetry, struct position position,
                                   bool fewest)
{
    struct move_walk walk = {.rules = position.rules, .symmetry = *symmetry, .of_start = *symmetry};
    if (fewest)
        symmetry_add_all(&walk.symmetry, position);
    return walk;
}

/* Knuth's estimate of the leaves of a tree: the mean product of the choices on a random path. */
double moves_estimate(const struct symmetry *symmetry, struct position position, bool fewest)
{
    struct move_walk walk = start_walk(symmetry, position, fewest);
    struct random random = {0};
    double sum = 0;
    for (int probe = 0; probe < PROBES; probe++) {
        struct code guess = {{0}};
        double product = 1;
        for (int peg = 0; peg < position.rules->pegs && product > 0; peg++) {
            uint8_t colors[MAX_COLORS];
            const int count = next_colors(&walk, guess, peg, colors);
            if (count > 0)
                guess.peg[peg] = colors[random_below(&random, (uint64_t)count)];
            product *= count;
        }
        if (product > 0 && symmetry_keeps(&walk.symmetry, &guess))
            sum += product;
    }
    return sum / (double)PROBES;
}

void moves_each(const struct symmetry *symmetry, struct position position, bool fewest,
                code_visitor *visit, void *context)
{
    const struct rules *rules = position.rules;
    struct move_walk walk = start_walk(symmetry, position, fewest);
    walk.visit = visit;
    walk.context = context;
    if (!rules_have_list(rules)) {
        complete(&walk, (struct code){{0}}, 0);
        return;
    }
    const struct rules guesses = rules_of_guesses(rules);
    for (uint32_t i = 0; i < guesses.secrets.count && consider(&walk, guesses.secrets.codes[i]);)
        i++;
}
