/* The built-in enemies, with which every roster starts. */
#ifndef QUEST_CAST_H
#define QUEST_CAST_H

#include "quest/character.h"

enum { CAST_SIZE = 8, PORTRAIT_ROWS = 3, PORTRAIT_COLUMNS = 11 };

/* How an enemy looks and acts. Each phrase follows its name. */
struct role {
    const char *enters, *strikes, *falls;
    const char *portrait[PORTRAIT_ROWS];
};

/* The member with this id, from 1 to CAST_SIZE. */
struct character cast_member(int id);

/* An enemy keeps its role when it is renamed. One added to the file by hand gets a plain role. */
const struct role *cast_role(const struct character *enemy);

#endif
