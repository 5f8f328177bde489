#include "board/events.h"

#include "board/page_keys.h"

static void handle_key(struct board *board, struct key key)
{
    if (key.action == DO_DROP && !series_is_playing(&board->series))
        return;
    if (key.action != DO_DROP)
        board->notice.text[0] = '\0';
    if (key.action != board->to_confirm.action || key.value != board->to_confirm.value)
        board->to_confirm = (struct key){0};
    const bool skips_flourish = board->series.flourish_ends_ms != 0 && key.action == DO_TYPE;
    series_end_flourish(&board->series);
    if (skips_flourish)
        return;
    if (board->page == PAGE_GAME && key.action != DO_SCROLL)
        board->scroll = 0;
    struct problem problem;
    if (!page_key(board, key, &problem))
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
           key.action == DO_SCROLL || (key.action == DO_GIVE_UP && board->typeahead_count == 0);
}

/* A puzzle among the piped games is played by the series, once all its rows have come. */
static bool step_replay(struct board *board, struct problem *problem)
{
    struct replay *replay = &board->replay;
    const struct recorded_game *recorded = &replay->recorded;
    const int number = replay->number;
    if (!replay_step(replay, board->series.transcript, problem))
        return false;
    if (replay->number != number) {
        series_end(&board->series);
        board->replaying = true;
        board->solving_piped = false;
    }
    if (!replay_has_puzzle(replay) || (!recorded->complete && recorded->game.count <= MAX_TRIES))
        return true;
    const struct setup setup = {.rules = recorded->header.rules,
                                .players[ROLE_BREAKER] = board->solver,
                                .puzzle = puzzle_name_of(recorded->header.puzzle)};
    const bool whole = replay->reader->state != READER_BAD;
    const bool started =
        whole ? series_start_puzzle(&board->series, &setup, game_position(&recorded->game), problem)
              : refuse(problem, "%s", replay->reader->problem.text);
    replay_hand_over(replay);
    board->replaying = false;
    board->solving_piped = true;
    return started;
}

static bool step_game(struct board *board, struct problem *problem)
{
    const bool read = !(board->replaying || board->solving_piped) || step_replay(board, problem);
    return (board->replaying || series_step(&board->series, problem)) && read;
}

static void step_page(struct board *board)
{
    struct problem problem;
    bool fine = true;
    const bool was_over = board_game_is_over(board);
    if (board->page == PAGE_REVIEW)
        fine = grades_step(&board->grades, board_position(board), &problem);
    else if (board->page == PAGE_GAME)
        fine = step_game(board, &problem);
    if (!fine)
        board->notice = problem;
    else if (!was_over && board_game_is_over(board))
        board->notice.text[0] = '\0'; /* it would hide the outcome */
    if (board->page == PAGE_GAME && !board->replaying && board->series.play.phase == PHASE_NO_GAME)
        board_open_menu(board);
}

static void keep_time(struct board *board)
{
    series_keep_time(&board->series, board->page == PAGE_GAME && !board->replaying);
}

void board_step(struct board *board)
{
    keep_time(board);
    step_page(board);
    while (board->typeahead_count > 0 && !is_about_to_ask(board)) {
        const struct key key = board->typeahead[0];
        memmove(board->typeahead, board->typeahead + 1, --board->typeahead_count * sizeof key);
        handle_key(board, key);
        step_page(board);
    }
    keep_time(board);
    if (board->warnings_shown < board->storage.warning_count)
        board->notice = board->storage.warnings[board->storage.warning_count - 1];
    board->warnings_shown = board->storage.warning_count;
}

/* Turns a command's letter into the command. A prefix, and a stray key after one, do nothing. */
static struct key translate(struct board *board, struct key key)
{
    const bool typed = key.action == DO_TYPE, prefixed = board->after_prefix;
    const enum action command =
        typed && board_takes_shortcut(board, key.value) ? action_for_letter(key.value) : DO_NOTHING;
    board->after_prefix = typed && key.value == COMMAND_PREFIX && !prefixed &&
                          !(board->page == PAGE_MENU && menu_takes_text(&board->menu, key.value));
    if (command != DO_NOTHING)
        return (struct key){command, 0};
    const bool stray = prefixed && (typed || key.action == DO_ESCAPE || key.action == DO_ERASE);
    return board->after_prefix || stray ? (struct key){0} : key;
}

void board_key(struct board *board, struct key key)
{
    key = translate(board, key);
    if (key.action == DO_NOTHING) {
        board->notice.text[0] = '\0';
        return;
    }
    if (!is_about_to_ask(board) || is_urgent(board, key))
        handle_key(board, key);
    else if (key.action == DO_ESCAPE)
        board->typeahead_count = 0;
    else if (board->typeahead_count < MAX_TYPEAHEAD)
        board->typeahead[board->typeahead_count++] = key;
    board_step(board);
}

/* The time to the next daily is shown to the minute. */
void board_watch(const struct board *board, struct poll_set *waits)
{
    if (board->page == PAGE_REVIEW)
        subprocess_watch(&board->grades.subprocess, waits);
    if (board->page == PAGE_GAME && (board->replaying || board->solving_piped))
        replay_watch(&board->replay, waits);
    if (board->page == PAGE_GAME && !board->replaying)
        series_watch(&board->series, waits);
    if (board->page == PAGE_MENU || (board->page == PAGE_GAME && board->series.shown_daily.text[0]))
        poll_set_deadline(waits, clock_ms() + 1000 * (daily_seconds_to_next() % 60 + 1));
}

bool board_is_busy(const struct board *board)
{
    const struct series *series = &board->series;
    return subprocess_running(&board->grades.subprocess) || is_about_to_ask(board) ||
           (board->page == PAGE_GAME &&
            (play_awaits_hint(&series->play) || (series->ended && !series->recorded)));
}
