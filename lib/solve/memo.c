#include "solve/memo.h"

#include <stdlib.h>

#include "base/array.h"

/* Together about 30 MB, which holds the whole of any strategy on a small board. */
enum { MAX_POSITIONS = 1 << 17, MAX_CODES_HELD = 1 << 21, FEWEST_SLOTS = 64 };

static uint32_t *find_slot(const struct memo *memo, uint32_t parent, const struct turn *turn)
{
    struct random hash = random_for_position((struct random){(uint64_t)parent << 32},
                                             (struct position){.turns = turn, .count = 1});
    for (size_t at = (size_t)random_next(&hash);; at++) {
        uint32_t *slot = &memo->slots[at & (memo->slot_count - 1)];
        const struct remembered *entry = &memo->positions[*slot];
        if (*slot == 0 ||
            (entry->parent == parent && memcmp(&entry->turn, turn, sizeof *turn) == 0))
            return slot;
    }
}

static bool make_room(struct memo *memo)
{
    struct remembered *positions =
        array_reserve(memo->positions, &memo->capacity, memo->count + 1, sizeof *positions);
    if (!positions)
        return false;
    memo->positions = positions;
    if (2 * memo->count < memo->slot_count)
        return true;

    const size_t slot_count = memo->slot_count > 0 ? 2 * memo->slot_count : FEWEST_SLOTS;
    uint32_t *slots = calloc(slot_count, sizeof *slots);
    if (!slots)
        return false;
    free(memo->slots);
    memo->slots = slots;
    memo->slot_count = slot_count;
    for (uint32_t i = 1; i < memo->count; i++)
        *find_slot(memo, positions[i].parent, &positions[i].turn) = i;
    return true;
}

static bool narrow(const struct rules *rules, struct listed before, const struct turn *turn,
                   struct remembered *entry)
{
    struct code *codes = malloc((before.count + 1) * sizeof *codes);
    if (!codes)
        return false;
    size_t count = 0;
    for (size_t i = 0; i < before.count; i++) {
        codes[count] = before.codes[i];
        count += turn_fits(rules, turn, &before.codes[i]);
    }
    if (count == before.count) {
        /* Shared, so that useless turns, however many, take no room. */
        free(codes);
        entry->fitting = before;
        return true;
    }
    struct code *trimmed = realloc(codes, (count + 1) * sizeof *codes);
    entry->fitting = (struct listed){trimmed ? trimmed : codes, count};
    entry->owns_list = true;
    return true;
}

static bool add_opening(struct memo *memo, const struct rules *rules)
{
    if (!make_room(memo))
        return false;
    const struct listed all = memo->lists ? list_all_codes(rules) : (struct listed){0};
    if (memo->lists && !all.codes)
        return false;
    memo->positions[memo->count++] = (struct remembered){.fitting = all, .owns_list = true};
    return true;
}

/* The index of the position after the turn; 0 when memory runs out. */
static uint32_t follow(struct memo *memo, const struct rules *rules, uint32_t parent,
                       const struct turn *turn)
{
    const uint32_t known = *find_slot(memo, parent, turn);
    if (known != 0)
        return known;

    struct remembered entry = {.parent = parent, .turn = *turn};
    if (!make_room(memo) ||
        (memo->lists && !narrow(rules, memo->positions[parent].fitting, turn, &entry)))
        return 0;
    memo->codes_held += entry.owns_list ? entry.fitting.count : 0;
    memo->positions[memo->count] = entry;
    return *find_slot(memo, parent, turn) = (uint32_t)memo->count++;
}

static void keep_first(struct memo *memo, size_t count)
{
    for (; memo->count > count; memo->count--)
        if (memo->positions[memo->count - 1].owns_list)
            free(memo->positions[memo->count - 1].fitting.codes);
    memo->codes_held = 0;
}

struct remembered *memo_find(struct memo *memo, struct position position)
{
    if (memo->count == 0 && !add_opening(memo, position.rules))
        return NULL;
    if (memo->count > MAX_POSITIONS + position.count || memo->codes_held > MAX_CODES_HELD) {
        keep_first(memo, 1);
        memset(memo->slots, 0, memo->slot_count * sizeof *memo->slots);
    }

    uint32_t at = 0;
    for (size_t i = 0; i < position.count; i++) {
        at = follow(memo, position.rules, at, &position.turns[i]);
        if (at == 0)
            return NULL;
    }
    return &memo->positions[at];
}

void memo_free(struct memo *memo)
{
    keep_first(memo, 0);
    free(memo->positions);
    free(memo->slots);
}
