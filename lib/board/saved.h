/* The saved game as text. mastermind(5) describes it. */
#ifndef BOARD_SAVED_H
#define BOARD_SAVED_H

#include "board/match.h"
#include "board/play.h"
#include "game/random.h"

enum { SAVED_VERSION = 1, MAX_SAVED_BYTES = 65536 };

struct saved {
    struct setup setup; /* with the players as they sat in a match's first game */
    struct match match;
    struct random random; /* for the secrets still to come */
    struct headway headway;
};

/* A game with a command or the pipe in a seat cannot be taken up again. */
bool saved_can_hold(const struct setup *setup);

void saved_write(FILE *out, const struct saved *saved);

/* Whether the bytes are a saved game of a later release, which is not to be touched. */
bool saved_is_newer(struct text bytes);

/* Takes any bytes, and accepts only a game that can be played on. */
bool saved_read(struct text bytes, struct saved *saved, struct problem *problem);

#endif
