#include "solve/cache.h"

#include <stdlib.h>

#include "game/array.h"

/* Together about 30 MB, which holds the whole of any strategy on a small board. */
enum { MAX_POSITIONS = 1 << 17, MAX_CODES_HELD = 1 << 21, FEWEST_SLOTS = 64 };

static uint32_t *find_slot(const struct cache *cache, uint32_t parent, const struct turn *turn)
{
    struct random hash = random_for_position((struct random){(uint64_t)parent << 32},
                                             (struct position){.turns = turn, .count = 1});
    for (size_t at = (size_t)random_next(&hash);; at++) {
        uint32_t *slot = &cache->slots[at & (cache->slot_count - 1)];
        const struct cached *entry = &cache->positions[*slot];
        if (*slot == 0 ||
            (entry->parent == parent && memcmp(&entry->turn, turn, sizeof *turn) == 0))
            return slot;
    }
}

static bool make_room(struct cache *cache)
{
    struct cached *positions =
        array_reserve(cache->positions, &cache->capacity, cache->count + 1, sizeof *positions);
    if (!positions)
        return false;
    cache->positions = positions;
    if (2 * cache->count < cache->slot_count)
        return true;

    const size_t slot_count = cache->slot_count > 0 ? 2 * cache->slot_count : FEWEST_SLOTS;
    uint32_t *slots = calloc(slot_count, sizeof *slots);
    if (!slots)
        return false;
    free(cache->slots);
    cache->slots = slots;
    cache->slot_count = slot_count;
    for (uint32_t i = 1; i < cache->count; i++)
        *find_slot(cache, positions[i].parent, &positions[i].turn) = i;
    return true;
}

static bool narrow(int pegs, struct listed before, const struct turn *turn, struct cached *entry)
{
    struct code *codes = malloc((before.count + 1) * sizeof *codes);
    if (!codes)
        return false;
    size_t count = 0;
    for (size_t i = 0; i < before.count; i++) {
        codes[count] = before.codes[i];
        count += turn_fits(pegs, turn, &before.codes[i]);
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

static bool add_opening(struct cache *cache, const struct rules *rules)
{
    if (!make_room(cache))
        return false;
    const struct listed all = cache->lists ? list_all_codes(rules) : (struct listed){0};
    if (cache->lists && !all.codes)
        return false;
    cache->positions[cache->count++] = (struct cached){.fitting = all, .owns_list = true};
    return true;
}

/* The index of the position after the turn; 0 when memory runs out. */
static uint32_t follow(struct cache *cache, int pegs, uint32_t parent, const struct turn *turn)
{
    const uint32_t known = *find_slot(cache, parent, turn);
    if (known != 0)
        return known;

    struct cached entry = {.parent = parent, .turn = *turn};
    if (!make_room(cache) ||
        (cache->lists && !narrow(pegs, cache->positions[parent].fitting, turn, &entry)))
        return 0;
    cache->codes_held += entry.owns_list ? entry.fitting.count : 0;
    cache->positions[cache->count] = entry;
    return *find_slot(cache, parent, turn) = (uint32_t)cache->count++;
}

static void keep_first(struct cache *cache, size_t count)
{
    for (; cache->count > count; cache->count--)
        if (cache->positions[cache->count - 1].owns_list)
            free(cache->positions[cache->count - 1].fitting.codes);
    cache->codes_held = 0;
}

struct cached *cache_find(struct cache *cache, struct position position)
{
    if (cache->count == 0 && !add_opening(cache, position.rules))
        return NULL;
    if (cache->count > MAX_POSITIONS + position.count || cache->codes_held > MAX_CODES_HELD) {
        keep_first(cache, 1);
        memset(cache->slots, 0, cache->slot_count * sizeof *cache->slots);
    }

    uint32_t at = 0;
    for (size_t i = 0; i < position.count; i++) {
        at = follow(cache, position.rules->pegs, at, &position.turns[i]);
        if (at == 0)
            return NULL;
    }
    return &cache->positions[at];
}

void cache_free(struct cache *cache)
{
    keep_first(cache, 0);
    free(cache->positions);
    free(cache->slots);
}
