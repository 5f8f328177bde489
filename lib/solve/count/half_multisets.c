/* Numbers the multisets of the halves, in the order in which they first appear. */
#include <stdlib.h>

#include "base/hash_table.h"
#include "base/minmax.h"
#include "solve/count/halves.h"

static void set_caps(uint8_t *caps, struct position position)
{
    const struct rules *rules = position.rules;
    if (scores_count_matches(rules) && rules->colors <= MAX_UNCAPPED_COLORS)
        memset(caps, MAX_PEGS, MAX_BOARD_COLORS);
    for (size_t i = 0; colors_matter(rules) && i < position.count; i++) {
        uint8_t pegs[MAX_BOARD_COLORS] = {0};
        for (int peg = 0; peg < rules->pegs; peg++) {
            const uint8_t color = position.turns[i].guess.peg[peg];
            if (++pegs[color] > caps[color])
                caps[color] = pegs[color];
        }
    }
}

static packed_colors multiset_add(packed_colors multiset, int color, const uint8_t *caps)
{
    int place = 0;
    int alike = 0;
    for (; packed_color(multiset, place) >= color; place++)
        alike += packed_color(multiset, place) == color;
    if (alike == caps[color])
        return multiset;
    const packed_colors before = multiset & ((1U << FIELD_BITS * place) - 1);
    return before | packed_peg(place, color) | (multiset - before) << FIELD_BITS;
}

static packed_colors multiset_of(packed_colors colors, const uint8_t *caps)
{
    packed_colors multiset = 0;
    for (; colors; colors >>= FIELD_BITS)
        multiset = multiset_add(multiset, packed_color(colors, 0), caps);
    return multiset;
}

/* How many multisets there are of up to so many pegs. */
static size_t most_multisets(int pegs, int colors)
{
    size_t count = 1;
    for (int peg = 1; peg <= pegs; peg++)
        count = count * (size_t)(colors + peg) / (size_t)peg;
    return count;
}

/* Neighbouring halves differ only in the last peg. So the rest, their prefix, is looked up once,
 * and leads to a part of `known`, which has the number plus one for each colour of the last peg. */
static void number_halves(const struct counter *counter, struct side *side,
                          struct hash_table *prefixes, uint32_t *known,
                          struct hash_table *multisets)
{
    const int last = side->pegs - 1;
    const packed_colors prefix_mask = (1U << FIELD_BITS * last) - 1;
    for (uint32_t i = 0; i < side->half_count;) {
        const packed_colors prefix = side->halves[i].colors & prefix_mask;
        const packed_colors start = multiset_of(prefix, counter->caps);
        uint32_t *numbers = known + hash_table_add(prefixes, start) * (size_t)counter->rules.colors;
        for (; i < side->half_count && (side->halves[i].colors & prefix_mask) == prefix; i++) {
            const int color = packed_color(side->halves[i].colors, last);
            if (!numbers[color])
                numbers[color] =
                    hash_table_add(multisets, multiset_add(start, color, counter->caps)) + 1;
            side->halves[i].multiset = numbers[color] - 1;
        }
    }
}

static bool number_side(const struct counter *counter, struct side *side)
{
    const int colors = counter->rules.colors;
    const size_t most_prefixes = min(side->half_count, most_multisets(side->pegs - 1, colors));
    const size_t most = min(side->half_count, most_multisets(side->pegs, colors));
    struct hash_table prefixes = {0};
    struct hash_table multisets = {0};
    uint32_t *known = calloc(most_prefixes * (size_t)colors + 1, sizeof *known);
    side->multisets = malloc((most + 1) * sizeof *side->multisets);
    const bool ok = known && side->multisets && hash_table_reserve(&prefixes, most_prefixes) &&
                    hash_table_reserve(&multisets, most);
    if (ok && side->pegs == 0)
        hash_table_add(&multisets, 0);
    else if (ok)
        number_halves(counter, side, &prefixes, known, &multisets);
    for (; ok && side->multiset_count < multisets.count; side->multiset_count++)
        side->multisets[side->multiset_count] = (packed_colors)multisets.keys[side->multiset_count];
    hash_table_free(&prefixes);
    hash_table_free(&multisets);
    free(known);
    return ok;
}

bool number_multisets(struct counter *counter, struct position position)
{
    set_caps(counter->caps, position);
    for (int color = 0; counter->rules.unique && color < counter->rules.colors; color++)
        if (counter->caps[color] == 0)
            counter->spare |= color_bit(color);
    for (int left = 0; left <= HALF_PEGS; left++)
        for (int right = 0; right <= HALF_PEGS; right++)
            counter->spare_ways[left][right] =
                arrangements(__builtin_popcountll(counter->spare) - left, right);
    return number_side(counter, &counter->left) && number_side(counter, &counter->right);
}
