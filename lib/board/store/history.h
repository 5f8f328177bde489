/* Goes through the games of a history. A bad line costs only the game that it is in. */
#ifndef BOARD_STORE_HISTORY_H
#define BOARD_STORE_HISTORY_H

#include "board/store/game_reader.h"

/* Never copy one, since it holds a reader. */
struct history {
    struct recorded_game recorded; /* the game that history_next() found */
    size_t bad_games;
    struct problem first_problem; /* with its line's number */
    struct game_reader reader;
};

/* The bytes must outlive the history. */
void history_open(struct history *history, struct text bytes);

/* Finds the next good game. After it has returned false there is nothing to free. */
bool history_next(struct history *history);

#endif
