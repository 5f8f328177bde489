/* Writes lines in their one plain form. Callers look for errors when they flush. */
#ifndef TEXT_WRITE_H
#define TEXT_WRITE_H

#include <stdio.h>

#include "game/game.h"
#include "text/header.h"

/* Has room for a turn with the most pegs and two counts of two digits. */
struct formatted {
    char text[MAX_PEGS + sizeof " 10 10"];
};

/* Use as `printf("%s", format_code(rules, code).text)`. */
struct formatted format_code(const struct rules *rules, struct code code);
struct formatted format_turn(const struct rules *rules, struct turn turn);

/* These write whole lines, and take no lock on the stream. */
void write_code(FILE *out, const struct rules *rules, struct code code);
void write_turn(FILE *out, const struct rules *rules, struct turn turn);
void write_pair(FILE *out, const struct rules *rules, const struct code *secret,
                const struct turn *turn);
void write_secret(FILE *out, const struct rules *rules, struct code secret);

/* The game line, the turns and, unless they win or `secret` is NULL, the secret line. */
void write_game(FILE *out, const struct header *header, const struct game *game,
                const struct code *secret);

#endif
