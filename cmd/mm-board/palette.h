/* The board's inks on this terminal: 256 colours, 8, or none. */
#ifndef MM_BOARD_PALETTE_H
#define MM_BOARD_PALETTE_H

#include "board/view/canvas.h"

enum color_depth { DEPTH_NONE, DEPTH_8, DEPTH_256 };

/* Starts curses' colours, unless NO_COLOR forbids them. */
enum color_depth palette_start(void);

/* Makes curses write in the cell's style. */
void palette_use(enum color_depth depth, const struct cell *cell);

#endif
