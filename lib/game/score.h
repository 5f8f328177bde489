/* Scores, and the plain scorer that every faster one is tested against. */
#ifndef GAME_SCORE_H
#define GAME_SCORE_H

#include "game/code.h"

/* The answer to a guess, as a small number. Scores ascend by their numbers, up to the win. */
struct score {
    uint16_t number;
};

/* A counted score has its blacks and its whites as two digits in this base. Under
 * SCORING_BLACKS there are no whites. */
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

/* Under SCORING_MARKS a score has a digit for each peg, the leftmost highest. */
enum mark { MARK_NEITHER, MARK_ELSEWHERE, MARK_RIGHT, MARK_COUNT };

struct score score_of_marks(int pegs, const enum mark *marks);

/* MARK_NEITHER under a scoring that marks no peg. */
enum mark score_mark(const struct rules *rules, struct score score, int peg);

static inline struct score score_win(const struct rules *rules)
{
    if (rules->scoring != SCORING_MARKS)
        return score_of(rules->pegs, 0);
    unsigned scores = 1;
    for (int peg = 0; peg < rules->pegs; peg++)
        scores *= MARK_COUNT;
    return (struct score){(uint16_t)(scores - 1)};
}

/* One more than the highest number of a score. Not every number below it is a score. */
int score_count(const struct rules *rules);

/* No guess has more different scores than this. */
int score_possibilities(const struct rules *rules);

static inline bool score_equal(struct score a, struct score b)
{
    return a.number == b.number;
}

static inline bool score_wins(const struct rules *rules, struct score score)
{
    return score_equal(score, score_win(rules));
}

struct score score_guess(const struct rules *rules, const struct code *secret,
                         const struct code *guess);

#endif
