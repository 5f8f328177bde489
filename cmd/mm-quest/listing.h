/* Lists characters: as lines for programs, and as a table or a panel for people. */
#ifndef MM_QUEST_LISTING_H
#define MM_QUEST_LISTING_H

#include <stdio.h>

#include "quest/roster.h"

/* ID OWN BEST NAME, and KEY VALUE lines. */
void list_character(FILE *out, const struct character *character);
void list_stats(const struct character *character);

/* A table of the heroes (`own`) or of the enemies, and one of both. */
void print_character_table(const struct roster *roster, bool own);
void print_roster(const struct roster *roster);

void print_character(const struct character *character);

#endif
