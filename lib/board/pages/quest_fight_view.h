/* Draws a fight: the hero left of the tray, and the enemy in the side text. */
#ifndef BOARD_PAGES_QUEST_FIGHT_VIEW_H
#define BOARD_PAGES_QUEST_FIGHT_VIEW_H

#include "board/pages/quest.h"

enum { KEY_ATTACK = 'a', KEY_SPECIAL = 's', KEY_HEROES = 'm' };

void draw_fight(struct app *app, struct canvas *canvas);

#endif
