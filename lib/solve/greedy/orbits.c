/* Multisets that the symmetries of a position turn into one another form an orbit. Their guesses
 * have the same costs, so the first to be evaluated gives a lower bound for the others. */
#include <stdatomic.h>
#include <stdlib.h>

#include "base/hash.h"
#include "solve/greedy/multiset_search.h"

enum { MAX_ORBITS = 1 << 18, MAX_PROBES = 8 };

/* A key is the product of a prime for each peg. It fits in 64 bits on every board without a list,
 * even if the colours are numbered from MAX_PEGS. */
static const uint8_t PRIMES[MAX_PEGS + MAX_BOARD_COLORS] = {
    2,   3,   5,   7,   11,  13,  17,  19,  23,  29,  31,  37,  41,  43,  47,  53,
    59,  61,  67,  71,  73,  79,  83,  89,  97,  101, 103, 107, 109, 113, 127, 131,
    137, 139, 149, 151, 157, 163, 167, 173, 179, 181, 191, 193, 197, 199};

uint64_t multiset_key(int pegs, const struct code *code)
{
    uint64_t key = 1;
    for (int peg = 0; peg < pegs; peg++)
        key *= PRIMES[code->peg[peg]];
    return key;
}

struct orbit_table orbit_table_new(size_t multisets)
{
    size_t size = MAX_PROBES;
    while (size < min(multisets, MAX_ORBITS))
        size *= 2;
    struct orbit *orbits = calloc(size, sizeof *orbits);
    return (struct orbit_table){orbits, orbits ? size : 0};
}

/* Equal for multisets that differ only in their choice of absent or unguessed colours. */
static uint64_t image_key(const struct symmetry *symmetry, const struct code *lowest,
                          const struct automorphism *automorphism)
{
    uint64_t key = 1;
    for (int peg = 0, repeats = 0; peg < symmetry->pegs; peg++) {
        int color = lowest->peg[peg];
        repeats = (repeats + 1) * (peg > 0 && color == lowest->peg[peg - 1]);
        if (symmetry->absent >> color & 1)
            color = __builtin_ctzll(symmetry->absent);
        else if (automorphism)
            color = automorphism->to_color[color];
        key *= PRIMES[symmetry->unguessed >> color & 1 ? repeats : MAX_PEGS + color];
    }
    return key;
}

struct orbit *orbit_table_find(const struct orbit_table *table, const struct symmetry *symmetry,
                               const struct code *lowest)
{
    if (table->size == 0)
        return NULL;
    uint64_t key = image_key(symmetry, lowest, NULL);
    for (int i = 0; i < symmetry->automorphism_count; i++)
        key = min(key, image_key(symmetry, lowest, &symmetry->automorphisms[i]));
    for (size_t probe = 0; probe < MAX_PROBES; probe++) {
        struct orbit *orbit = &table->orbits[(hash_mix(key) + probe) & (table->size - 1)];
        uint64_t found = 0;
        if (atomic_compare_exchange_strong(&orbit->key, &found, key) || found == key)
            return orbit;
    }
    return NULL;
}

void symmetry_within(struct symmetry *within, const struct symmetry *symmetry,
                     const struct code *lowest)
{
    uint8_t pegs_of[MAX_BOARD_COLORS] = {0};
    for (int peg = 0; peg < symmetry->pegs; peg++)
        pegs_of[lowest->peg[peg]]++;
    *within = *symmetry;

    color_mask as_many[MAX_PEGS + 1] = {0};
    within->unguessed = 0;
    for (int peg = 0; peg < symmetry->pegs; peg++) {
        color_mask *alike = &as_many[pegs_of[lowest->peg[peg]]];
        *alike |= symmetry->unguessed & color_bit(lowest->peg[peg]);
        if (__builtin_popcountll(*alike) > __builtin_popcountll(within->unguessed))
            within->unguessed = *alike;
    }

    within->automorphism_count = 0;
    for (int i = 0; i < symmetry->automorphism_count; i++) {
        const struct automorphism *automorphism = &symmetry->automorphisms[i];
        bool keeps = true;
        for (int peg = 0; peg < symmetry->pegs; peg++)
            keeps &= pegs_of[automorphism->to_color[lowest->peg[peg]]] == pegs_of[lowest->peg[peg]];
        if (keeps)
            within->automorphisms[within->automorphism_count++] = *automorphism;
    }
}
