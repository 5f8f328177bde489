#include "board/board.h"

#include <stdlib.h>

#include "board/pages.h"

struct board *board_new(const struct rules *rules, struct random random, FILE *transcript)
{
    struct board *board = calloc(1, sizeof *board);
    if (!board)
        return NULL;
    board->menu = menu_new(rules);
    board->random = random;
    board->series.archive = &board->archive;
    board->series.transcript = transcript;
    archive_load(&board->archive);
    pages_open_menu(board);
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
    archive_close(&board->archive);
    free(board);
}

bool board_play(struct board *board, const struct setup *setup, struct random random,
                struct feed *secrets, struct problem *problem)
{
    end_replay(board);
    pages_turn_to(board, PAGE_GAME);
    board->series.secrets = secrets;
    return series_start(&board->series, setup, random, problem);
}

bool board_has_game(const struct board *board)
{
    return board->replaying || series_is_playing(&board->series);
}

bool board_resume(struct board *board, struct problem *problem)
{
    pages_turn_to(board, PAGE_GAME);
    if (board_has_game(board))
        return true;
    board->series.secrets = NULL;
    return series_resume(&board->series, problem);
}

void board_replay(struct board *board, struct feed *games)
{
    pages_turn_to(board, PAGE_GAME);
    replay_start(&board->replay, games);
    board->replaying = true;
}

struct position board_position(const struct board *board)
{
    return board->replaying ? replay_position(&board->replay) : play_position(&board->series.play);
}

bool board_game_is_over(const struct board *board)
{
    return board->replaying ? replay_is_over(&board->replay) : board->series.play.moment == AT_OVER;
}

bool board_game_is_won(const struct board *board)
{
    const struct position position = board_position(board);
    return position.count > 0 &&
           score_wins(position.rules, position.turns[position.count - 1].score);
}

bool board_obeys_letter(const struct board *board, int letter)
{
    if (board->page == PAGE_MENU)
        return !menu_takes_text(&board->menu, letter);
    return board->page != PAGE_GAME || board->replaying ||
           rules_color_of(&board->series.play.setup.rules, (char)letter) < 0;
}

static void press(struct board *board, struct key key)
{
    if (key.action != DO_DROP)
        board->notice.text[0] = '\0';
    if (key.action != board->armed)
        board->armed = DO_NOTHING;
    if (board->page == PAGE_GAME && key.action != DO_SCROLL)
        board->scroll = 0;
    struct problem problem;
    if (!pages_key(board, key, &problem))
        board->notice = problem;
}

static bool is_about_to_ask(const struct board *board)
{
    return board->page == PAGE_GAME && !board->replaying &&
           play_is_about_to_ask(&board->series.play);
}

/* The keys that must get through even if the program never answers. */
static bool is_urgent(const struct board *board, struct key key)
{
    return key.action == DO_QUIT || key.action == DO_HELP || key.action == DO_MENU ||
           key.action == DO_SCROLL || (key.action == DO_GIVE_UP && board->early_count == 0);
}

static void step_page(struct board *board)
{
    struct problem problem;
    bool fine = true;
    const bool was_over = board_game_is_over(board);
    if (board->page == PAGE_REVIEW)
        fine = grades_step(&board->grades, board_position(board).rules, &problem);
    else if (board->page == PAGE_GAME && board->replaying)
        fine = replay_step(&board->replay, board->series.transcript, &problem);
    else if (board->page == PAGE_GAME)
        fine = series_step(&board->series, &problem);
    if (!fine)
        board->notice = problem;
    else if (!was_over && board_game_is_over(board))
        board->notice.text[0] = '\0'; /* it would hide the outcome */
    if (board->page == PAGE_GAME && !board->replaying && board->series.play.moment == AT_NO_GAME)
        pages_open_menu(board);
}

void board_step(struct board *board)
{
    step_page(board);
    while (board->early_count > 0 && !is_about_to_ask(board)) {
        const struct key key = board->early_keys[0];
        memmove(board->early_keys, board->early_keys + 1, --board->early_count * sizeof key);
        press(board, key);
        step_page(board);
    }
    if (board->archive.warned && !board->warning_shown)
        board->notice = board->archive.warning;
    board->warning_shown = board->archive.warned;
}

void board_key(struct board *board, struct key key)
{
    const enum action command = command_for_letter(key.value).action;
    if (key.action == DO_TYPE && command != DO_NOTHING && board_obeys_letter(board, key.value))
        key = (struct key){command, 0};

    if (!is_about_to_ask(board) || is_urgent(board, key))
        press(board, key);
    else if (key.action == DO_ESCAPE)
        board->early_count = 0;
    else if (board->early_count < MAX_EARLY_KEYS)
        board->early_keys[board->early_count++] = key;
    board_step(board);
}

void board_watch(const struct board *board, struct poll_set *watch)
{
    if (board->page == PAGE_REVIEW)
        subprocess_watch(&board->grades.subprocess, watch);
    else if (board->page == PAGE_GAME && board->replaying)
        replay_watch(&board->replay, watch);
    else if (board->page == PAGE_GAME)
        series_watch(&board->series, watch);
}

bool board_is_busy(const struct board *board)
{
    return subprocess_running(&board->grades.subprocess) || is_about_to_ask(board) ||
           (board->page == PAGE_GAME && advice_is_pending(&board->series.play.advice));
}
