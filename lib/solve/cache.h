/* Positions that have been worked out. When it is full, it keeps only the opening position. */
#ifndef SOLVE_CACHE_H
#define SOLVE_CACHE_H

#include "solve/chooser.h"

struct cached {
    uint32_t parent;  /* the position before the turn */
    struct turn turn; /* that led here */
    bool has_guess;
    struct code guess;
    bool owns_list;
    struct listed fitting; /* in a cache that lists them */
};

/* Starts as all zeros but for `lists`. */
struct cache {
    bool lists; /* the codes that fit are kept with each position */
    struct cached *positions;
    size_t count, capacity;
    uint32_t *slots; /* a hash table of indices into the positions; 0 is empty */
    size_t slot_count;
    size_t codes_held;
};

/* The position's entry, added if need be, and valid until the next call. NULL when memory runs out.
 */
struct cached *cache_find(struct cache *cache, struct position position);

void cache_free(struct cache *cache);

#endif
