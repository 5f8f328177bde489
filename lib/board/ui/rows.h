/* The board: its rows, the tray of colours or the keyboard, the notes, and the place of the side
 * text. A page says what is on it in a struct board_view, and writes the side text itself. */
#ifndef BOARD_UI_ROWS_H
#define BOARD_UI_ROWS_H

#include "board/ui/layout.h"

/* `scroll` counts lines from where the current row is in view, and is kept within range. */
void draw_board(struct canvas *canvas, const struct board_view *view, struct layout *layout,
                int *scroll);

/* The line of a row that is in view, counted from 0. */
int row_y(const struct layout *layout, int row);

/* Call this after draw_board(). It writes the title and the soft line, and says which rows are out
 * of view. The pen is then level with row 3. In a small window it flows, and there is no title.
 * While the notes take the side text's place, the pen writes nothing. */
struct pen begin_side_text(struct canvas *canvas, const struct layout *layout, const char *title,
                           const char *subtitle);

/* In tray.c. The first is part of draw_board(). The second is side text: what the notes say of the
 * column under their cursor. */
void draw_tray(struct canvas *canvas, const struct board_view *view, const struct layout *layout);
void write_notes_summary(struct pen *pen, const struct board_view *view);

/* Draw this last, since it lies over everything. */
void draw_dragged_peg(struct canvas *canvas, const struct board_view *view, enum peg_size size);

#endif
