/* Scores, and the plain scorer that every faster one is tested against. */
#ifndef GAME_SCORE_H
#define GAME_SCORE_H

#include "game/code.h"

struct score {
    uint8_t black; /* right colour, right place */
    uint8_t white; /* right colour, wrong place */
};

/* Scores numbered in ascending order, blacks first, for use as an index on any board. */
enum { SCORE_SLOTS = (MAX_PEGS + 1) * (MAX_PEGS + 1) };

static inline int score_slot(struct score score)
{
    return score.black * (MAX_PEGS + 1) + score.white;
}

static inline struct score score_at_slot(int slot)
{
    return (struct score){(uint8_t)(slot / (MAX_PEGS + 1)), (uint8_t)(slot % (MAX_PEGS + 1))};
}

static inline bool score_equal(struct score a, struct score b)
{
    return a.black == b.black && a.white == b.white;
}

static inline bool score_wins(int pegs, struct score score)
{
    return score.black == pegs;
}

struct score score_guess(int pegs, const struct code *secret, const struct code *guess);

#endif
