/* The steps of the board's event loop. A front end repeats them until `board->quit` is set: it
 * calls board_step(), draws, waits for the keyboard and for what board_watch() adds, and gives
 * each key to board_key(). */
#ifndef BOARD_EVENTS_H
#define BOARD_EVENTS_H

#include "board/board.h"

void board_key(struct board *board, struct key key);

/* Does what can be done without blocking. */
void board_step(struct board *board);
void board_watch(const struct board *board, struct poll_set *waits);

/* Whether a child is running, so that the screen may be about to change. */
bool board_is_busy(const struct board *board);

#endif
