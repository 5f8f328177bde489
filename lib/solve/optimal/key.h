/* Names a set of codes and a depth by a hash of 128 bits. */
#ifndef SOLVE_OPTIMAL_KEY_H
#define SOLVE_OPTIMAL_KEY_H

#include "solve/optimal/catalog.h"

struct key {
    uint64_t high, low;
};

/* The order of the members does not matter. Sets that differ only by moving pegs and renaming
 * colours have the same total, and nearly always get the same key. */
struct key key_of(const struct catalog *catalog, struct members members, int depth);

#endif
