#include "board/page_keys.h"

#include "base/minmax.h"
#include "board/menu_keys.h"

/* It opens on the person at the board, or else on the name in the menu. */
static void open_statistics(struct board *board)
{
    const struct statistics *statistics = &board->storage.statistics;
    const struct play *play = &board->series.play;
    const bool in_a_game = board->page != PAGE_MENU && play_is_human(play, ROLE_BREAKER);
    storage_refresh(&board->storage);
    board->person = statistics_find(statistics, in_a_game ? board_breaker(board).name
                                                          : board->menu.chosen.name);
    if (board->person == statistics->people_count)
        board->person = 0;
    board_show_page(board, PAGE_STATISTICS);
}

/* The strategy that the hints follow, or the one that played if mm-review can grade by it. */
static enum strategy review_strategy(const struct board *board)
{
    const struct rules *rules = board_position(board).rules;
    const struct play *play = &board->series.play;
    const enum strategy played = player_strategy(&play->setup.players[ROLE_BREAKER], rules);
    return !board->replaying && play_shows_worst_cases(play) &&
                   strategy_method(played) == METHOD_GREEDY
               ? played
               : strategy_default(rules);
}

static bool open_review(struct board *board, struct problem *problem)
{
    if (!board_game_is_over(board))
        return refuse(problem, "The review opens when the game is over.");
    if (!board->replaying && play_is_puzzle(&board->series.play))
        return refuse(problem, "A puzzle has only one guess, so there is nothing to review.");
    if (board_position(board).count == 0)
        return refuse(problem, "This game has no rows to review.");
    if (!rules_check_searchable(board_position(board).rules, problem))
        return false;
    board_show_page(board, PAGE_REVIEW);
    return grades_start(&board->grades, board_position(board), review_strategy(board), problem);
}

/* After a daily from the menu come fresh codes: the day's next ones are the same all day. */
static bool play_again(struct board *board, struct problem *problem)
{
    struct series *series = &board->series;
    if (board->solving_piped) {
        board->replay.wants_next = true;
        return true;
    }
    if (board->from_menu && series->setup.daily.text[0])
        series->random = (struct random){random_next(&board->random)};
    return series_next(series, problem);
}

static bool key_after_game(struct board *board, struct key key, struct problem *problem)
{
    struct series *series = &board->series;
    const bool goes_on =
        key.action == DO_NEW || (key.action == DO_ENTER && series->setup.rounds > 0);
    if (key.action == DO_ENTER && match_is_over(&series->match, &series->setup))
        board_show_page(board, PAGE_RESULT);
    else if (goes_on)
        return play_again(board, problem);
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
    if (board->to_confirm.action != key.action) {
        board->to_confirm = key;
        return refuse(problem, "Press that again to give up this game.");
    }
    board->to_confirm = (struct key){0};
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
    key = key_with_arrows_for_letters(key);
    if (key.action == DO_UP || key.action == DO_DOWN) {
        board->scroll += key.action == DO_UP ? -1 : +1;
    } else if (board->page == PAGE_STATISTICS &&
               (key.action == DO_LEFT || key.action == DO_RIGHT)) {
        const size_t count = max(board->storage.statistics.people_count, 1);
        board->person = (board->person + (key.action == DO_LEFT ? count - 1 : 1)) % count;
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
    const enum action action =
        board->page == PAGE_MENU ? menu_command(&board->menu, key) : key.action;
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
        return menu_page_key(board, key, problem);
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
