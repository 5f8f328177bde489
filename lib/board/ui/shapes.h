/* The shapes that pages are built of. Each has a painted form, and one of signs for terminals with
 * few colours. */
#ifndef BOARD_UI_SHAPES_H
#define BOARD_UI_SHAPES_H

#include "board/ui/canvas.h"

/* A small peg is 3 columns by 1 line, and a large one 5 by 3. */
enum peg_size { PEG_SMALL, PEG_LARGE };

static inline int peg_width(enum peg_size size)
{
    return size == PEG_LARGE ? 5 : 3;
}

/* The lines from one row of a panel to the next. */
static inline int row_pitch(enum peg_size size)
{
    return size == PEG_LARGE ? 3 : 2;
}

/* The first row is on a panel's second line. */
static inline int panel_height(enum peg_size size, int rows)
{
    return rows * row_pitch(size) + (size == PEG_SMALL);
}

/* Whether the window is tall enough for large pegs, and the terminal can draw them. */
bool allows_large_pegs(const struct canvas *canvas);

/* The shape of a peg, centred on the pen's line. INK_HOLE and INK_LIVE with a blank make holes.
 * This and the next advance the pen. */
void draw_block(struct pen *pen, enum peg_size size, enum ink ink, wchar_t sign);

/* A sign alone, in the place of a peg. */
void draw_bare(struct pen *pen, enum peg_size size, enum ink ink, wchar_t sign);

/* Round the peg that starts at the pen. A tight one takes no columns beside the peg. */
void draw_cursor(struct pen pen, enum peg_size size, bool tight);

/* Claims the box and a line above and below it, which hold the panel's edges. */
struct pen draw_panel(struct canvas *canvas, struct box box);

/* Marks the row at line `y` of the panel that gave the pen. Draw it before the row. */
void draw_band(struct pen panel, enum peg_size size, int y);

/* `value` out of `most`. Only 0 gives an empty bar. Advances the pen. */
void draw_bar(struct pen *pen, int width, enum ink ink, int value, int most);

#endif
