#include "board/pages.h"

#include "sys/clock.h"

void pages_turn_to(struct board *board, enum page page)
{
    if (board->page <= PAGE_RESULT)
        board->behind = board->page;
    board->page = page;
    board->scroll = 0;
    board->early_count = 0;
    grades_clear(&board->grades);
}

void pages_open_menu(struct board *board)
{
    pages_turn_to(board, PAGE_MENU);
    board->menu.can_resume = board_has_game(board) || archive_has_saved();
    board->menu.item = ITEM_PLAY;
}

static void open_statistics(struct board *board)
{
    if (!board->archive.warned) /* else the games in memory may be all there are */
        archive_load(&board->archive);
    pages_turn_to(board, PAGE_STATISTICS);
}

static bool open_review(struct board *board, struct problem *problem)
{
    if (!board_game_is_over(board))
        return refuse(problem, "The review opens when the game is over.");
    if (board_position(board).count == 0)
        return refuse(problem, "This game has no rows to review.");
    pages_turn_to(board, PAGE_REVIEW);
    return grades_ask(&board->grades, board_position(board), problem);
}

static bool play_from_menu(struct board *board, enum item item, struct problem *problem)
{
    if (setup_has(&board->series.setup, PLAYER_PIPE))
        return refuse(problem, "The pipe sits for one game only.");
    const struct setup setup = menu_setup(&board->menu, item);
    const struct random random = item == ITEM_DAILY ? random_from_text(clock_today().text)
                                                    : (struct random){random_next(&board->random)};
    return board_play(board, &setup, random, NULL, problem);
}

static bool key_in_menu(struct board *board, struct key key, struct problem *problem)
{
    if (key.action == DO_ESCAPE && !board->menu.editing && board_has_game(board))
        return board_resume(board, problem);
    const enum item item = key.action == DO_NEW ? ITEM_PLAY : menu_key(&board->menu, key);
    if (item == ITEM_PLAY || item == ITEM_DAILY)
        return play_from_menu(board, item, problem);
    if (item == ITEM_RESUME)
        return board_resume(board, problem);
    if (item == ITEM_STATISTICS)
        open_statistics(board);
    else if (item == ITEM_HELP)
        pages_turn_to(board, PAGE_HELP);
    board->quit = item == ITEM_QUIT;
    return true;
}

static bool key_after_game(struct board *board, struct key key, struct problem *problem)
{
    struct series *series = &board->series;
    const bool goes_on =
        key.action == DO_NEW || (key.action == DO_ENTER && series->setup.rounds > 0);
    if (goes_on && match_is_over(&series->match, &series->setup) && key.action == DO_ENTER)
        pages_turn_to(board, PAGE_RESULT);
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
    if (play->moment == AT_HIDING || play->moment == AT_HANDOVER)
        return refuse(problem, "This game has not begun yet.");
    if (!play_may_be_given_up(play))
        return refuse(problem, "The computer does not give up.");
    if (board->armed != key.action) {
        board->armed = key.action;
        return refuse(problem, "Press that again to give up this game.");
    }
    board->armed = DO_NOTHING;
    play_give_up(play);
    if (key.action == DO_NEW && series->setup.rounds == 0)
        board->early_keys[board->early_count++] = key; /* for when the secret is out */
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

static bool key_on_page(struct board *board, struct key key, struct problem *problem)
{
    const bool on_a_game = board->page == PAGE_RESULT || board->page == PAGE_REVIEW;
    if (key.action == DO_UP || key.action == DO_DOWN) {
        board->scroll += key.action == DO_UP ? -1 : +1;
    } else if (key.action == DO_NEW && on_a_game) {
        pages_turn_to(board, PAGE_GAME);
        return key_in_game(board, key, problem);
    } else if (board->page == PAGE_RESULT) {
        if (key.action == DO_ESCAPE)
            pages_turn_to(board, PAGE_GAME);
    } else if (key.action == DO_ESCAPE || key.action == DO_ENTER || key.action == DO_TYPE ||
               key.action == DO_ERASE) {
        pages_turn_to(board, board->behind);
    }
    return true;
}

static enum page page_opened_by(enum action action)
{
    return action == DO_HELP ? PAGE_HELP : action == DO_REVIEW ? PAGE_REVIEW : PAGE_STATISTICS;
}

bool pages_key(struct board *board, struct key key, struct problem *problem)
{
    const enum action action = key.action;
    const bool opens_page = action == DO_HELP || action == DO_REVIEW || action == DO_STATISTICS;
    if (action == DO_QUIT)
        board->quit = true;
    else if (opens_page && board->page == page_opened_by(action))
        pages_turn_to(board, board->behind);
    else if (action == DO_HELP)
        pages_turn_to(board, PAGE_HELP);
    else if (action == DO_STATISTICS)
        open_statistics(board);
    else if (board->page == PAGE_MENU)
        return key_in_menu(board, key, problem);
    else if (action == DO_REVIEW)
        return open_review(board, problem);
    else if (action == DO_MENU)
        pages_open_menu(board);
    else if (action == DO_SCROLL)
        board->scroll += key.value;
    else if (board->page != PAGE_GAME)
        return key_on_page(board, key, problem);
    else
        return key_in_game(board, key, problem);
    return true;
}
