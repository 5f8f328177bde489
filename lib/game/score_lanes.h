/* The scorer for kernels: a pair of a secret and a guess in each lane, under any scoring. */
#ifndef GAME_SCORE_LANES_H
#define GAME_SCORE_LANES_H

#include "base/vector.h"
#include "game/score.h"
#include "game/unroll.h"

/* A score's number is high * LOW_SCORES + low. `high` is 0 where score_count() <= LOW_SCORES. */
enum { LOW_PEGS = 5, LOW_SCORES = 243 };
_Static_assert(MAX_PEGS <= 2 * LOW_PEGS, "two bytes hold the marks of all pegs");

struct score_lanes {
    lanes low, high;
};

/* Each array has a vector of colours for each peg. */
struct score_lanes KERNEL(score_vectors)(const struct rules *rules, const lanes *secret,
                                         const lanes *guess);

#endif
