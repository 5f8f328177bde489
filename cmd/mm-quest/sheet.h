/* Characters on the page: as lines for programs, and as a table or a panel for people. */
#ifndef QUEST_SHEET_H
#define QUEST_SHEET_H

#include <stdio.h>

#include "look.h"
#include "quest/roster.h"

/* ID OWN BEST NAME, and KEY VALUE lines. */
void sheet_line(FILE *out, const struct character *character);
void sheet_keys(const struct character *character);

/* A table of the heroes (`own`) or of the enemies, and one of both. */
void sheet_side(const struct look *look, const struct roster *roster, bool own);
void sheet_table(const struct look *look, const struct roster *roster);

void sheet_panel(const struct look *look, const struct character *character);

#endif
