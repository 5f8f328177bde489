/* The board's inks on this terminal: 256 colours, 8, or none. */
#ifndef MM_BOARD_PALETTE_H
#define MM_BOARD_PALETTE_H

#include "board/view/canvas.h"

enum color_depth { DEPTH_NONE, DEPTH_8, DEPTH_256 };

enum { TERMINAL_COLORS = 256 };

struct palette {
    enum color_depth depth;
    /* Curses' pairs by text and background, each counted from the default colour; 0 until used.
     * alloc_pair() would keep these, but macOS lacks it. */
    short pairs[TERMINAL_COLORS + 1][TERMINAL_COLORS + 1];
    short pair_count;
};

/* Starts curses' colours, unless NO_COLOR forbids them. The palette must be all zeros. */
void palette_start(struct palette *palette);

/* Makes curses write in the cell's style. */
void palette_use(struct palette *palette, const struct cell *cell);

#endif
