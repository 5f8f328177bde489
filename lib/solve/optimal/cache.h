/* Verdicts on sets of codes, in a table of fixed size that threads share without locks. */
#ifndef SOLVE_OPTIMAL_CACHE_H
#define SOLVE_OPTIMAL_CACHE_H

#include <stddef.h>

#include "solve/optimal/bounds.h"
#include "solve/optimal/key.h"

struct bucket;

/* Starts as `{0}`. */
struct cache {
    struct bucket *buckets;
    size_t count; /* a power of two */
    void *memory;
};

/* Grows towards `bytes`, as far as memory allows, and keeps what it holds. False if there is no
 * table at all. No other thread may be using it. */
bool cache_reserve(struct cache *cache, size_t bytes);

void cache_free(struct cache *cache);

/* False if the key was never stored, or has made way for another. */
bool cache_find(const struct cache *cache, struct key key, struct verdict *verdict);

/* Makes way by dropping a low total, which is the cheapest kind to prove again. */
void cache_store(struct cache *cache, struct key key, struct verdict verdict);

#endif
