/* What there is to pick from: the tray of colours or the keyboard, and the notes about them. */
#ifndef BOARD_UI_TRAY_H
#define BOARD_UI_TRAY_H

#include "board/ui/layout.h"

/* Draws those of the three that have a box in the layout. */
void draw_tray(struct canvas *canvas, const struct board_view *view, const struct layout *layout);

/* Side text: what the notes say of the column under their cursor. */
void write_notes_summary(struct pen *pen, const struct board_view *view);

#endif
