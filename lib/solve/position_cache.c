#include "solve/position_cache.h"

#include <stdlib.h>

#include "base/array.h"

/* Together about 30 MB, which holds the whole of any strategy on a small board. */
enum { MAX_POSITIONS = 1 << 17, MAX_CODES_HELD = 1 << 21 };

static bool make_room(struct position_cache *cache)
{
    const size_t needed = (size_t)cache->index.count + 1;
    struct cached_position *positions =
        array_reserve(cache->positions, &cache->capacity, needed, sizeof *positions);
    if (positions)
        cache->positions = positions;
    return positions && hash_table_reserve(&cache->index, needed);
}

static bool narrow(const struct rules *rules, struct candidates before, const struct turn *turn,
                   struct cached_position *entry)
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
        entry->candidates = before;
        return true;
    }
    struct code *trimmed = realloc(codes, (count + 1) * sizeof *codes);
    entry->candidates = (struct candidates){.codes = trimmed ? trimmed : codes, .count = count};
    entry->owns_list = true;
    return true;
}

static bool add_opening(struct position_cache *cache, const struct rules *rules)
{
    if (!make_room(cache))
        return false;
    struct candidates all = {0};
    if (cache->lists && !candidates_list(&all, (struct position){.rules = rules}))
        return false;
    cache->positions[hash_table_add(&cache->index, 0)] =
        (struct cached_position){.candidates = all, .owns_list = true};
    return true;
}

/* The index of the position after the turn; 0 when memory runs out. */
static uint32_t follow(struct position_cache *cache, const struct rules *rules, uint32_t parent,
                       const struct turn *turn)
{
    uint64_t key = turn_hash(parent, turn);
    for (uint32_t at; (at = hash_table_find(&cache->index, key)) != NOT_FOUND; key++)
        if (at != 0 && cache->positions[at].parent == parent &&
            turn_equal(&cache->positions[at].turn, turn))
            return at;

    struct cached_position entry = {.parent = parent, .turn = *turn};
    if (!make_room(cache) ||
        (cache->lists && !narrow(rules, cache->positions[parent].candidates, turn, &entry)))
        return 0;
    cache->codes_held += entry.owns_list ? entry.candidates.count : 0;
    const uint32_t at = hash_table_add(&cache->index, key);
    cache->positions[at] = entry;
    return at;
}

static void free_lists_from(struct position_cache *cache, uint32_t first)
{
    for (uint32_t at = first; at < cache->index.count; at++)
        if (cache->positions[at].owns_list)
            free(cache->positions[at].candidates.codes);
    cache->codes_held = 0;
}

struct cached_position *position_cache_find(struct position_cache *cache, struct position position)
{
    if (cache->index.count == 0 && !add_opening(cache, position.rules))
        return NULL;
    if (cache->index.count > MAX_POSITIONS + position.count || cache->codes_held > MAX_CODES_HELD) {
        free_lists_from(cache, 1);
        hash_table_clear(&cache->index);
        hash_table_add(&cache->index, 0);
    }

    uint32_t at = 0;
    for (size_t i = 0; i < position.count; i++) {
        at = follow(cache, position.rules, at, &position.turns[i]);
        if (at == 0)
            return NULL;
    }
    return &cache->positions[at];
}

void position_cache_free(struct position_cache *cache)
{
    free_lists_from(cache, 0);
    free(cache->positions);
    hash_table_free(&cache->index);
}
