/* Sentences on the canvas: wrapped, centred, or cut to fit. */
#ifndef BOARD_VIEW_WORDS_H
#define BOARD_VIEW_WORDS_H

#include "board/view/canvas.h"

/* Wraps the text between the pen's column and the edge of its box, and ends the last line. */
void write_wrapped(struct pen *pen, enum ink ink, const char *words);

void write_centered(struct pen *pen, enum ink ink, bool bold, const char *words);

/* Centred and wrapped. Lines that do not fit in the box cover the page above it. */
void draw_words(struct canvas *canvas, struct box box, struct style style, const char *words);

/* The notice, unless it is empty; else the prompt in this style. */
void draw_status(struct canvas *canvas, struct box box, const struct problem *notice,
                 struct style style, const char *prompt);

/* Asks for a terminal of this size. */
void draw_too_small(struct canvas *canvas, int width, int height);

#endif
