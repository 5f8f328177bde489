/* What the terminal can show, and codes and scores as lines of text for it. */
#ifndef CLI_DISPLAY_H
#define CLI_DISPLAY_H

#include <stdio.h>

#include "game/game.h"

struct display {
    FILE *out;
    bool terminal; /* it is one */
    bool styled;   /* it takes colours */
    bool unicode;
};

struct display display_detect(FILE *out);

/* Three columns for each peg, or more for names. A `score` is NULL, or has marks to colour them. */
void display_pegs(const struct display *display, const struct rules *rules, struct code code,
                  const struct score *score);
void display_turn(const struct display *display, const struct rules *rules, struct turn turn);

/* The sentence that says how display_turn() shows a score. */
struct string display_key(const struct display *display, const struct rules *rules);

/* The sentence that says which codes the rules allow. */
struct string display_rules(const struct rules *rules);

/* The most columns that a peg or a code takes, as the tools write it. */
int peg_columns(const struct rules *rules);
int code_columns(const struct rules *rules);

/* The columns of the terminal on stderr, up to the most that are used. */
enum { WIDEST_DISPLAY = 80 };
int display_width(void);

/* Writes lines, and breaks at blanks those that are wider than `width`. All but the first are
 * indented. The second writes to stderr, as wide as the terminal. */
void write_wrapped(FILE *out, const char *lines, int width, int indent);
void display_wrapped(const char *lines);

/* Writes a line whose fields have one blank between them. With `widths`, which ends in 0, each is
 * aligned to the right of its column, and the rest of the line follows as it is. */
void write_columns(FILE *out, const char *line, const int *widths);

#endif
