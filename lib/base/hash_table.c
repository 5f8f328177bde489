#include "base/hash_table.h"

#include <stdlib.h>

bool hash_table_reserve(struct hash_table *table, size_t count)
{
    if (count > UINT32_MAX / 16)
        return false;
    /* At most half of the slots are ever in use. */
    const int slot_bits = 65 - __builtin_clzll(count | 1);
    if (slot_bits <= table->slot_bits)
        return true;

    const size_t slots = (size_t)1 << slot_bits;
    struct hash_table larger = {.keys = malloc(slots / 2 * sizeof *larger.keys),
                                .slots = calloc(slots, sizeof *larger.slots),
                                .slot_bits = slot_bits};
    if (!larger.keys || !larger.slots) {
        hash_table_free(&larger);
        return false;
    }
    for (uint32_t number = 0; number < table->count; number++)
        hash_table_add(&larger, table->keys[number]);
    hash_table_free(table);
    *table = larger;
    return true;
}

void hash_table_free(struct hash_table *table)
{
    free(table->keys);
    free(table->slots);
    *table = (struct hash_table){0};
}
