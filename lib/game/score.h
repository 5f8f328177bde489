/* Scores, and the plain scorer that every faster one is tested against. */
#ifndef GAME_SCORE_H
#define GAME_SCORE_H

#include "game/code.h"

/* The answer to a guess, as a small number. Scores ascend by their blacks, then by their whites. */
struct score {
    uint16_t number;
};

/* A score's number has its blacks and its whites as two digits in this base. */
enum { SCORE_BASE = MAX_PEGS + 1, SCORE_NUMBERS = SCORE_BASE * SCORE_BASE };

static inline struct score score_of(int blacks, int whites)
{
    return (struct score){(uint16_t)(blacks * SCORE_BASE + whites)};
}

/* The pegs of the right colour in the right place. */
static inline int score_blacks(struct score score)
{
    return score.number / SCORE_BASE;
}

/* The pegs of the right colour in the wrong place. */
static inline int score_whites(struct score score)
{
    return score.number % SCORE_BASE;
}

static inline bool score_equal(struct score a, struct score b)
{
    return a.number == b.number;
}

static inline bool score_wins(const struct rules *rules, struct score score)
{
    return score_equal(score, score_of(rules->pegs, 0));
}

struct score score_guess(const struct rules *rules, const struct code *secret,
                         const struct code *guess);

#endif
