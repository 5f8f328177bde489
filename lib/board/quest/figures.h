/* The pictures of heroes and enemies, and their bars. */
#ifndef BOARD_QUEST_FIGURES_H
#define BOARD_QUEST_FIGURES_H

#include "board/view/canvas.h"
#include "quest/enemies.h"

/* A line of the screen holds two rows of pixels. */
enum {
    FIGURE_WIDTH = 11,
    FIGURE_HEIGHT = 5,
    FIGURE_PIXEL_ROWS = 2 * FIGURE_HEIGHT,
    SKETCH_HEIGHT = 3
};

struct figure {
    const char *pixels[FIGURE_PIXEL_ROWS]; /* a letter for each colour, and a dot for none */
    const char *sketch[SKETCH_HEIGHT];     /* for a terminal that lacks the colours or Unicode */
};

/* In art.c. */
const struct figure *enemy_figure(enum enemy_kind kind);
const struct figure *class_figure(enum hero_class hero_class);

/* With its top left at the pen. A `tint` other than INK_PLAIN replaces its colours. */
void draw_figure(struct pen pen, const struct figure *figure, int scale, enum ink tint);

/* The part from `value` to `lost_from` stands out. Only 0 gives an empty bar. */
struct bar {
    int value, lost_from, most;
    enum ink ink;
};

void draw_bar(struct pen *pen, int width, struct bar bar);

/* Green, gold or red, as life runs low. */
enum ink life_ink(int life, int full_life);

#endif
