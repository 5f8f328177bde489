#include "board/page_keys.h"

#include "sys/clock.h"

static void open_statistics(struct board *board)
{
    if (!board->storage
             .warned[STORAGE_UNSAVED]) /* after an error, some games may be in memory only */
        storage_load(&board->storage);
    board_show_page(board, PAGE_STATISTICS);
}

static bool open_review(struct board *board, struct problem *problem)
{
    if (!board_game_is_over(board))
        return refuse(problem, "The review opens when the game is over.");
    if (board_position(board).count == 0)
        return refuse(problem, "This game has no rows to review.");
    if (!rules_check_searchable(board_position(board).rules, problem))
        return false;
    board_show_page(board, PAGE_REVIEW);
    return grades_start(&board->grades, board_position(board), problem);
}

static bool play_from_menu(struct board *board, enum menu_item item, struct problem *problem)
{
    if (setup_has(&board->series.setup, PLAYER_PIPE))
        return refuse(problem, "The pipe sits for one game only.");
    const struct setup setup = menu_setup(&board->menu, item);
    if (!setup_check_rules(&setup, problem))
        return false;
    const struct random random = item == ITEM_DAILY ? random_from_text(clock_today().text)
                                                    : (struct random){random_next(&board->random)};
    return board_play(board, &setup, random, NULL, problem);
}

static bool key_in_menu(struct board *board, struct key key, struct problem *problem)
{
    if (key.action == DO_ESCAPE && !board->menu.editing && board_has_game(board))
        return board_resume(board, problem);
    const enum menu_item item = key.action == DO_NEW ? ITEM_PLAY : menu_key(&board->menu, key);
    if (item == ITEM_PLAY || item == ITEM_DAILY)
        return play_from_menu(board, item, problem);
    if (item == ITEM_RESUME)
        return board_resume(board, problem);
    if (item == ITEM_STATISTICS)
        open_statistics(board);
    else if (item == ITEM_HELP)
        board_show_page(board, PAGE_HELP);
    board->quit = item == ITEM_QUIT;
    return true;
}

static bool key_after_game(struct board *board, struct key key, struct problem *problem)
{
    struct series *series = &board->series;
    const bool goes_on =
        key.action == DO_NEW || (key.action == DO_ENTER && series->setup.rounds > 0);
    if (key.action == DO_ENTER && match_is_over(&series->match, &series->setup))
        board_show_page(board, PAGE_RESULT);
    else if (goes_on)
        return series_next(series, problem);
    else if (key.action == DO_TYPE || key.action == DO_HINT || key.action == DO_GIVE_UP)
        return refuse(problem, "This game is over.");
    return true;
}

static bool give_up(struct board *board, struct key key, struct problem *problem)
{
    struct series *series = &board->series;
    struct play *play = &series->play;
    if (play->phase == PHASE_HIDING || play->phase == PHASE_HANDOVER)
        return refuse(problem, "This game has not begun yet.");
    if (!play_may_be_given_up(play))
        return refuse(problem, "The computer does not give up.");
    if (board->to_confirm != key.action) {
        board->to_confirm = key.action;
        return refuse(problem, "Press that again to give up this game.");
    }
    board->to_confirm = DO_NOTHING;
    play_give_up(play);
    if (key.action == DO_NEW && series->setup.rounds == 0)
        board->typeahead[board->typeahead_count++] = key; /* repeated once the secret is shown */
    return true;
}

static bool key_in_game(struct board *board, struct key key, struct problem *problem)
{
    if (board->replaying)
        replay_key(&board->replay, key);
    else if (board_game_is_over(board))
        return key_after_game(board, key, problem);
    else if (key.action == DO_NEW || key.action == DO_GIVE_UP)
        return give_up(board, key, problem);
    else
        return play_key(&board->series.play, key, problem);
    return true;
}

static bool key_on_text_page(struct board *board, struct key key, struct problem *problem)
{
    const bool on_a_game = board->page == PAGE_RESULT || board->page == PAGE_REVIEW;
    if (key.action == DO_UP || key.action == DO_DOWN) {
        board->scroll += key.action == DO_UP ? -1 : +1;
    } else if (key.action == DO_NEW && on_a_game) {
        board_show_page(board, PAGE_GAME);
        return key_in_game(board, key, problem);
    } else if (board->page == PAGE_RESULT) {
        if (key.action == DO_ESCAPE)
            board_show_page(board, PAGE_GAME);
    } else if (key.action == DO_ESCAPE || key.action == DO_ENTER || key.action == DO_TYPE ||
               key.action == DO_ERASE) {
        board_show_page(board, board->return_page);
    }
    return true;
}

bool page_key(struct board *board, struct key key, struct problem *problem)
{
    const enum action action = key.action;
    const bool closes_page = (action == DO_HELP && board->page == PAGE_HELP) ||
                             (action == DO_REVIEW && board->page == PAGE_REVIEW) ||
                             (action == DO_STATISTICS && board->page == PAGE_STATISTICS);
    if (action == DO_QUIT)
        board->quit = true;
    else if (closes_page)
        board_show_page(board, board->return_page);
    else if (action == DO_HELP)
        board_show_page(board, PAGE_HELP);
    else if (action == DO_STATISTICS)
        open_statistics(board);
    else if (board->page == PAGE_MENU)
        return key_in_menu(board, key, problem);
    else if (action == DO_REVIEW)
        return open_review(board, problem);
    else if (action == DO_MENU)
        board_open_menu(board);
    else if (action == DO_SCROLL)
        board->scroll += key.value;
    else if (board->page != PAGE_GAME)
        return key_on_text_page(board, key, problem);
    else
        return key_in_game(board, key, problem);
    return true;
}
