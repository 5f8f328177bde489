/* The size of each answer's group for a guess, a pair of cells at a time. */
#include <stdlib.h>

#include "solve/census/join.h"

/* A spread is a uint64_t that counts halves by their blacks. Each count starts at this bit, and has
 * room for every half that could earn so many: 59049, 32805, 7290, 810, 45 and 1. */
static const int SPREAD_BIT[HALF_PEGS + 2] = {0, 16, 32, 45, 55, 61, 62};

struct split {
    uint64_t mix;           /* the guess's */
    uint64_t *left, *right; /* each cell's spread */
};

static uint64_t spread_halves(uint64_t spread, int blacks)
{
    return (spread & ((UINT64_C(1) << SPREAD_BIT[blacks + 1]) - 1)) >> SPREAD_BIT[blacks];
}

static void fill_spreads(const struct side *side, const struct code *guess, uint64_t *spreads)
{
    uint8_t earns[HALF_PEGS][MAX_COLORS] = {{0}};
    for (int peg = 0; peg < side->pegs; peg++)
        earns[peg][guess->peg[side->first_peg + peg]] = 1;
    for (uint32_t i = 0; i < side->half_count; i++) {
        const uint8_t *peg = side->halves[i].peg;
        const int blacks = earns[0][peg[0]] + earns[1][peg[1]] + earns[2][peg[2]] +
                           earns[3][peg[3]] + earns[4][peg[4]];
        spreads[side->halves[i].cell] += UINT64_C(1) << SPREAD_BIT[blacks];
    }
}

/* Adds the codes made of a spread of starts and one of endings, all with this black + white. */
static void add_codes(struct groups *groups, uint64_t starts, uint64_t endings, int matches)
{
    for (int a = 0; a <= HALF_PEGS && starts >> SPREAD_BIT[a]; a++) {
        const uint64_t halves = spread_halves(starts, a);
        for (int b = 0; b <= HALF_PEGS && endings >> SPREAD_BIT[b]; b++) {
            const struct score score = score_of(a + b, matches - a - b);
            groups->size[score.number] += halves * spread_halves(endings, b);
        }
    }
}

static void add_left_cell(const struct census *census, uint32_t cell, const struct split *splits,
                          size_t count, struct groups *groups)
{
    const struct cell *left = &census->left.cells[cell];
    uint32_t partners[MAX_MIXES];
    uint64_t mixes[MAX_MIXES];
    const size_t partner_count = join_partners(census, left, partners);
    for (size_t i = 0; i < partner_count; i++)
        mixes[i] = census->left.mixes[left->mix] +
                   census->right.mixes[census->right.cells[partners[i]].mix];

    for (size_t guess = 0; guess < count; guess++) {
        const struct split *split = &splits[guess];
        uint64_t endings[MAX_PEGS + 1] = {0}; /* by black + white */
        unsigned seen = 0;
        for (size_t i = 0; i < partner_count; i++) {
            const int matches = mix_matches(mixes[i], split->mix);
            endings[matches] += split->right[partners[i]];
            seen |= 1U << matches;
        }
        for (; seen; seen &= seen - 1) {
            const int matches = __builtin_ctz(seen);
            add_codes(&groups[guess], split->left[cell], endings[matches], matches);
        }
    }
}

bool census_groups_of_each(const struct census *census, const struct code *guesses, size_t count,
                           struct groups *groups)
{
    if (census->count == rules_code_count(&census->rules)) {
        for (size_t i = 0; i < count; i++)
            groups[i] = opening_groups(&census->rules, guesses[i]);
        return true;
    }
    const size_t cells = (size_t)census->left.cell_count + census->right.cell_count;
    uint64_t *spreads = calloc(count * cells + 1, sizeof *spreads);
    if (!spreads)
        return false;
    struct split splits[MAX_SHORTLIST];
    for (size_t i = 0; i < count; i++) {
        uint64_t *left = spreads + i * cells;
        uint64_t *right = left + census->left.cell_count;
        fill_spreads(&census->left, &guesses[i], left);
        fill_spreads(&census->right, &guesses[i], right);
        splits[i] = (struct split){mix_of(guesses[i].peg, census->rules.pegs), left, right};
        groups[i] = (struct groups){{0}};
    }
    for (uint32_t cell = 0; cell < census->left.cell_count; cell++)
        if (census->left.cells[cell].endings > 0)
            add_left_cell(census, cell, splits, count, groups);
    free(spreads);
    return true;
}

bool census_groups(const struct census *census, struct code guess, struct groups *groups)
{
    return census_groups_of_each(census, &guess, 1, groups);
}
