/* Positions that have been worked out. When it is full, it keeps only the opening position. */
#ifndef SOLVE_POSITION_CACHE_H
#define SOLVE_POSITION_CACHE_H

#include "base/hash_table.h"
#include "solve/candidates.h"

struct cached_position {
    uint32_t parent;  /* the position before the turn */
    struct turn turn; /* that led here */
    bool has_guess;
    struct code guess;
    bool owns_list;
    struct candidates candidates; /* in a cache that lists them */
};

/* Starts as all zeros but for `lists`. */
struct position_cache {
    bool lists; /* the codes that fit are kept with each position */
    struct cached_position *positions;
    size_t capacity;
    struct hash_table index; /* numbers the positions; 0 is the opening */
    size_t codes_held;
};

/* The position's entry, added if need be, and valid until the next call. NULL when memory runs out.
 */
struct cached_position *position_cache_find(struct position_cache *cache, struct position position);

void position_cache_free(struct position_cache *cache);

#endif
