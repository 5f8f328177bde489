/* The seeded generator. mm-secret(1) publishes it, so its output must never change. */
#ifndef GAME_RANDOM_H
#define GAME_RANDOM_H

#include "game/game.h"

struct random {
    uint64_t state;
};

struct random random_from_text(const char *seed);

/* A generator that depends on `base` and on the turns, however the position was reached. */
struct random random_for_position(struct random base, struct position position);

uint64_t random_next(struct random *random);

/* Uniform from 0 to `bound` - 1. */
uint64_t random_below(struct random *random, uint64_t bound);

/* Uniform over the legal codes. */
struct code random_code(struct random *random, const struct rules *rules);

#endif
