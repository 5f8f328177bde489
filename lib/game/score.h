/* How a score is numbered, and how a guess gets one. */
#ifndef GAME_SCORE_H
#define GAME_SCORE_H

#include "game/scoring.h"

/* A counted score has its blacks and its whites as two digits in this base. Where blacks are not
 * counted, every match is a white, except in the win. */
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

static inline int score_matches(struct score score)
{
    return score_blacks(score) + score_whites(score);
}

/* A score of marks has a digit for each peg, the leftmost highest. */
enum mark { MARK_NEITHER, MARK_ELSEWHERE, MARK_RIGHT, MARK_COUNT };

static inline struct score score_of_marks(int pegs, const enum mark *marks)
{
    unsigned number = 0;
    for (int peg = 0; peg < pegs; peg++)
        number = number * MARK_COUNT + marks[peg];
    return (struct score){(uint16_t)number};
}

/* MARK_NEITHER under a scoring that marks no peg. */
static inline enum mark score_mark(const struct rules *rules, struct score score, int peg)
{
    if (!scores_are_marks(rules))
        return MARK_NEITHER;
    for (int later = peg + 1; later < rules->pegs; later++)
        score.number /= MARK_COUNT;
    return (enum mark)(score.number % MARK_COUNT);
}

/* What a place of a score shows: a black peg is MARK_RIGHT, and a white one MARK_ELSEWHERE. */
static inline enum mark mark_at(const struct rules *rules, struct score score, int place)
{
    if (scores_are_marks(rules))
        return score_mark(rules, score, place);
    if (place < score_blacks(score))
        return MARK_RIGHT;
    return place < score_matches(score) ? MARK_ELSEWHERE : MARK_NEITHER;
}

/* How many ways there are to mark so many pegs. */
static inline int mark_patterns(int pegs)
{
    int patterns = 1;
    for (int peg = 0; peg < pegs; peg++)
        patterns *= MARK_COUNT;
    return patterns;
}

static inline struct score score_win(const struct rules *rules)
{
    return scores_are_marks(rules) ? (struct score){(uint16_t)(mark_patterns(rules->pegs) - 1)}
                                   : score_of(rules->pegs, 0);
}

/* One more than the highest number of a score. Not every number below it is a score. */
static inline int score_count(const struct rules *rules)
{
    return score_win(rules).number + 1;
}

/* No guess has more different scores than this. With whites it includes one that no guess gets: all
 * blacks but one, and a white. Without blacks, the win is a score of its own. */
static inline int score_possibilities(const struct rules *rules)
{
    if (scores_are_marks(rules))
        return mark_patterns(rules->pegs);
    const int counts = rules->pegs + 1;
    return scores_count_whites(rules) ? counts * (counts + 1) / 2
                                      : counts + !scores_count_blacks(rules);
}

static inline bool score_equal(struct score a, struct score b)
{
    return a.number == b.number;
}

static inline bool score_wins(const struct rules *rules, struct score score)
{
    return score_equal(score, score_win(rules));
}

static inline struct score score_guess(const struct rules *rules, const struct code *secret,
                                       const struct code *guess)
{
    return scoring_of(rules)->score(rules, secret, guess);
}

#endif
