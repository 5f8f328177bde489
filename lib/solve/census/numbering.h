/* Numbers distinct keys from 0, in the order in which they first come. */
#ifndef SOLVE_CENSUS_NUMBERING_H
#define SOLVE_CENSUS_NUMBERING_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

#define UNNUMBERED UINT32_MAX

struct numbering {
    uint64_t *keys;  /* by number */
    uint32_t *slots; /* a hash table of numbers plus one; 0 is free */
    uint32_t count;
    int slot_bits;
};

/* Makes room for `most` distinct keys. False when memory runs out; free it either way. */
static inline bool numbering_init(struct numbering *numbering, size_t most)
{
    const int slot_bits = 65 - __builtin_clzll(most | 1);
    *numbering = (struct numbering){.keys = malloc((most + 1) * sizeof *numbering->keys),
                                    .slots = calloc((size_t)1 << slot_bits, sizeof(uint32_t)),
                                    .slot_bits = slot_bits};
    return numbering->keys && numbering->slots;
}

static inline void numbering_free(struct numbering *numbering)
{
    free(numbering->keys);
    free(numbering->slots);
}

static inline uint32_t *numbering_slot(const struct numbering *numbering, uint64_t key)
{
    const size_t mask = ((size_t)1 << numbering->slot_bits) - 1;
    size_t at = (key ^ key >> 29) * UINT64_C(0x9e3779b97f4a7c15) >> (64 - numbering->slot_bits);
    while (numbering->slots[at] && numbering->keys[numbering->slots[at] - 1] != key)
        at = (at + 1) & mask;
    return &numbering->slots[at];
}

/* The key's number, or UNNUMBERED. */
static inline uint32_t numbering_find(const struct numbering *numbering, uint64_t key)
{
    return *numbering_slot(numbering, key) - 1;
}

/* The key's number, which is new if the key is. */
static inline uint32_t numbering_add(struct numbering *numbering, uint64_t key)
{
    uint32_t *slot = numbering_slot(numbering, key);
    if (!*slot) {
        numbering->keys[numbering->count] = key;
        *slot = ++numbering->count;
    }
    return *slot - 1;
}

#endif
