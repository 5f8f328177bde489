/* What holds for every code that fits. */
#include <stdlib.h>

#include "solve/count/halves.h"

/* Adds to each peg's set the colours that the bin's halves give it, and returns the colours that
 * all of them have. */
static color_mask note_colors(const struct side *side, const struct bin *bin, color_mask *colors)
{
    color_mask shared = ~(color_mask)0;
    for (uint32_t i = bin->first; i < bin->first + bin->size; i++) {
        color_mask used = 0;
        for (int peg = 0; peg < side->pegs; peg++) {
            const color_mask color = color_bit((int)packed_field(side->members[i], peg)) >> 1;
            colors[side->first_peg + peg] |= color;
            used |= color;
        }
        shared &= used;
    }
    return shared;
}

/* Two bins may use up the spare colours between them. If they make no code, they rule nothing out.
 */
static color_mask shared_by_pair(const struct counter *counter, const struct bin *left,
                                 const struct bin *right)
{
    if (!counter->spare)
        return 0;
    const int unused =
        __builtin_popcountll(counter->spare) - (int)(left->spare_pegs + right->spare_pegs);
    return unused > 0 ? 0 : unused == 0 ? counter->spare : ~(color_mask)0;
}

bool counter_facts(const struct counter *counter, struct facts *facts)
{
    color_mask *right_shared = calloc(counter->right.bin_count + 1, sizeof *right_shared);
    if (!right_shared)
        return false;
    const color_mask all = color_bit(counter->rules.colors) - 1;
    *facts = (struct facts){.absent = all, .present = all};
    color_mask colors[MAX_PEGS] = {0};
    for (uint32_t i = 0; i < counter->right.bin_count; i++)
        if (counter->right.bins[i].used)
            right_shared[i] = note_colors(&counter->right, &counter->right.bins[i], colors);

    struct partners partners;
    for (uint32_t i = 0; i < counter->left.bin_count; i++) {
        const struct bin *left = &counter->left.bins[i];
        if (!left->used)
            continue;
        const color_mask shared = note_colors(&counter->left, left, colors);
        partners_start(&partners, left);
        while (facts->present & ~shared && partners_next(counter, &partners))
            for (size_t j = 0; j < partners.count; j++)
                facts->present &=
                    shared | right_shared[partners.bins[j]] |
                    shared_by_pair(counter, left, &counter->right.bins[partners.bins[j]]);
    }
    free(right_shared);

    for (int peg = 0; peg < MAX_PEGS; peg++) {
        facts->absent &= ~colors[peg];
        facts->fixed[peg] =
            __builtin_popcountll(colors[peg]) == 1 ? __builtin_ctzll(colors[peg]) : -1;
    }
    return true;
}
