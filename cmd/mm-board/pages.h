/* Gives each step of the event loop to the quest while that is open, and otherwise to the board. */
#ifndef MM_BOARD_PAGES_H
#define MM_BOARD_PAGES_H

#include "board/events.h"
#include "board/quest/page.h"

struct pages {
    struct board *board;
    struct quest_page *quest; /* NULL while it is closed */
};

void pages_step(struct pages *pages);
void pages_key(struct pages *pages, struct key key);
void pages_watch(const struct pages *pages, struct poll_set *waits);
void pages_draw(struct canvas *canvas, struct pages *pages);
void pages_free(struct pages *pages);

#endif
