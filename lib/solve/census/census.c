/* Gathers the halves into cells, and counts the codes that they make. */
#include <stdlib.h>

#include "solve/census/join.h"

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

/* Orders the members by pattern and then by mix, with a counting sort for each. */
static bool sort_members(struct side *side, uint32_t pattern_count)
{
    uint32_t *by_mix =
        calloc((size_t)side->half_count + side->mix_count + pattern_count + 1, sizeof *by_mix);
    if (!by_mix)
        return false;
    uint32_t *mix_place = by_mix + side->half_count;
    uint32_t *pattern_place = mix_place + side->mix_count;
    for (uint32_t i = 0; i < side->half_count; i++) {
        mix_place[side->halves[i].mix]++;
        pattern_place[side->halves[i].pattern]++;
    }
    add_up(mix_place, side->mix_count);
    add_up(pattern_place, pattern_count);
    for (uint32_t i = 0; i < side->half_count; i++)
        by_mix[mix_place[side->halves[i].mix]++] = i;
    for (uint32_t i = 0; i < side->half_count; i++)
        side->members[pattern_place[side->halves[by_mix[i]].pattern]++] = by_mix[i];
    free(by_mix);
    return true;
}

static bool gather_cells(struct side *side, uint32_t pattern_count)
{
    side->members = calloc(side->half_count + 1, sizeof *side->members);
    side->cells = calloc(side->half_count + 1, sizeof *side->cells);
    if (!side->members || !side->cells || !sort_members(side, pattern_count))
        return false;
    struct cell *cell = NULL;
    for (uint32_t i = 0; i < side->half_count; i++) {
        struct half *half = &side->halves[side->members[i]];
        if (!cell || cell->mix != half->mix || cell->pattern != half->pattern) {
            cell = &side->cells[side->cell_count++];
            *cell = (struct cell){.first = i, .pattern = half->pattern, .mix = half->mix};
        }
        cell->size++;
        half->cell = side->cell_count - 1;
    }
    return true;
}

static bool index_patterns(struct census *census)
{
    census->pattern_start = calloc(census->pattern_count + 1, sizeof *census->pattern_start);
    if (!census->pattern_start)
        return false;
    for (uint32_t i = 0; i < census->right.cell_count; i++)
        census->pattern_start[census->right.cells[i].pattern]++;
    add_up(census->pattern_start, census->pattern_count + 1);
    return true;
}

size_t join_partners(const struct census *census, const struct cell *left, uint32_t *partners)
{
    const uint16_t *row = &census->agreements[left->mix * census->row_words];
    const struct cell *cells = census->right.cells;
    const uint32_t end = census->pattern_start[left->pattern + 1];
    size_t count = 0;
    for (uint32_t i = census->pattern_start[left->pattern]; i < end; i++) {
        partners[count] = i;
        count += row_has(row, cells[i].mix);
    }
    return count;
}

static void count_endings(struct census *census)
{
    const struct cell *right = census->right.cells;
    for (uint32_t i = 0; i < census->left.cell_count; i++) {
        struct cell *left = &census->left.cells[i];
        const uint16_t *row = &census->agreements[left->mix * census->row_words];
        const uint32_t end = census->pattern_start[left->pattern + 1];
        uint32_t endings = 0;
        for (uint32_t j = census->pattern_start[left->pattern]; j < end; j++)
            endings += (uint32_t)row_has(row, right[j].mix) * right[j].size;
        left->endings = endings;
        census->count += (uint64_t)left->size * endings;
    }
}

struct census *census_new(struct position position)
{
    struct census *census = calloc(1, sizeof *census);
    if (!census)
        return NULL;
    census->rules = *position.rules;
    if (!join_patterns(census, position) || !join_mixes(census, position) ||
        !gather_cells(&census->left, census->pattern_count) ||
        !gather_cells(&census->right, census->pattern_count) || !index_patterns(census)) {
        census_free(census);
        return NULL;
    }
    count_endings(census);
    return census;
}

static void free_side(struct side *side)
{
    free(side->halves);
    free(side->mixes);
    free(side->cells);
    free(side->members);
}

void census_free(struct census *census)
{
    if (!census)
        return;
    free_side(&census->left);
    free_side(&census->right);
    free(census->pattern_start);
    free(census->agreements);
    free(census);
}

uint64_t census_count(const struct census *census)
{
    return census->count;
}
