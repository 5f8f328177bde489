/* The built-in enemies, with which every roster starts. */
#ifndef QUEST_ENEMIES_H
#define QUEST_ENEMIES_H

#include "quest/character.h"

enum { BUILTIN_ENEMIES = 8, PORTRAIT_ROWS = 3, PORTRAIT_COLUMNS = 11 };

/* How an enemy looks and acts. Each phrase follows its name. */
struct enemy_flavor {
    const char *enters, *strikes, *falls;
    const char *portrait[PORTRAIT_ROWS];
};

/* The built-in enemy with this id, from 1 to BUILTIN_ENEMIES. */
struct character enemy_builtin(int id);

/* An enemy keeps its flavor when it is renamed. One added to the file by hand gets a plain one. */
const struct enemy_flavor *enemy_flavor(const struct character *enemy);

#endif
