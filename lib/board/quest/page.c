#include "board/quest/page.h"

#include <stdlib.h>

struct quest_page {
    enum quest_exit exit;
};

struct quest_page *quest_page_open(struct quest_options options, struct problem *problem)
{
    (void)options;
    struct quest_page *page = calloc(1, sizeof *page);
    if (!page)
        refuse(problem, "out of memory");
    return page;
}

void quest_page_close(struct quest_page *page)
{
    free(page);
}

void quest_page_key(struct quest_page *page, struct key key)
{
    page->exit = key.value == 'q' ? QUEST_QUITS : QUEST_TO_MENU;
}

enum quest_exit quest_page_step(struct quest_page *page)
{
    return page->exit;
}

void quest_page_watch(const struct quest_page *page, struct poll_set *waits)
{
    (void)page;
    (void)waits;
}

void quest_page_draw(struct canvas *canvas, struct quest_page *page)
{
    (void)page;
    struct pen pen = pen_in(canvas, (struct box){0, 0, canvas->width, 1});
    pen_print(&pen, INK_PLAIN, "Play the quest with mm-quest.");
}
