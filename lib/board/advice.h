/* What mm-solve says about the game so far, in steps that each give more away. */
#ifndef BOARD_ADVICE_H
#define BOARD_ADVICE_H

#include "game/game.h"
#include "seat/subprocess.h"

enum advice_step { ADVICE_NONE, ADVICE_COUNT, ADVICE_FACTS, ADVICE_GUESS };

/* What holds for every code that fits. */
struct facts {
    bool any;
    bool absent[MAX_COLORS], present[MAX_COLORS];
    bool fixed[MAX_PEGS];
    struct code fixed_colors;
    bool suspect[MAX_TRIES]; /* when none fits: the rows without which one would */
};

/* Starts as all zeros, and is about one position. */
struct advice {
    enum advice_step known, wanted; /* each includes the steps before it */
    uint64_t fitting;
    struct facts facts;
    struct code guess;
    struct subprocess subprocess;
};

bool advice_is_pending(const struct advice *advice);

/* Whether it is known that no code fits. */
bool advice_is_impossible(const struct advice *advice);

/* Works towards `wanted` without blocking. Facts that say nothing are passed over for a guess.
 * After a failure no more is wanted. */
bool advice_step(struct advice *advice, struct position position, struct problem *problem);

/* Stops asking, and keeps what is known. */
void advice_cancel(struct advice *advice);

/* Forgets it all, for a new position. */
void advice_clear(struct advice *advice);

#endif
