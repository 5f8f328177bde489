/* Hard mode: the scores so far limit the next guess. Under marks it is Wordle's rule: a peg that
 * was right stays in place, and each colour is used as often as any one turn found it. Under other
 * scorings a guess must fit. Either way, a code that fits is always legal. */
#ifndef GAME_HARD_H
#define GAME_HARD_H

#include "game/game.h"

/* The first turn that forbids the guess, counted from 0. The count of turns if the guess is legal,
 * as it always is where the rules are not hard. The lists are not consulted. */
size_t hard_forbidding_turn(struct position position, const struct code *guess);

static inline bool hard_allows(struct position position, const struct code *guess)
{
    return hard_forbidding_turn(position, guess) == position.count;
}

/* Whether the only legal guesses are those that fit every turn. */
static inline bool hard_means_fitting(const struct rules *rules)
{
    return rules->hard && !scores_are_marks(rules);
}

/* What any number of turns demand under marks. It starts as all zeros, which demands nothing, and
 * equal demands have equal bytes. Both arrays hold a colour plus one, or 0 for none. */
struct hard_demands {
    uint8_t fixed[MAX_PEGS];  /* for each peg */
    uint8_t needed[MAX_PEGS]; /* descending, and repeated as often as a guess must have it */
};

/* Turns that contradict each other may demand what no guess meets. */
void hard_demands_add(struct hard_demands *demands, const struct rules *rules,
                      const struct turn *turn);

struct hard_demands hard_demands_of(struct position position);

/* The first peg that is not as fixed, or -1. */
static inline int hard_demands_moved_peg(const struct hard_demands *demands, int pegs,
                                         const struct code *guess)
{
    for (int peg = 0; peg < pegs; peg++)
        if (demands->fixed[peg] && demands->fixed[peg] != guess->peg[peg] + 1)
            return peg;
    return -1;
}

/* A colour that the guess has too seldom, or -1. */
static inline int hard_demands_missing_color(const struct hard_demands *demands, int pegs,
                                             const struct code *guess)
{
    const uint8_t *needed = demands->needed;
    for (int i = 0, wanted = 0; i < pegs && needed[i]; i++) {
        wanted = i > 0 && needed[i] == needed[i - 1] ? wanted + 1 : 1;
        int found = 0;
        for (int peg = 0; peg < pegs; peg++)
            found += guess->peg[peg] + 1 == needed[i];
        if (found < wanted)
            return needed[i] - 1;
    }
    return -1;
}

static inline bool hard_demands_met(const struct hard_demands *demands, int pegs,
                                    const struct code *guess)
{
    return hard_demands_moved_peg(demands, pegs, guess) < 0 &&
           hard_demands_missing_color(demands, pegs, guess) < 0;
}

#endif
