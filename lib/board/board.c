#include "board/board.h"

#include <stdlib.h>

#include "sys/clock.h"

static void turn_to(struct board *board, enum page page)
{
    if (board->page <= PAGE_RESULT)
        board->behind = board->page;
    board->page = page;
    board->scroll = 0;
    board->early_count = 0;
    grades_clear(&board->grades);
}

static bool has_game_in_hand(const struct board *board)
{
    return board->replaying || series_is_playing(&board->series);
}

static void open_menu(struct board *board)
{
    turn_to(board, PAGE_MENU);
    board->menu.can_resume = has_game_in_hand(board) || archive_has_saved();
    board->menu.item = ITEM_PLAY;
}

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
    open_menu(board);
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
    turn_to(board, PAGE_GAME);
    board->series.secrets = secrets;
    return series_start(&board->series, setup, random, problem);
}

bool board_resume(struct board *board, struct problem *problem)
{
    turn_to(board, PAGE_GAME);
    if (has_game_in_hand(board))
        return true;
    board->series.secrets = NULL;
    return series_resume(&board->series, problem);
}

void board_replay(struct board *board, struct feed *games)
{
    turn_to(board, PAGE_GAME);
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
           score_wins(position.rules->pegs, position.turns[position.count - 1].score);
}

bool board_obeys_letter(const struct board *board, int letter)
{
    if (board->page == PAGE_MENU)
        return !menu_takes_text(&board->menu, letter);
    return board->page != PAGE_GAME || board->replaying ||
           rules_color_of(&board->series.play.setup.rules, (char)letter) < 0;
}

static void open_statistics(struct board *board)
{
    if (!board->archive.warned) /* else the games in memory may be all there are */
        archive_load(&board->archive);
    turn_to(board, PAGE_STATISTICS);
}

static bool open_review(struct board *board, struct problem *problem)
{
    if (!board_game_is_over(board))
        return refuse(problem, "The review opens when the game is over.");
    if (board_position(board).count == 0)
        return refuse(problem, "This game has no rows to review.");
    turn_to(board, PAGE_REVIEW);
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
    if (key.action == DO_ESCAPE && !board->menu.editing && has_game_in_hand(board))
        return board_resume(board, problem);
    const enum item item = key.action == DO_NEW ? ITEM_PLAY : menu_key(&board->menu, key);
    if (item == ITEM_PLAY || item == ITEM_DAILY)
        return play_from_menu(board, item, problem);
    if (item == ITEM_RESUME)
        return board_resume(board, problem);
    if (item == ITEM_STATISTICS)
        open_statistics(board);
    else if (item == ITEM_HELP)
        turn_to(board, PAGE_HELP);
    board->quit = item == ITEM_QUIT;
    return true;
}

static bool key_after_game(struct board *board, struct key key, struct problem *problem)
{
    struct series *series = &board->series;
    const bool goes_on =
        key.action == DO_NEW || (key.action == DO_ENTER && series->setup.rounds > 0);
    if (goes_on && match_is_over(&series->match, &series->setup) && key.action == DO_ENTER)
        turn_to(board, PAGE_RESULT);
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
        turn_to(board, PAGE_GAME);
        return key_in_game(board, key, problem);
    } else if (board->page == PAGE_RESULT) {
        if (key.action == DO_ESCAPE)
            turn_to(board, PAGE_GAME);
    } else if (key.action == DO_ESCAPE || key.action == DO_ENTER || key.action == DO_TYPE ||
               key.action == DO_ERASE) {
        turn_to(board, board->behind);
    }
    return true;
}

static enum page page_opened_by(enum action action)
{
    return action == DO_HELP ? PAGE_HELP : action == DO_REVIEW ? PAGE_REVIEW : PAGE_STATISTICS;
}

static bool obey(struct board *board, struct key key, struct problem *problem)
{
    const enum action action = key.action;
    const bool opens_page = action == DO_HELP || action == DO_REVIEW || action == DO_STATISTICS;
    if (action == DO_QUIT)
        board->quit = true;
    else if (opens_page && board->page == page_opened_by(action))
        turn_to(board, board->behind);
    else if (action == DO_HELP)
        turn_to(board, PAGE_HELP);
    else if (action == DO_STATISTICS)
        open_statistics(board);
    else if (board->page == PAGE_MENU)
        return key_in_menu(board, key, problem);
    else if (action == DO_REVIEW)
        return open_review(board, problem);
    else if (action == DO_MENU)
        open_menu(board);
    else if (action == DO_SCROLL)
        board->scroll += key.value;
    else if (board->page != PAGE_GAME)
        return key_on_page(board, key, problem);
    else
        return key_in_game(board, key, problem);
    return true;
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
    if (!obey(board, key, &problem))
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
    if (board->page == PAGE_REVIEW)
        fine = grades_step(&board->grades, board_position(board).rules, &problem);
    else if (board->page == PAGE_GAME && board->replaying)
        fine = replay_step(&board->replay, board->series.transcript, &problem);
    else if (board->page == PAGE_GAME)
        fine = series_step(&board->series, &problem);
    if (!fine)
        board->notice = problem;
    if (board->page == PAGE_GAME && !board->replaying && board->series.play.moment == AT_NO_GAME)
        open_menu(board);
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

void board_watch(const struct board *board, struct watch *watch)
{
    if (board->page == PAGE_REVIEW)
        errand_watch(&board->grades.errand, watch);
    else if (board->page == PAGE_GAME && board->replaying)
        replay_watch(&board->replay, watch);
    else if (board->page == PAGE_GAME)
        series_watch(&board->series, watch);
}

bool board_is_busy(const struct board *board)
{
    return errand_running(&board->grades.errand) || is_about_to_ask(board) ||
           (board->page == PAGE_GAME && advice_is_pending(&board->series.play.advice));
}
