/* Gathers the halves into bins, and counts the codes that they make. */
#include <stdlib.h>

#include "solve/count/halves.h"

/* Turns the sizes of buckets into their starts. */
static void add_up(uint32_t *sizes, size_t count)
{
    uint32_t start = 0;
    for (size_t i = 0; i < count; i++) {
        const uint32_t size = sizes[i];
        sizes[i] = start;
        start += size;
    }
}

/* Orders the halves by pattern and then by multiset, with a counting sort for each. */
static bool sort_halves(struct side *side, uint32_t pattern_count)
{
    uint32_t *by_multiset = calloc(
        (size_t)side->half_count + side->multiset_count + pattern_count + 1, sizeof *by_multiset);
    if (!by_multiset)
        return false;
    uint32_t *multiset_place = by_multiset + side->half_count;
    uint32_t *pattern_place = multiset_place + side->multiset_count;
    for (uint32_t i = 0; i < side->half_count; i++) {
        multiset_place[side->halves[i].multiset]++;
        pattern_place[side->halves[i].pattern]++;
    }
    add_up(multiset_place, side->multiset_count);
    add_up(pattern_place, pattern_count);
    for (uint32_t i = 0; i < side->half_count; i++)
        by_multiset[multiset_place[side->halves[i].multiset]++] = i;
    for (uint32_t i = 0; i < side->half_count; i++)
        side->places[pattern_place[side->halves[by_multiset[i]].pattern]++] = by_multiset[i];
    free(by_multiset);
    return true;
}

static bool takes_spare_in_order(color_mask spare, packed_colors colors)
{
    for (; colors; colors >>= FIELD_BITS) {
        const color_mask color = color_bit(packed_color(colors, 0));
        if (spare & color && spare & (color - 1))
            return false;
        spare &= ~color;
    }
    return true;
}

/* Moves the shapes to the front of a right bin. Without spare pegs, every half is one. */
static void find_shapes(struct counter *counter, struct bin *bin)
{
    packed_colors *members = &counter->right.members[bin->first];
    uint32_t *places = &counter->right.places[bin->first];
    bin->shapes = bin->spare_pegs > 0 ? 0 : bin->size;
    const uint32_t all =
        bin->spare_pegs > 0 ? bin->size / counter->spare_ways[0][bin->spare_pegs] : 0;
    for (uint32_t i = 0; bin->shapes < all; i++) {
        const packed_colors member = members[i];
        const uint32_t place = places[i];
        if (!takes_spare_in_order(counter->spare, member))
            continue;
        members[i] = members[bin->shapes];
        places[i] = places[bin->shapes];
        members[bin->shapes] = member;
        places[bin->shapes++] = place;
    }
}

static bool fill_bins(const struct counter *counter, struct side *side)
{
    side->places = calloc(side->half_count + 1, sizeof *side->places);
    side->members = malloc((side->half_count + 1) * sizeof *side->members);
    side->bins = malloc((side->half_count + 1) * sizeof *side->bins);
    if (!side->places || !side->members || !side->bins ||
        !sort_halves(side, counter->pattern_count))
        return false;
    struct bin *bin = NULL;
    for (uint32_t i = 0; i < side->half_count; i++) {
        struct half *half = &side->halves[side->places[i]];
        if (!bin || bin->multiset != half->multiset || bin->pattern != half->pattern) {
            bin = &side->bins[side->bin_count++];
            *bin = (struct bin){.first = i, .pattern = half->pattern, .multiset = half->multiset};
            if (counter->spare)
                bin->spare_pegs = (uint32_t)__builtin_popcountll(packed_color_mask(half->colors) &
                                                                 counter->spare);
        }
        bin->size++;
        half->bin = side->bin_count - 1;
        side->members[i] = half->colors;
    }
    return true;
}

static void count_completions(struct counter *counter)
{
    struct partners partners;
    for (uint32_t i = 0; i < counter->left.bin_count; i++) {
        struct bin *left = &counter->left.bins[i];
        uint32_t completions = 0;
        partners_start(&partners, left);
        while (partners_next(counter, &partners)) {
            counter->pairs += partners.count;
            for (size_t j = 0; j < partners.count; j++) {
                struct bin *right = &counter->right.bins[partners.bins[j]];
                const uint32_t more = partner_completions(counter, left, right);
                completions += more;
                right->used |= more > 0;
            }
        }
        left->completions = completions;
        left->used = completions > 0;
        counter->count += (uint64_t)left->size * completions;
    }
}

struct counter *counter_new(struct position position)
{
    struct counter *counter = calloc(1, sizeof *counter);
    if (!counter)
        return NULL;
    counter->rules = *position.rules;
    if (!join_blacks(counter, position) || !number_multisets(counter, position) ||
        !join_colors(counter, position) || !fill_bins(counter, &counter->left) ||
        !fill_bins(counter, &counter->right) || !index_patterns(counter) ||
        !keep_partners(counter)) {
        counter_free(counter);
        return NULL;
    }
    for (uint32_t i = 0; i < counter->right.bin_count; i++)
        find_shapes(counter, &counter->right.bins[i]);
    count_completions(counter);
    return counter;
}

static void free_side(struct side *side)
{
    free(side->halves);
    free(side->multisets);
    free(side->bins);
    free(side->members);
    free(side->places);
}

void counter_free(struct counter *counter)
{
    if (!counter)
        return;
    free_side(&counter->left);
    free_side(&counter->right);
    for (uint32_t i = 0; counter->patterns && i < counter->pattern_count; i++) {
        free(counter->patterns[i].row);
        free(counter->patterns[i].bin_of);
    }
    free(counter->patterns);
    free(counter->agreements);
    free(counter->kept_partners);
    free(counter->kept_start);
    free(counter);
}

uint64_t counter_count(const struct counter *counter)
{
    return counter->count;
}
