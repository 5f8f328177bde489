/* What mm-solve says about a position: how many codes fit, what is certain, and what to guess. */
#ifndef BOARD_PLAY_ADVICE_H
#define BOARD_PLAY_ADVICE_H

#include "board/input/notes.h"
#include "board/play/query.h"

enum advice_level { ADVICE_NONE, ADVICE_COUNT, ADVICE_FACTS, ADVICE_GUESS };

/* Starts as all zeros. Each level includes those below it. */
struct advice {
    enum advice_level known, wanted;
    uint64_t fitting;
    struct player_notes facts; /* what holds for every code that fits */
    bool suspect[MAX_TRIES];   /* if none fits: the rows without which one would */
    struct code guess;
    struct subprocess solver;
};

static inline bool advice_is_pending(const struct advice *advice)
{
    return advice->known < advice->wanted;
}

static inline bool advice_found_no_code(const struct advice *advice)
{
    return advice->known >= ADVICE_COUNT && advice->fitting == 0;
}

/* Works towards the wanted level without blocking. After a failure it stops asking. */
bool advice_step(struct advice *advice, struct position position, bool guess_must_fit,
                 struct problem *problem);

/* The first stops asking, and keeps what is known. The second forgets that too. */
void advice_cancel(struct advice *advice);
void advice_clear(struct advice *advice);

/* Adds a line of --facts or --explain to the notes. False if it tells nothing that they lack. */
bool notes_add_line(struct player_notes *notes, const struct rules *rules, struct text line);

#endif
