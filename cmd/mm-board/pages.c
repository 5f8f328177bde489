#include "pages.h"

#include "board/view/view.h"

void pages_step(struct pages *pages)
{
    struct board *board = pages->board;
    if (!pages->quest)
        board_step(board);
    if (board->wants_quest)
        pages->quest = quest_page_open((struct quest_options){0}, &board->notice);
    board->wants_quest = false;
    const enum quest_exit way_out = pages->quest ? quest_page_step(pages->quest) : QUEST_STAYS;
    if (way_out == QUEST_STAYS)
        return;
    quest_page_close(pages->quest);
    pages->quest = NULL;
    board->quit = way_out == QUEST_QUITS;
}

void pages_key(struct pages *pages, struct key key)
{
    if (pages->quest)
        quest_page_key(pages->quest, key);
    else
        board_key(pages->board, key);
    if (pages->quest || pages->board->wants_quest)
        pages_step(pages);
}

void pages_watch(const struct pages *pages, struct poll_set *waits)
{
    if (pages->quest)
        quest_page_watch(pages->quest, waits);
    else
        board_watch(pages->board, waits);
}

void pages_draw(struct canvas *canvas, struct pages *pages)
{
    if (pages->quest)
        quest_page_draw(canvas, pages->quest);
    else
        view_draw(canvas, pages->board);
}

void pages_free(struct pages *pages)
{
    if (pages->quest)
        quest_page_close(pages->quest);
    board_free(pages->board);
}
