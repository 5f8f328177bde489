/* The roster as plain text. mastermind(5) gives the format. */
#ifndef QUEST_ROSTER_TEXT_H
#define QUEST_ROSTER_TEXT_H

#include <stdio.h>

#include "quest/roster.h"

/* Reads a file's bytes. A blank file gives the built-in enemies. A refusal names its line. The
 * caller frees the roster in either case. */
bool roster_read(struct text bytes, struct roster *roster, struct problem *problem);

/* False if a write fails, which ferror() does not tell of a stream in memory. */
bool roster_write(FILE *out, const struct roster *roster);

struct campaign_text {
    char text[256 + MAX_TRIES * (MAX_PEGS + 1)];
};

/* What the roster holds of a saved campaign; empty if there is none. */
struct campaign_text campaign_format(const struct saved_campaign *saved);

#endif
