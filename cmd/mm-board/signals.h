/* The signals that end the board. They are noted, so that it can put the terminal back first. */
#ifndef MM_BOARD_SIGNALS_H
#define MM_BOARD_SIGNALS_H

#include "sys/poll_set.h"

/* Call before curses starts, which takes SIGINT and SIGTERM if nobody has. */
void signals_catch(void);

void signals_watch(struct poll_set *watch);
bool signals_arrived(void);

/* From now on the signals are fatal again. Returns the one that arrived, or 0. */
int signals_release(void);

#endif
