/* Writes lines in their one plain form. Callers look for errors when they flush. */
#ifndef TEXT_WRITE_H
#define TEXT_WRITE_H

#include <stdio.h>

#include "game/game.h"

/* Has room for a turn with the most pegs, the longest names and a mark for each peg. */
struct formatted {
    char text[MAX_PEGS * (MAX_COLOR_NAME + 1) + MAX_PEGS + 1];
};

/* Use as `printf("%s", format_code(rules, code).text)`. */
struct formatted format_code(const struct rules *rules, struct code code);
struct formatted format_turn(const struct rules *rules, struct turn turn);
struct formatted format_score(const struct rules *rules, struct score score);

/* The colours for people to read: "123456", "a to z" or "red, green, blue". Long names are cut. */
struct formatted format_colors(const struct rules *rules);

/* The marks as they are written, in the order of enum mark. */
#define MARK_SYMBOLS ".YG"

/* These write whole lines, and take no lock on the stream. */
void write_code(FILE *out, const struct rules *rules, struct code code);
void write_turn(FILE *out, const struct rules *rules, struct turn turn);
void write_pair(FILE *out, const struct rules *rules, const struct code *secret,
                const struct turn *turn);
void write_secret(FILE *out, const struct rules *rules, struct code secret);

#endif
