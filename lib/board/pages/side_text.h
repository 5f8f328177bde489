/* The text beside a game: what it asks or tells, a hint, a question, or the result. */
#ifndef BOARD_PAGES_SIDE_TEXT_H
#define BOARD_PAGES_SIDE_TEXT_H

#include "board/pages/games.h"
#include "board/ui/rows.h"

void draw_side_text(const struct app *app, struct canvas *canvas, const struct board_view *view,
                    const struct layout *layout);

/* In result.c. */
void write_result(struct pen *pen, const struct session *session);

#endif
