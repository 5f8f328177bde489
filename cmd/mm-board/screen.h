/* The terminal, through curses: a canvas goes out, and keys come in. */
#ifndef MM_BOARD_SCREEN_H
#define MM_BOARD_SCREEN_H

#include <stdio.h>

#include "board/app.h"

enum { TERMINAL_COLORS = 256 };

struct terminal {
    FILE *tty;
    void *curses;
    struct canvas canvas; /* as last shown, for the mouse */
    /* Curses' pairs by text and background, each counted from the default colour; 0 until used.
     * alloc_pair() would keep these, but macOS lacks it. */
    short pairs[TERMINAL_COLORS + 1][TERMINAL_COLORS + 1];
    short pair_count;
};

/* Opens /dev/tty and leaves it as it is. Exits if there is none. */
void screen_open(struct terminal *terminal);

/* Takes the screen over, runs the app until it quits, a signal comes or the terminal is gone, and
 * puts the terminal back. The canvas keeps its look. Exits if the terminal cannot show a board. */
bool screen_run(struct terminal *terminal, struct app *app, bool ascii, struct problem *problem);

/* Between these, a fatal signal only ends screen_run(), which would otherwise leave SIGINT and
 * SIGTERM to curses. The second returns the signal that arrived, or 0. */
void signals_catch(void);
int signals_release(void);

/* In keys.c, while curses runs. The third takes the next key or click, which may be DO_NOTHING, and
 * is false if none has come. `canvas` says what a click hits. */
void keys_start(void);
void keys_end(FILE *tty);
bool keys_next(struct canvas *canvas, FILE *tty, struct key *key);

#endif
