/* Sentences, wrapped to fit a pen's box, and the names in them. */
#ifndef BOARD_UI_PROSE_H
#define BOARD_UI_PROSE_H

#include "board/ui/canvas.h"

/* These wrap between words and at \n, and end the line. Later lines start below the first word.
 * What does not fit in the box is cut off with an ellipsis. */
PRINTF_LIKE(4, 5)
void write_format(struct pen *pen, bool bold, enum ink ink, const char *format, ...);
#define write_text(pen, ...) write_format(pen, false, __VA_ARGS__)
#define write_heading(pen, ...) write_format(pen, true, __VA_ARGS__)
void write_centered(struct pen *pen, struct style style, const char *text);

/* An empty line between two paragraphs. */
void write_gap(struct pen *pen);

/* The lines that are left in the box, with the pen's own. */
int lines_left(const struct pen *pen);

/* Goes on to the next line unless so many columns are left on this one. */
void make_room(struct pen *pen, int columns);

/* With a capital; the second makes a sentence of a problem, and ends it with a full stop. */
struct string as_title(const char *text);
struct string as_sentence(const char *problem);

/* A user's text, escaped, and cut to so many columns with an ellipsis if it was longer. */
struct string shorten(const char *text, int columns);

#endif
