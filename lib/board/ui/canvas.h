/* A grid of styled cells, which the front end copies to the terminal and the tests read. A page
 * divides it into regions, and writes in each with a pen. */
#ifndef BOARD_UI_CANVAS_H
#define BOARD_UI_CANVAS_H

#include "base/minmax.h"
#include "board/input/key.h"
#include "board/ui/theme.h"
#include "text/text.h"

/* All zeros is a blank on the page. */
struct cell {
    char text[10]; /* a character and its accents */
    bool covered;  /* by the wide character on its left */
    bool written;  /* it holds more than a blank, a line or an edge */
    struct style style;
    struct key click;
};

struct box {
    int x, y, width, height;
};

/* Where the mouse is while it moves with its button down. */
struct pointer {
    bool dragging;
    int x, y;
};

enum { MAX_REGIONS = 16, ROOMY_HEIGHT = 36 };

/* Scrolling is counted in lines. A row of a board or a menu is this many, at either size. */
enum { SCROLL_PER_ROW = 2 };

/* Starts as all zeros but for the look. */
struct canvas {
    struct look look;
    bool any_alphabet; /* without Unicode, letters are still shown, since the game needs them */
    int width, height;
    struct cell *cells;
    struct pointer pointer;
    struct box regions[MAX_REGIONS];
    int region_count;
    /* Regions that overlap or leave the canvas, and characters that left their region or fell on
     * others. The tests require that there are none. */
    int faults;
};

/* A text cursor. What it writes is clipped to its box. */
struct pen {
    struct canvas *canvas;
    struct box box;
    int x, y;
    struct key click; /* what a click on its writing does */
    bool scrolls;     /* lines above and below the box are expected */
    bool flows;       /* the box is a line or two, so a new line is only a gap */
};

/* Pages keep above this line, which is off the edge of a tall window. */
static inline int key_line_y(const struct canvas *canvas)
{
    return canvas->height - 1 - (canvas->height >= ROOMY_HEIGHT);
}

/* Makes it blank, at this size. False when memory runs out. */
bool canvas_clear(struct canvas *canvas, int width, int height);
void canvas_free(struct canvas *canvas);

/* NULL outside the canvas. */
struct cell *canvas_at(const struct canvas *canvas, int x, int y);

/* Claims a box that no other region touches. The pen is at its top left. */
struct pen canvas_region(struct canvas *canvas, struct box box);

/* A copy of the pen, at another place in the same box. */
struct pen pen_at(struct pen pen, int x, int y);

/* These give the cells a background, or a meaning for the mouse. */
void pen_fill(const struct pen *pen, struct box box, enum ink back);
void pen_link(const struct pen *pen, struct box box, struct key click);

/* Writes UTF-8 on one line. Anything else, and control characters, become question marks; without
 * Unicode the board's own signs become ASCII. A `back` of INK_PAGE keeps the background. */
void pen_write(struct pen *pen, struct style style, struct text text);
void pen_repeat(struct pen *pen, enum ink ink, const char *sign, int count);
#define pen_print(pen, ink, ...) \
    pen_write(pen, (struct style){.fore = (ink)}, text_of(string_format(__VA_ARGS__).text))
#define pen_bold(pen, ink, ...) \
    pen_write(pen, (struct style){(ink), .bold = true}, text_of(string_format(__VA_ARGS__).text))

/* The columns between the pen and the right of its box. */
int pen_room(const struct pen *pen);

/* Moves so that `columns` of writing stand in the middle of the line. */
void pen_center(struct pen *pen, int columns);
void pen_next_line(struct pen *pen);

#endif
