/* The ways from page to page, and what a key does on each. */
#ifndef BOARD_PAGES_H
#define BOARD_PAGES_H

#include "board/board.h"

void pages_turn_to(struct board *board, enum page page);
void pages_open_menu(struct board *board);

/* Acts on a key, or says why not. Letters must have been turned into their commands. */
bool pages_key(struct board *board, struct key key, struct problem *problem);

#endif
