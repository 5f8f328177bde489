/* Bounds on sets of codes, in a table of fixed size that threads share without locks. */
#ifndef SOLVE_SEARCH_TRANSPOSITION_H
#define SOLVE_SEARCH_TRANSPOSITION_H

#include <stddef.h>

#include "solve/search/bounds.h"
#include "solve/search/canonical_hash.h"

struct bucket;

/* Starts as `{0}`. */
struct transposition_table {
    struct bucket *buckets;
    size_t count; /* a power of two */
    void *memory;
};

/* Grows towards `bytes`, as far as memory allows, and keeps what it holds. False if there is no
 * table at all. No other thread may be using it. */
bool transposition_reserve(struct transposition_table *transpositions, size_t bytes);

void transposition_free(struct transposition_table *transpositions);

/* False if the key was never stored, or has made way for another. */
bool transposition_probe(const struct transposition_table *transpositions, struct position_hash key,
                         struct bound *bound);

/* Makes way by dropping a low total, which is the cheapest kind to prove again. */
void transposition_store(struct transposition_table *transpositions, struct position_hash key,
                         struct bound bound);

#endif
