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

/* Takes the screen over. Exits if the terminal cannot show a board. */
void screen_start(struct terminal *terminal, bool ascii);

/* False when memory runs out. */
bool screen_show(struct terminal *terminal, struct app *app);

/* Gives the app every key and click that has come. */
void screen_read(struct terminal *terminal, struct app *app);

bool screen_is_gone(const struct terminal *terminal);

/* Puts the terminal back as it was. The canvas keeps its look. */
void screen_end(struct terminal *terminal);

#endif
