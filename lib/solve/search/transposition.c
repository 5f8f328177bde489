#include "solve/search/transposition.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "sys/huge_pages.h"

enum { WAYS = 4, MERIT_BITS = 8, BOUND_BITS = 31, FEWEST_BUCKETS = 64 };

/* `data` is the top of the key's low word, then the bound. `check` is `data` xor the key's high
 * word, so an entry that two threads wrote at once matches no key. Zero is empty. */
struct transposition {
    _Atomic uint64_t check, data;
};

struct bucket {
    struct transposition entries[WAYS];
};

static uint64_t load_relaxed(const _Atomic uint64_t *word)
{
    return atomic_load_explicit(word, memory_order_relaxed);
}

static uint64_t pack(struct position_hash key, struct bound bound)
{
    return key.low >> BOUND_BITS << BOUND_BITS | (uint64_t)bound.total << (MERIT_BITS + 1) |
           (uint64_t)bound.exact << MERIT_BITS | (uint64_t)bound.merit;
}

static struct bound unpack(uint64_t data)
{
    return (struct bound){.total = (int)(data >> (MERIT_BITS + 1) & IMPOSSIBLE),
                          .exact = data >> MERIT_BITS & 1,
                          .merit = (int)(data & ((1 << MERIT_BITS) - 1))};
}

static bool holds(const struct transposition *entry, uint64_t data, struct position_hash key)
{
    return (load_relaxed(&entry->check) ^ data) == key.high && (data ^ key.low) >> BOUND_BITS == 0;
}

static struct transposition *entries_for(const struct transposition_table *transpositions,
                                         struct position_hash key)
{
    return transpositions->buckets[key.high & (transpositions->count - 1)].entries;
}

bool transposition_probe(const struct transposition_table *transpositions, struct position_hash key,
                         struct bound *bound)
{
    const struct transposition *entries = entries_for(transpositions, key);
    for (int way = 0; way < WAYS; way++) {
        const uint64_t data = load_relaxed(&entries[way].data);
        if (holds(&entries[way], data, key)) {
            *bound = unpack(data);
            return true;
        }
    }
    return false;
}

void transposition_store(struct transposition_table *transpositions, struct position_hash key,
                         struct bound bound)
{
    struct transposition *entries = entries_for(transpositions, key);
    struct transposition *chosen = entries;
    int lowest = IMPOSSIBLE;
    for (int way = 0; way < WAYS; way++) {
        const uint64_t data = load_relaxed(&entries[way].data);
        if (holds(&entries[way], data, key)) {
            chosen = &entries[way];
            break;
        }
        if (unpack(data).total < lowest) {
            lowest = unpack(data).total;
            chosen = &entries[way];
        }
    }
    const uint64_t data = pack(key, bound);
    atomic_store_explicit(&chosen->data, data, memory_order_relaxed);
    atomic_store_explicit(&chosen->check, data ^ key.high, memory_order_relaxed);
}

static void copy_entries(struct transposition_table *to, const struct transposition_table *from)
{
    for (size_t i = 0; i < from->count * WAYS; i++) {
        const struct transposition *entry = &from->buckets[i / WAYS].entries[i % WAYS];
        const uint64_t data = load_relaxed(&entry->data);
        if (data)
            transposition_store(
                to, (struct position_hash){load_relaxed(&entry->check) ^ data, data}, unpack(data));
    }
}

bool transposition_reserve(struct transposition_table *transpositions, size_t bytes)
{
    const size_t size = sizeof(struct bucket);
    size_t count = FEWEST_BUCKETS;
    while (count * 2 <= bytes / size)
        count *= 2;
    /* Backing off by quarters leaves some memory for the search itself. */
    for (; count > transpositions->count && count >= FEWEST_BUCKETS; count /= 4) {
        /* One spare, so that each bucket can start a cache line. */
        char *memory = calloc(count + 1, size);
        if (!memory)
            continue;
        prefer_huge_pages(memory, count * size);
        struct transposition_table larger = {(struct bucket *)(memory + -(uintptr_t)memory % size),
                                             count, memory};
        copy_entries(&larger, transpositions);
        transposition_free(transpositions);
        *transpositions = larger;
        break;
    }
    return transpositions->count > 0;
}

void transposition_free(struct transposition_table *transpositions)
{
    free(transpositions->memory);
}
