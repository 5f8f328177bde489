/* A hash table that numbers distinct keys from 0, in the order in which they are added. Callers
 * keep their values in arrays, by those numbers.
 *
 * To number things that are larger than a key, start from the thing's hash, and go on to the next
 * key for as long as the number found belongs to another thing. */
#ifndef BASE_HASH_TABLE_H
#define BASE_HASH_TABLE_H

#include <stdbool.h>

#include "base/hash.h"

#define NOT_FOUND UINT32_MAX

/* Starts as all zeros, and needs hash_table_reserve() before any other use. */
struct hash_table {
    uint64_t *keys;  /* by number */
    uint32_t *slots; /* numbers plus one; 0 is a free slot */
    uint32_t count;
    int slot_bits;
};

/* Makes room for `count` keys in all. False when memory runs out. */
bool hash_table_reserve(struct hash_table *table, size_t count);

void hash_table_free(struct hash_table *table);

static inline uint32_t *hash_table_slot(const struct hash_table *table, uint64_t key)
{
    const size_t mask = ((size_t)1 << table->slot_bits) - 1;
    size_t at = (size_t)((key ^ key >> 29) * HASH_STEP >> (64 - table->slot_bits));
    while (table->slots[at] && table->keys[table->slots[at] - 1] != key)
        at = (at + 1) & mask;
    return &table->slots[at];
}

/* The key's number, or NOT_FOUND. */
static inline uint32_t hash_table_find(const struct hash_table *table, uint64_t key)
{
    return *hash_table_slot(table, key) - 1;
}

/* The key's number, which is new if the key is. There must be room for it. */
static inline uint32_t hash_table_add(struct hash_table *table, uint64_t key)
{
    uint32_t *slot = hash_table_slot(table, key);
    if (!*slot) {
        table->keys[table->count] = key;
        *slot = ++table->count;
    }
    return *slot - 1;
}

#endif
