/* The size of each answer's group for one guess, a pair of cells at a time. */
#include <stdlib.h>

#include "game/array.h"
#include "solve/census/join.h"

/* How many halves earn each number of blacks. It is wider than need be, to add as vectors. */
struct spread {
    uint32_t halves[8];
};

static struct spread spread_of(const struct side *side, const struct cell *cell,
                               const struct code *guess)
{
    struct spread spread = {{0}};
    for (uint32_t i = 0; i < cell->size; i++) {
        const struct half *half = cell_half(side, cell, i);
        int blacks = 0;
        for (int peg = 0; peg < side->pegs; peg++)
            blacks += half->peg[peg] == guess->peg[side->first_peg + peg];
        spread.halves[blacks]++;
    }
    return spread;
}

static void add_spread(struct spread *restrict sum, const struct spread *restrict spread)
{
    for (size_t i = 0; i < LENGTH(sum->halves); i++)
        sum->halves[i] += spread->halves[i];
}

static void add_left_cell(const struct census *census, const struct cell *left,
                          const struct spread *right_spreads, const struct code *guess,
                          struct groups *groups)
{
    const uint64_t guess_mix = mix_of(guess->peg, census->rules.pegs);
    const uint64_t left_mix = census->left.mixes[left->mix];
    struct spread endings[MAX_PEGS + 1] = {{{0}}}; /* by black + white */
    unsigned seen = 0;
    uint32_t partners[MAX_MIXES];
    const size_t count = join_partners(census, left, partners);
    for (size_t i = 0; i < count; i++) {
        const uint64_t right_mix = census->right.mixes[census->right.cells[partners[i]].mix];
        const int matches = mix_matches(left_mix + right_mix, guess_mix);
        add_spread(&endings[matches], &right_spreads[partners[i]]);
        seen |= 1U << matches;
    }

    const struct spread starts = spread_of(&census->left, left, guess);
    for (; seen; seen &= seen - 1) {
        const int matches = __builtin_ctz(seen);
        for (int a = 0; a <= HALF_PEGS; a++) {
            for (int b = 0; starts.halves[a] > 0 && b <= HALF_PEGS && a + b <= matches; b++) {
                const struct score score = {(uint8_t)(a + b), (uint8_t)(matches - a - b)};
                groups->size[score_slot(score)] +=
                    (uint64_t)starts.halves[a] * endings[matches].halves[b];
            }
        }
    }
}

bool census_groups(const struct census *census, struct code guess, struct groups *groups)
{
    if (census->count == rules_code_count(&census->rules)) {
        *groups = opening_groups(&census->rules, guess);
        return true;
    }
    struct spread *spreads = calloc(census->right.cell_count + 1, sizeof *spreads);
    if (!spreads)
        return false;
    for (uint32_t i = 0; i < census->right.cell_count; i++)
        spreads[i] = spread_of(&census->right, &census->right.cells[i], &guess);
    *groups = (struct groups){{0}};
    for (uint32_t i = 0; i < census->left.cell_count; i++)
        if (census->left.cells[i].endings > 0)
            add_left_cell(census, &census->left.cells[i], spreads, &guess, groups);
    free(spreads);
    return true;
}
