#include "board/board.h"

#include <stdlib.h>

void board_show_page(struct board *board, enum page page)
{
    if (board->page <= PAGE_RESULT)
        board->return_page = board->page;
    board->page = page;
    board->scroll = 0;
    board->typeahead_count = 0;
    grades_clear(&board->grades);
}

void board_open_menu(struct board *board)
{
    board_show_page(board, PAGE_MENU);
    board->menu.can_resume = board_has_game(board) || storage_has_saved();
    board->menu.item = ITEM_PLAY;
}

struct board *board_new(const struct rules *rules, const struct rule_options *lists,
                        struct random random, FILE *transcript)
{
    struct board *board = calloc(1, sizeof *board);
    if (!board)
        return NULL;
    board->menu = menu_new(rules);
    board->random = random;
    board->storage.lists = *lists;
    board->series.storage = &board->storage;
    board->series.transcript = transcript;
    storage_load(&board->storage);
    board_open_menu(board);
    return board;
}

static void end_replay(struct board *board)
{
    replay_end(&board->replay, board->series.transcript);
    board->replaying = false;
}

void board_free(struct board *board)
{
    end_replay(board);
    series_end(&board->series);
    grades_clear(&board->grades);
    statistics_free(&board->storage.statistics);
    free(board);
}

bool board_play(struct board *board, const struct setup *setup, struct random random,
                struct game_reader *secrets, struct problem *problem)
{
    end_replay(board);
    board_show_page(board, PAGE_GAME);
    board->series.secrets = secrets;
    return series_start(&board->series, setup, random, problem);
}

bool board_has_game(const struct board *board)
{
    return board->replaying || series_is_playing(&board->series);
}

bool board_resume(struct board *board, struct problem *problem)
{
    board_show_page(board, PAGE_GAME);
    if (board_has_game(board))
        return true;
    board->series.secrets = NULL;
    return series_resume(&board->series, problem);
}

void board_replay(struct board *board, struct game_reader *games)
{
    board_show_page(board, PAGE_GAME);
    replay_start(&board->replay, games);
    board->replaying = true;
}

struct position board_position(const struct board *board)
{
    return board->replaying ? replay_position(&board->replay) : play_position(&board->series.play);
}

bool board_game_is_over(const struct board *board)
{
    return board->replaying ? replay_is_over(&board->replay)
                            : board->series.play.phase == PHASE_OVER;
}

bool board_game_is_won(const struct board *board)
{
    const struct position position = board_position(board);
    return position.count > 0 &&
           score_wins(position.rules, position.turns[position.count - 1].score);
}

bool board_takes_shortcut(const struct board *board, int letter)
{
    if (board->page == PAGE_MENU)
        return !menu_takes_text(&board->menu, letter);
    return board->page != PAGE_GAME || board->replaying || board->after_prefix ||
           !play_takes_letter(&board->series.play, letter);
}
