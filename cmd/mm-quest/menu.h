/* The numbered menu. */
#ifndef MM_QUEST_MENU_H
#define MM_QUEST_MENU_H

#include "quest.h"

/* Goes on until it is quit or the input ends. STATUS_ERROR if a change could not be saved. */
enum status menu(struct quest *quest);

#endif
