/* The signals that must end the board's wait: a resize, and those that end the board. The latter
 * are caught so that it can restore the terminal first. */
#ifndef MM_BOARD_SIGNALS_H
#define MM_BOARD_SIGNALS_H

#include "sys/poll_set.h"

/* Call this before curses starts, or curses takes SIGINT and SIGTERM. */
void signals_catch(void);

/* Call this after curses starts, since it passes the signal on to curses' own handler. */
void signals_catch_resize(void);

/* Waits for what is in the set, or for a signal, even one that came since the last wait. */
void signals_wait(struct poll_set *waits);

/* Whether the board is to end. */
bool signals_arrived(void);

/* From now on the signals are fatal again. Returns the one that arrived, or 0. */
int signals_release(void);

#endif
