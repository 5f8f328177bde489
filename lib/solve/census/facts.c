/* What holds for every code that fits. */
#include <stdlib.h>

#include "solve/census/join.h"

/* Adds to each peg's set the colours that the cell's halves give it. */
static void note_colors(const struct side *side, const struct cell *cell, unsigned *colors)
{
    for (uint32_t i = 0; i < cell->size; i++)
        for (int peg = 0; peg < side->pegs; peg++)
            colors[side->first_peg + peg] |= 1U << cell_half(side, cell, i)->peg[peg];
}

/* The top bit of each field of the mix that is not 0. */
static uint64_t colors_in(uint64_t mix)
{
    const uint64_t tops = ONE_OF_EACH << (MIX_BITS - 1);
    return ((mix | tops) - ONE_OF_EACH) & tops;
}

bool census_facts(const struct census *census, struct facts *facts)
{
    bool *used = calloc(census->right.cell_count + 1, sizeof *used);
    if (!used)
        return false;
    unsigned colors[MAX_PEGS] = {0};
    uint64_t always = UINT64_MAX;
    uint32_t partners[MAX_MIXES];
    for (uint32_t i = 0; i < census->left.cell_count; i++) {
        const struct cell *left = &census->left.cells[i];
        if (left->endings == 0)
            continue;
        note_colors(&census->left, left, colors);
        const size_t count = join_partners(census, left, partners);
        for (size_t j = 0; j < count; j++) {
            const struct cell *right = &census->right.cells[partners[j]];
            always &= colors_in(census->left.mixes[left->mix] + census->right.mixes[right->mix]);
            used[partners[j]] = true;
        }
    }
    for (uint32_t i = 0; i < census->right.cell_count; i++)
        if (used[i])
            note_colors(&census->right, &census->right.cells[i], colors);
    free(used);

    *facts = (struct facts){.absent = (1U << census->rules.colors) - 1};
    for (int color = 0; color < census->rules.colors; color++)
        facts->present |= (unsigned)(mix_pegs(always, color) != 0) << color;
    for (int peg = 0; peg < MAX_PEGS; peg++) {
        facts->absent &= ~colors[peg];
        facts->fixed[peg] = __builtin_popcount(colors[peg]) == 1 ? __builtin_ctz(colors[peg]) : -1;
    }
    return true;
}
