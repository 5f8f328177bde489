/* Chooses a hero and plays a run. */
#ifndef MM_QUEST_PLAY_H
#define MM_QUEST_PLAY_H

#include "quest.h"

enum { ANY_HERO = 0 };

/* A run whose best could not be saved is played to its end, and then gives STATUS_ERROR. */
enum status play(struct quest *quest, int hero_id);

#endif
