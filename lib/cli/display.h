/* What the terminal can show, and the small things that are drawn on it. */
#ifndef CLI_DISPLAY_H
#define CLI_DISPLAY_H

#include "game/game.h"

struct display {
    bool terminal; /* stdout is one: sentences and bars, not events */
    bool styled;   /* it takes colours, and can be cleared */
    bool unicode;
};

enum text_style {
    STYLE_PLAIN,
    STYLE_BOLD,
    STYLE_FAINT,
    STYLE_RED,
    STYLE_GREEN,
    STYLE_YELLOW,
    STYLE_CYAN
};

enum glyph { GLYPH_FULL, GLYPH_EMPTY, GLYPH_BLACK, GLYPH_WHITE, GLYPH_MISS, GLYPH_RULE };

struct display display_detect(void);

/* The escape code that turns a style on; empty where there are no colours. */
const char *display_style(const struct display *display, enum text_style style);

void display_clear(const struct display *display);
void display_glyphs(const struct display *display, enum glyph glyph, int count);

/* Takes exactly this many columns, cutting the name if need be. */
void display_name(const char *name, int columns);

/* A line across the screen with a title in it. */
void display_heading(const struct display *display, const char *title);

/* Only 0 draws an empty bar, and only `most` a full one. */
void display_bar(const struct display *display, enum text_style color, int value, int most);

/* Three columns for each peg of a code, or more for names, and one for each peg of a score. */
void display_code(const struct display *display, const struct rules *rules, struct code code);
void display_score(const struct display *display, const struct rules *rules, struct score score);

#endif
