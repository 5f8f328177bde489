/* The saved game as text. mastermind(5) describes it. */
#ifndef BOARD_STORE_SAVED_GAME_H
#define BOARD_STORE_SAVED_GAME_H

#include "board/play/play.h"
#include "game/random.h"

enum { SAVED_VERSION = 2, MAX_SAVED_BYTES = 65536 };

struct saved_game {
    struct setup setup; /* with the players as they sat in a match's first game */
    struct match match;
    struct random random; /* for the secrets still to come */
    struct snapshot snapshot;
};

/* A game with a command or the pipe in a seat cannot be resumed. */
static inline bool setup_can_be_saved(const struct setup *setup)
{
    return !setup_has(setup, PLAYER_COMMAND) && !setup_has(setup, PLAYER_PIPE);
}

void saved_game_write(FILE *out, const struct saved_game *saved);

/* Whether the bytes are a saved game of a later release, which is not to be touched. */
bool saved_game_is_newer(struct text bytes);

/* Takes any bytes, and accepts only a game that can be played on. */
bool saved_game_read(struct text bytes, struct saved_game *saved, struct problem *problem);

#endif
