/* Lists characters: as lines for programs, and as a table or a panel for people. */
#ifndef MM_QUEST_LISTING_H
#define MM_QUEST_LISTING_H

#include <stdio.h>

#include "cli/display.h"
#include "quest/roster.h"

/* ID OWN BEST NAME, and KEY VALUE lines. */
void list_character(FILE *out, const struct character *character);
void list_stats(const struct character *character);

/* A table of the heroes (`own`) or of the enemies, and one of both. */
void draw_character_table(const struct display *display, const struct roster *roster, bool own);
void draw_roster(const struct display *display, const struct roster *roster);

void draw_character(const struct display *display, const struct character *character);

#endif
