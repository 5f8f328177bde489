/* What a key does on each page. */
#ifndef BOARD_PAGE_KEYS_H
#define BOARD_PAGE_KEYS_H

#include "board/board.h"

/* Acts on a key, or says why not. Letters must have been turned into their commands. */
bool page_key(struct board *board, struct key key, struct problem *problem);

#endif
