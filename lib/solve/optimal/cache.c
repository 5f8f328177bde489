#include "solve/optimal/cache.h"

#include <stdatomic.h>
#include <stdlib.h>

enum { WAYS = 4, MERIT_BITS = 7, VERDICT_BITS = 30, FEWEST_BUCKETS = 64 };

/* `data` is the top of the key's low word, then the verdict. `seal` is `data` xor the key's high
 * word, so an entry that two threads wrote at once matches no key. Zero is empty. */
struct entry {
    _Atomic uint64_t seal, data;
};

struct bucket {
    struct entry entries[WAYS];
};

static uint64_t peek(const _Atomic uint64_t *word)
{
    return atomic_load_explicit(word, memory_order_relaxed);
}

static uint64_t pack(struct key key, struct verdict verdict)
{
    return key.low >> VERDICT_BITS << VERDICT_BITS | (uint64_t)verdict.total << (MERIT_BITS + 1) |
           (uint64_t)verdict.exact << MERIT_BITS | (uint64_t)verdict.merit;
}

static struct verdict unpack(uint64_t data)
{
    return (struct verdict){.total = (int)(data >> (MERIT_BITS + 1) & IMPOSSIBLE),
                            .exact = data >> MERIT_BITS & 1,
                            .merit = (int)(data & ((1 << MERIT_BITS) - 1))};
}

static bool holds(const struct entry *entry, uint64_t data, struct key key)
{
    return (peek(&entry->seal) ^ data) == key.high && (data ^ key.low) >> VERDICT_BITS == 0;
}

static struct entry *entries_for(const struct cache *cache, struct key key)
{
    return cache->buckets[key.high & (cache->count - 1)].entries;
}

bool cache_find(const struct cache *cache, struct key key, struct verdict *verdict)
{
    const struct entry *entries = entries_for(cache, key);
    for (int way = 0; way < WAYS; way++) {
        const uint64_t data = peek(&entries[way].data);
        if (holds(&entries[way], data, key)) {
            *verdict = unpack(data);
            return true;
        }
    }
    return false;
}

void cache_store(struct cache *cache, struct key key, struct verdict verdict)
{
    struct entry *entries = entries_for(cache, key);
    struct entry *chosen = entries;
    int lowest = IMPOSSIBLE;
    for (int way = 0; way < WAYS; way++) {
        const uint64_t data = peek(&entries[way].data);
        if (holds(&entries[way], data, key)) {
            chosen = &entries[way];
            break;
        }
        if (unpack(data).total < lowest) {
            lowest = unpack(data).total;
            chosen = &entries[way];
        }
    }
    const uint64_t data = pack(key, verdict);
    atomic_store_explicit(&chosen->data, data, memory_order_relaxed);
    atomic_store_explicit(&chosen->seal, data ^ key.high, memory_order_relaxed);
}

static void copy_entries(struct cache *to, const struct cache *from)
{
    for (size_t i = 0; i < from->count * WAYS; i++) {
        const struct entry *entry = &from->buckets[i / WAYS].entries[i % WAYS];
        const uint64_t data = peek(&entry->data);
        if (data)
            cache_store(to, (struct key){peek(&entry->seal) ^ data, data}, unpack(data));
    }
}

bool cache_reserve(struct cache *cache, size_t bytes)
{
    const size_t size = sizeof(struct bucket);
    size_t count = FEWEST_BUCKETS;
    while (count * 2 <= bytes / size)
        count *= 2;
    /* Backing off by quarters leaves some memory for the search itself. */
    for (; count > cache->count && count >= FEWEST_BUCKETS; count /= 4) {
        /* One spare, so that each bucket can start a cache line. */
        char *memory = calloc(count + 1, size);
        if (!memory)
            continue;
        struct cache larger = {(struct bucket *)(memory + -(uintptr_t)memory % size), count,
                               memory};
        copy_entries(&larger, cache);
        cache_free(cache);
        *cache = larger;
        break;
    }
    return cache->count > 0;
}

void cache_free(struct cache *cache)
{
    free(cache->memory);
}
