/* Finds the turns whose blacks do not follow from the others', so that a game of any length costs
 * no more than one of a hundred turns.
 *
 * A turn's blacks are a linear equation in "this peg has this colour". Elimination modulo 11 is
 * exact, because two numbers of blacks that agree modulo 11 are equal. */
#include "solve/count/halves.h"

enum { MODULUS = 11, MAX_TERMS = MAX_INDEPENDENT };

_Static_assert((int)MODULUS > MAX_PEGS, "the modulus must exceed any number of blacks");

/* Each term's equation, if it has one, has a 1 there, where all the others have 0. The last
 * term is the number of blacks. */
struct equations {
    int terms;
    uint8_t of[MAX_TERMS][MAX_TERMS];
};

/* What is left of the turn's equation once the known ones are taken away. */
static void reduce(const struct equations *known, const struct rules *rules,
                   const struct turn *turn, uint8_t *rest)
{
    const int blacks = known->terms - 1;
    int sum[MAX_TERMS] = {0};
    for (int term = 0; term < known->terms; term++)
        sum[term] = (MODULUS - score_blacks(turn->score)) * known->of[blacks][term];
    sum[blacks] += score_blacks(turn->score);
    for (int peg = 0; peg < rules->pegs; peg++) {
        const int own = peg * rules->colors + turn->guess.peg[peg];
        sum[own]++;
        for (int term = 0; term < known->terms; term++)
            sum[term] += (MODULUS - 1) * known->of[own][term];
    }
    for (int term = 0; term < known->terms; term++)
        rest[term] = (uint8_t)(sum[term] % MODULUS);
}

static void add_equation(struct equations *known, const uint8_t *rest, int pivot)
{
    int inverse = 1;
    while (inverse * rest[pivot] % MODULUS != 1)
        inverse++;
    for (int row = 0; row < known->terms; row++) {
        uint8_t *equation = known->of[row];
        const int times = inverse * (row == pivot ? 1 : (MODULUS - 1) * equation[pivot]);
        for (int term = 0; times > 0 && term < known->terms; term++)
            equation[term] = (uint8_t)((equation[term] + times * rest[term]) % MODULUS);
    }
}

size_t independent_turns(struct position position, struct turn *independent)
{
    struct equations known;
    known.terms = position.rules->pegs * position.rules->colors + 1;
    memset(known.of, 0, (size_t)known.terms * sizeof *known.of);
    size_t count = 0;
    for (size_t i = 0; i < position.count; i++) {
        uint8_t rest[MAX_TERMS];
        reduce(&known, position.rules, &position.turns[i], rest);
        int pivot = 0;
        while (pivot < known.terms && rest[pivot] == 0)
            pivot++;
        if (pivot < known.terms) {
            add_equation(&known, rest, pivot);
            independent[count++] = position.turns[i];
        }
    }
    return count;
}
