/* What the terminal can show, and codes and scores as lines of text for it. */
#ifndef CLI_DISPLAY_H
#define CLI_DISPLAY_H

#include "game/game.h"

struct display {
    bool terminal; /* stdout is one */
    bool styled;   /* it takes colours */
    bool unicode;
};

enum text_style { STYLE_PLAIN, STYLE_BOLD, STYLE_FAINT, STYLE_GREEN, STYLE_YELLOW };

enum glyph { GLYPH_BLACK, GLYPH_WHITE, GLYPH_MISS };

struct display display_detect(void);

/* The escape code that turns a style on; empty where there are no colours. */
const char *display_style(const struct display *display, enum text_style style);

void display_glyphs(const struct display *display, enum glyph glyph, int count);

/* Three columns for each peg of a code, or more for names, and one for each peg of a score. */
void display_code(const struct display *display, const struct rules *rules, struct code code);
void display_score(const struct display *display, const struct rules *rules, struct score score);

#endif
