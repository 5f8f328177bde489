/* The colours of the board. Pages draw with inks, which are named for their use, and only the theme
 * knows what colour an ink has on a terminal. */
#ifndef BOARD_UI_THEME_H
#define BOARD_UI_THEME_H

#include "text/hue.h"

enum ink {
    INK_PAGE,
    INK_BOARD,
    INK_HOLE,  /* also a band */
    INK_LIVE,  /* a hole of the current row */
    INK_FAINT, /* only for what is unused or ruled out */
    INK_SOFT,
    INK_TEXT,
    INK_SCORE,
    INK_ACCENT,
    INK_GOOD,
    INK_BAD,
    INK_SIGN,  /* for writing: whatever reads best on the background */
    INK_RIGHT, /* the tiles of letters, by their marks */
    INK_ELSEWHERE,
    INK_FIRST_HUE,
    INK_COUNT = INK_FIRST_HUE + HUE_COUNT,
};

static inline enum ink hue_ink(int hue)
{
    return (enum ink)(INK_FIRST_HUE + hue);
}

struct style {
    enum ink fore, back;
    bool bold;
};

enum depth { DEPTH_NONE, DEPTH_8, DEPTH_256 };

/* What the terminal can show, and which theme it has. */
struct look {
    enum depth depth;
    bool light;
    bool unicode;
};

/* Whether panels, holes and bands are painted. If not, they are drawn with signs. */
static inline bool look_is_shaded(struct look look)
{
    return look.depth == DEPTH_256;
}

/* Whether shapes may also have edges of half a cell, as large pegs and pictures do. */
static inline bool look_is_smooth(struct look look)
{
    return look_is_shaded(look) && look.unicode;
}

enum { DEFAULT_COLOR = -1 };

/* A style in the terminal's terms. */
struct terminal_style {
    short fore, back;
    bool bold, dim, reverse;
};

struct terminal_style theme_paint(struct look look, struct style style);

/* Whether the variable COLORFGBG, which may be NULL, tells of a light background. */
bool theme_suggests_light(const char *colorfgbg);

#endif
