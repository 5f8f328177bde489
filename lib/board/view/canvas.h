/* A grid of styled cells, which the front end copies to the terminal and the tests read. */
#ifndef BOARD_VIEW_CANVAS_H
#define BOARD_VIEW_CANVAS_H

#include "base/problem.h"
#include "board/input/key.h"
#include "board/view/inks.h"
#include "text/text.h"

struct style {
    enum ink fore;
    enum ink back; /* to a pen, INK_PLAIN means what is there already */
    bool bold, underlined;
};

struct cell {
    char text[12]; /* a character and its accents; empty for the second half of a wide one */
    struct style style;
    struct key click;
};

/* Where the mouse is while it moves with its button down. */
struct pointer {
    bool dragging;
    int x, y;
};

/* Starts as all zeros but for the two flags. */
struct canvas {
    bool unicode;
    bool shaded; /* the terminal has the greys that the board is painted in */
    int width, height;
    struct cell *cells;
    struct pointer pointer;
};

struct box {
    int x, y, width, height;
};

/* A text cursor with a style. What it writes is clipped to its box. */
struct pen {
    struct canvas *canvas;
    struct box box;
    int x, y;
    struct style style;
    struct key click; /* what a click on its writing does */
};

/* Makes it blank, at this size. False when memory runs out. */
bool canvas_clear(struct canvas *canvas, int width, int height);
void canvas_free(struct canvas *canvas);

/* NULL outside the canvas. */
struct cell *canvas_at(const struct canvas *canvas, int x, int y);

/* Gives the cells a background, or a meaning for the mouse. */
void canvas_paint(struct canvas *canvas, struct box box, enum ink back);
void canvas_link(struct canvas *canvas, struct box box, struct key click);

/* At the top left of the box. */
struct pen pen_in(struct canvas *canvas, struct box box);

/* Writes UTF-8. Anything else, and control characters, become question marks; without Unicode the
 * board's own signs become ASCII. */
void pen_write(struct pen *pen, struct text text);
PRINTF_LIKE(4, 5)
void pen_format(struct pen *pen, bool bold, enum ink ink, const char *format, ...);
#define pen_print(pen, ...) pen_format(pen, false, __VA_ARGS__)
#define pen_print_bold(pen, ...) pen_format(pen, true, __VA_ARGS__)

void pen_print_line(struct pen *pen, enum ink ink, const char *text);

/* Moves so that `columns` of writing stand in the middle of the line. */
void pen_center(struct pen *pen, int columns);
void pen_next_line(struct pen *pen);

#endif
