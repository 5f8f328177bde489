/* Where the parts of the game page go: the largest board that the terminal has room for. */
#ifndef BOARD_VIEW_LAYOUT_H
#define BOARD_VIEW_LAYOUT_H

#include "board/view/pieces.h"

enum {
    PANEL_WIDTH = 27,  /* at the least */
    COMPACT_LINES = 3, /* these replace the panel on a small terminal */
};

struct layout {
    enum shape shape;
    int step;  /* columns from one peg to the next */
    int pitch; /* lines from one row to the next */
    enum tray tray;
    int rows, visible_rows;
    bool compact;

    struct box frame, panel, status;
    int pegs_x, score_x;
    int aside_x;                          /* 0 if nothing stands beside the scores */
    int secret_y, divider_y, first_row_y; /* of the middle line of a row */
};

/* False if the canvas is too small for any board; `frame` is then the least that would do. */
bool layout_game(const struct canvas *canvas, struct position position, struct layout *layout);

/* The same, with so many columns beside each score. */
bool layout_game_with_aside(const struct canvas *canvas, struct position position, int aside,
                            struct layout *layout);

#endif
