/* The signals that end the board. They are caught, so that it can restore the terminal first. */
#ifndef MM_BOARD_SIGNALS_H
#define MM_BOARD_SIGNALS_H

#include "sys/poll_set.h"

/* Call this before curses starts, or curses takes SIGINT and SIGTERM. */
void signals_catch(void);

void signals_watch(struct poll_set *waits);
bool signals_arrived(void);

/* From now on the signals are fatal again. Returns the one that arrived, or 0. */
int signals_release(void);

#endif
