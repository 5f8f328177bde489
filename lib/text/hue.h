/* Which hue a colour's pegs have, in every tool that draws them. */
#ifndef TEXT_HUE_H
#define TEXT_HUE_H

#include "game/rules.h"

/* Hues are numbered in the order of the symbols that have them: 1 to 9, 0, and A to Z. */
enum { HUE_COUNT = 36, NO_HUE = -1 };

/* The hue that has a name such as "red" or "Grey", or NO_HUE. */
int hue_named(const char *name);

/* A name, a digit or an initial such as R keeps its hue on every board. No two colours share a hue
 * unless there are more colours than hues. */
int hue_of_color(const struct rules *rules, int color);

#endif
