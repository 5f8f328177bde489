/* What the keyboard and the mouse send, as the board's keys. */
#ifndef MM_BOARD_KEYS_H
#define MM_BOARD_KEYS_H

#include <stdio.h>

#include "board/ui/canvas.h"

/* Call this once curses has started. */
void keys_start(void);
void keys_end(FILE *tty);

/* Takes the next key or click, which may be DO_NOTHING. False if none has come. `canvas` says what
 * a click hits. */
bool keys_next(struct canvas *canvas, FILE *tty, struct key *key);

#endif
