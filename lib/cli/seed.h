/* Where a tool's randomness comes from. */
#ifndef CLI_SEED_H
#define CLI_SEED_H

#include "game/random.h"

/* The generator for --seed. For NULL it is seeded by the system, and failing that is fatal. */
struct random seed_random(const char *seed);

#endif
