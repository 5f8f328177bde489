/* What choosing an item of the menu does. */
#ifndef BOARD_MENU_KEYS_H
#define BOARD_MENU_KEYS_H

#include "board/board.h"

/* The command that a key stands for in the menu, or else its own action. */
enum action menu_command(const struct menu *menu, struct key key);

bool menu_page_key(struct board *board, struct key key, struct problem *problem);

#endif
