#include "solve/search/transposition.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "sys/resources.h"

enum {
    WAYS = 4,
    MERIT_BITS = 8,
    BOUND_BITS = 31,
    FIRST_BITS = 10, /* of a bucket's number: from 64 KB */
    MOST_BITS = 24,  /* to 1 GB */
    SAMPLE = 16,     /* one new key in so many is counted, so that threads seldom meet there */
};

/* `data` is the top of the key's low word, then the bound. `check` is `data` xor the key's high
 * word, so an entry that two threads wrote at once matches no key. Zero is empty. */
struct transposition {
    _Atomic uint64_t check, data;
};

struct bucket {
    _Alignas(64) struct transposition entries[WAYS];
};

/* Each doubling adds a segment, so nothing is copied or freed while other threads read. */
struct transposition_table {
    atomic_size_t keys;  /* first, away from what every look-up reads */
    atomic_flag growing; /* stays set once it can grow no more */
    uint64_t (*memory)(void);
    struct bucket *segments[MOST_BITS]; /* by the highest bit of a bucket's number */
    atomic_size_t buckets;              /* a power of two */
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

static struct transposition *entries_at(const struct transposition_table *table, size_t bucket)
{
    const size_t first_segment = (1 << FIRST_BITS) - 1;
    const int segment = 63 - __builtin_clzll(bucket | first_segment);
    return table->segments[segment][bucket & ((((size_t)1 << segment) - 1) | first_segment)]
        .entries;
}

static struct transposition *entries_for(const struct transposition_table *table,
                                         struct position_hash key)
{
    return entries_at(table, (size_t)key.high & (table->buckets - 1));
}

static void write_entry(struct transposition *entry, uint64_t check, uint64_t data)
{
    atomic_store_explicit(&entry->data, data, memory_order_relaxed);
    atomic_store_explicit(&entry->check, check, memory_order_relaxed);
}

static struct bucket *empty_segment(size_t buckets)
{
    const size_t bytes = buckets * sizeof(struct bucket);
    struct bucket *segment = aligned_alloc(sizeof *segment, bytes);
    if (!segment)
        return NULL;
    prefer_huge_pages(segment, bytes);
    return memset(segment, 0, bytes);
}

/* Moves the entries that one more bit sends to the new half. Meanwhile another thread may miss an
 * entry or lose one, which costs only the time to prove it again. */
static bool double_table(struct transposition_table *table)
{
    const size_t half = table->buckets;
    if (half >> MOST_BITS || 2 * half * sizeof(struct bucket) > table->memory() / 2)
        return false;
    struct bucket *segment = table->segments[__builtin_ctzll(half)] = empty_segment(half);
    if (!segment)
        return false;
    table->buckets = 2 * half;
    for (size_t bucket = 0; bucket < half; bucket++) {
        struct transposition *entries = entries_at(table, bucket);
        for (int way = 0; way < WAYS; way++) {
            const uint64_t data = load_relaxed(&entries[way].data);
            const uint64_t check = load_relaxed(&entries[way].check);
            if ((check ^ data) & half) {
                write_entry(&segment[bucket].entries[way], check, data);
                write_entry(&entries[way], 0, 0);
            }
        }
    }
    return true;
}

struct transposition_table *transposition_new(uint64_t (*memory)(void))
{
    struct transposition_table *table = malloc(sizeof *table);
    if (!table)
        return NULL;
    *table = (struct transposition_table){
        .buckets = 1 << FIRST_BITS, .memory = memory, .growing = ATOMIC_FLAG_INIT};
    if ((table->segments[FIRST_BITS - 1] = empty_segment(1 << FIRST_BITS)))
        return table;
    free(table);
    return NULL;
}

void transposition_free(struct transposition_table *table)
{
    for (int segment = 0; table && segment < MOST_BITS; segment++)
        free(table->segments[segment]);
    free(table);
}

bool transposition_probe(const struct transposition_table *table, struct position_hash key,
                         struct bound *bound)
{
    const struct transposition *entries = entries_for(table, key);
    for (int way = 0; way < WAYS; way++) {
        const uint64_t data = load_relaxed(&entries[way].data);
        if (holds(&entries[way], data, key)) {
            *bound = unpack(data);
            return true;
        }
    }
    return false;
}

/* Doubles the table when it is three quarters full. */
static void count_key(struct transposition_table *table)
{
    if (atomic_fetch_add(&table->keys, SAMPLE) > transposition_capacity(table) * 3 / 4 &&
        !atomic_flag_test_and_set(&table->growing) && double_table(table))
        atomic_flag_clear(&table->growing);
}

void transposition_store(struct transposition_table *table, struct position_hash key,
                         struct bound bound)
{
    struct transposition *entries = entries_for(table, key);
    struct transposition *chosen = entries;
    const uint64_t stored = pack(key, bound);
    int lowest = IMPOSSIBLE;
    for (int way = 0; way < WAYS; way++) {
        const uint64_t data = load_relaxed(&entries[way].data);
        if (holds(&entries[way], data, key)) {
            write_entry(&entries[way], stored ^ key.high, stored);
            return;
        }
        if (unpack(data).total < lowest) {
            lowest = unpack(data).total;
            chosen = &entries[way];
        }
    }
    write_entry(chosen, stored ^ key.high, stored);
    if ((key.low >> BOUND_BITS) % SAMPLE == 0)
        count_key(table);
}

size_t transposition_capacity(const struct transposition_table *table)
{
    return table->buckets * WAYS;
}

static struct saved_bound read_entry(const struct transposition_table *table, size_t number)
{
    const struct transposition *entry = &entries_at(table, number / WAYS)[number % WAYS];
    return (struct saved_bound){load_relaxed(&entry->check), load_relaxed(&entry->data)};
}

size_t transposition_save(const struct transposition_table *table, struct saved_bound *saved,
                          size_t most)
{
    enum { HIGH_TOTAL = 1023 };
    const size_t capacity = transposition_capacity(table);
    size_t with_total[HIGH_TOTAL + 1] = {0};
    for (size_t i = 0; i < capacity; i++)
        with_total[min(unpack(read_entry(table, i).data).total, HIGH_TOTAL)]++;
    int lowest = HIGH_TOTAL;
    for (size_t kept = with_total[lowest]; lowest > 1 && kept + with_total[lowest - 1] <= most;)
        kept += with_total[--lowest];

    size_t count = 0;
    for (size_t i = 0; i < capacity && count < most; i++) {
        saved[count] = read_entry(table, i);
        count += unpack(saved[count].data).total >= lowest;
    }
    return count;
}

/* The entries come in the order of their buckets, so a table that grew meanwhile would overflow. */
void transposition_load(struct transposition_table *table, const struct saved_bound *saved,
                        size_t count)
{
    while (transposition_capacity(table) * 3 / 4 < count && double_table(table))
        continue;
    for (const struct saved_bound *at = saved; at < saved + count; at++)
        transposition_store(table, (struct position_hash){at->check ^ at->data, at->data},
                            unpack(at->data));
}
