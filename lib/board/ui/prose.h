/* Sentences, wrapped to fit a pen's box, and the names in them. */
#ifndef BOARD_UI_PROSE_H
#define BOARD_UI_PROSE_H

#include "board/ui/canvas.h"

/* These wrap between words and at \n, and end the line. Later lines start below the first word.
 * What does not fit in the box is cut off with an ellipsis. */
void write_prose(struct pen *pen, struct style style, const char *words, bool centered);
#define write_text(pen, ink, ...) \
    write_prose(pen, (struct style){.fore = (ink)}, string_format(__VA_ARGS__).text, false)
#define write_heading(pen, ink, ...) \
    write_prose(pen, (struct style){(ink), .bold = true}, string_format(__VA_ARGS__).text, false)
#define write_centered(pen, ...) write_prose(pen, __VA_ARGS__, true)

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
