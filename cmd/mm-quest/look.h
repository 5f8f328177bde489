/* What the terminal can show, and the small things that are drawn on it. */
#ifndef QUEST_LOOK_H
#define QUEST_LOOK_H

#include "game/game.h"

struct look {
    bool terminal; /* stdout is one: sentences and bars, not events */
    bool styled;   /* it takes colours, and can be cleared */
    bool unicode;
};

enum ink { INK_PLAIN, INK_BOLD, INK_FAINT, INK_RED, INK_GREEN, INK_YELLOW, INK_CYAN };

enum glyph { GLYPH_FULL, GLYPH_EMPTY, GLYPH_BLACK, GLYPH_WHITE, GLYPH_MISS, GLYPH_RULE };

struct look look_detect(void);

/* The escape code that turns an ink on; empty where there are no colours. */
const char *ink(const struct look *look, enum ink ink);

void draw_clear(const struct look *look);
void draw_glyphs(const struct look *look, enum glyph glyph, int count);

/* Takes exactly this many columns, cutting the name if need be. */
void draw_name(const char *name, int columns);

/* A line across the screen with a title in it. */
void draw_heading(const struct look *look, const char *title);

/* Only 0 draws an empty bar, and only `most` a full one. */
void draw_bar(const struct look *look, enum ink color, int value, int most);

/* Three columns for each peg of a code, and one for each peg of a score. */
void draw_code(const struct look *look, const struct rules *rules, struct code code);
void draw_score(const struct look *look, int pegs, struct score score);

#endif
