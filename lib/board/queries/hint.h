/* Hints from mm-solve about the game so far, in levels that each give more away. */
#ifndef BOARD_QUERIES_HINT_H
#define BOARD_QUERIES_HINT_H

#include "game/game.h"
#include "seat/subprocess.h"

enum hint_level { HINT_NONE, HINT_COUNT, HINT_FACTS, HINT_GUESS };

/* What holds for every code that fits. */
struct hint_facts {
    bool any;
    bool absent[MAX_COLORS], present[MAX_COLORS];
    bool fixed[MAX_PEGS];
    struct code fixed_colors;
    bool suspect[MAX_TRIES]; /* if no code fits: the rows without which one would */
};

/* The hint for one position. Starts as all zeros. */
struct hint {
    enum hint_level known, wanted; /* each level includes those below it */
    bool must_fit;                 /* the guess has to be a code that fits */
    uint64_t fitting;
    struct hint_facts facts;
    struct code guess;
    struct subprocess subprocess;
};

/* Adds what `mm-solve --facts` has printed. */
void hint_facts_read(struct hint_facts *facts, const struct rules *rules, const char *output);

bool hint_is_pending(const struct hint *hint);

/* Whether it is known that no code fits. */
bool hint_found_no_code(const struct hint *hint);

/* Works towards the wanted level without blocking. If there are no facts to tell, it goes on to a
 * guess. After a failure it stops asking. */
bool hint_step(struct hint *hint, struct position position, struct problem *problem);

/* Stops asking, and keeps what is known. */
void hint_cancel(struct hint *hint);

/* Forgets it all, for a new position. */
void hint_clear(struct hint *hint);

#endif
