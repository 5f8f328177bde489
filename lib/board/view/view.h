/* Draws whatever page the board is on. */
#ifndef BOARD_VIEW_VIEW_H
#define BOARD_VIEW_VIEW_H

#include "board/board.h"
#include "board/view/canvas.h"

/* The canvas must be blank. All that this changes in the board is to keep `scroll` in range. */
void view_draw(struct canvas *canvas, struct board *board);

#endif
