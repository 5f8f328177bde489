/* The terminal, through curses: a canvas goes out, and keys come in. */
#ifndef MM_BOARD_SCREEN_H
#define MM_BOARD_SCREEN_H

#include <stdio.h>

#include "pages.h"
#include "palette.h"

struct terminal {
    FILE *tty;
    void *curses;
    bool unicode;
    struct palette palette;
    struct canvas canvas; /* as last shown, for the mouse */
};

/* Opens /dev/tty and leaves it as it is. Exits if there is none. */
void screen_open(struct terminal *terminal);

/* Takes the screen over. Exits if the terminal cannot show a board. */
void screen_start(struct terminal *terminal, bool ascii);

/* False when memory runs out. */
bool screen_show(struct terminal *terminal, struct pages *pages);

/* Gives the pages every key and click that has come. */
void screen_read(struct terminal *terminal, struct pages *pages);

bool screen_is_gone(const struct terminal *terminal);

/* Puts the terminal back as it was. */
void screen_end(struct terminal *terminal);

#endif
