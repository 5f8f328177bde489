/* What holds for every code that fits. */
#include <stdlib.h>

#include "solve/count/halves.h"

/* Adds to each peg's set the colours that the bin's halves give it. */
static void note_colors(const struct side *side, const struct bin *bin, color_mask *colors)
{
    for (uint32_t i = 0; i < bin->size; i++)
        for (int peg = 0; peg < side->pegs; peg++)
            colors[side->first_peg + peg] |= color_bit(bin_half(side, bin, i)->peg[peg]);
}

/* The top bit of each field of the multiset that is not 0. */
static uint64_t colors_in(uint64_t multiset)
{
    const uint64_t tops = ONE_OF_EACH << (COUNT_BITS - 1);
    return ((multiset | tops) - ONE_OF_EACH) & tops;
}

bool counter_facts(const struct counter *counter, struct facts *facts)
{
    bool *used = calloc(counter->right.bin_count + 1, sizeof *used);
    if (!used)
        return false;
    color_mask colors[MAX_PEGS] = {0};
    uint64_t always = UINT64_MAX;
    uint32_t partners[MAX_MULTISETS];
    for (uint32_t i = 0; i < counter->left.bin_count; i++) {
        const struct bin *left = &counter->left.bins[i];
        if (left->completions == 0)
            continue;
        note_colors(&counter->left, left, colors);
        const size_t count = join_partners(counter, left, partners);
        for (size_t j = 0; j < count; j++) {
            const struct bin *right = &counter->right.bins[partners[j]];
            always &= colors_in(counter->left.multisets[left->multiset] +
                                counter->right.multisets[right->multiset]);
            used[partners[j]] = true;
        }
    }
    for (uint32_t i = 0; i < counter->right.bin_count; i++)
        if (used[i])
            note_colors(&counter->right, &counter->right.bins[i], colors);
    free(used);

    *facts = (struct facts){.absent = color_bit(counter->rules.colors) - 1};
    for (int color = 0; color < counter->rules.colors; color++)
        facts->present |= (color_mask)(multiset_pegs(always, color) != 0) << color;
    for (int peg = 0; peg < MAX_PEGS; peg++) {
        facts->absent &= ~colors[peg];
        facts->fixed[peg] =
            __builtin_popcountll(colors[peg]) == 1 ? __builtin_ctzll(colors[peg]) : -1;
    }
    return true;
}
