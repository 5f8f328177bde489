/* How colours are typed and shown: by their symbols, as the letters of words, or by name. */
#ifndef BOARD_INPUT_SYMBOLS_H
#define BOARD_INPUT_SYMBOLS_H

#include "game/score.h"
#include "text/text.h"

enum { NO_PEG = -1 };

/* The character on a colour's pegs. A name gives its initial, if no two names share one. */
wchar_t color_sign(const struct rules *rules, int color);

/* The colour that a typed character places, or NO_PEG. Digits also work for names and for a few
 * letters. */
int color_typed(const struct rules *rules, wchar_t typed);

/* Whether a character is a symbol, or stands in a name. */
bool colors_use(const struct rules *rules, wchar_t typed);

/* What the start of a name means, in any case. */
struct name_match {
    int count; /* of the names that start so */
    int color; /* the only one of them, or the one that is complete; else NO_PEG */
};

struct name_match match_name(const struct rules *rules, struct text start);

#endif
