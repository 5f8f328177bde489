/* Where a tool's randomness comes from. */
#ifndef CLI_SEED_H
#define CLI_SEED_H

#include "game/random.h"

/* The generator for --seed; for NULL, one from the system's entropy, whose lack is fatal. */
struct random seed_random(const char *seed);

#endif
