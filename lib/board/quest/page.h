/* The quest's page of the board: the heroes, and the fights that mm-quest runs as a child. While it
 * is open, the front end calls these in place of the steps in board/events.h. */
#ifndef BOARD_QUEST_PAGE_H
#define BOARD_QUEST_PAGE_H

#include "board/view/canvas.h"
#include "sys/poll_set.h"

/* Each may be NULL, and must outlive the page. */
struct quest_options {
    const char *run; /* "campaign" or "endless", then maybe ":ID"; NULL opens on the heroes */
    const char *roster;
    const char *seed;
};

enum quest_exit { QUEST_STAYS, QUEST_TO_MENU, QUEST_QUITS };

/* NULL if the options are wrong or the roster cannot be read. */
struct quest_page *quest_page_open(struct quest_options options, struct problem *problem);
void quest_page_close(struct quest_page *page);

/* Takes keys as they were typed, and finds its own shortcuts among them. */
void quest_page_key(struct quest_page *page, struct key key);

/* Does what can be done without blocking, and says whether the person has left. */
enum quest_exit quest_page_step(struct quest_page *page);
void quest_page_watch(const struct quest_page *page, struct poll_set *waits);

/* The canvas must be blank. */
void quest_page_draw(struct canvas *canvas, struct quest_page *page);

#endif
