/* Chooses a hero and plays a run. */
#ifndef MM_QUEST_PLAY_H
#define MM_QUEST_PLAY_H

#include "quest.h"

enum { ANY_HERO = 0 };

/* On a terminal mm-board takes over, if that is installed. */
enum status play(struct quest *quest, int hero_id);

#endif
