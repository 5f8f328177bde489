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

/* The game on the board has an item of its own, so its file is left out. */
static void list_unfinished(struct board *board)
{
    struct menu *menu = &board->menu;
    const int count = storage_list_unfinished(menu->unfinished);
    menu->can_resume = board_has_game(board);
    menu->unfinished_count = 0;
    for (int i = 0; i < count; i++)
        if (!menu->can_resume || !board->storage.holds_file ||
            strcmp(menu->unfinished[i].file.text, board->storage.file.text) != 0)
            menu->unfinished[menu->unfinished_count++] = menu->unfinished[i];
}

const struct daily *board_menu_daily(const struct board *board, enum menu_item item)
{
    return statistics_daily(&board->storage.statistics, &board->menu.chosen.rules,
                            item == ITEM_DAILY_PUZZLE);
}

/* Whether yesterday's daily was solved under the menu's rules, and today's is still to play. */
static bool streak_is_at_stake(const struct board *board, enum menu_item item)
{
    const struct date today = clock_today();
    const struct daily *daily = board_menu_daily(board, item);
    return daily_streak(daily, &today) > 0 && !daily_is_over(daily, &today);
}

void board_open_menu(struct board *board)
{
    struct menu *menu = &board->menu;
    board_show_page(board, PAGE_MENU);
    storage_refresh(&board->storage);
    list_unfinished(board);
    menu->item = menu->can_resume                               ? ITEM_RESUME
                 : streak_is_at_stake(board, ITEM_DAILY)        ? ITEM_DAILY
                 : streak_is_at_stake(board, ITEM_DAILY_PUZZLE) ? ITEM_DAILY_PUZZLE
                                                                : item_of_mode(menu->chosen.mode);
}

static bool has_given_rules(const struct board *board)
{
    const struct rules usual = choices_default().rules;
    return !rules_equal(&board->given_rules, &usual);
}

static void load_choices(struct board *board)
{
    struct choices *chosen = &board->menu.chosen;
    const struct rules *words = &board->storage.dictionary.rules;
    board->menu.words = words->secrets.count > 0 ? words : NULL;
    *chosen = storage_load_choices(&board->storage);
    if (has_given_rules(board))
        choices_set_rules(chosen, board->given_rules);
}

void board_remember_choices(struct board *board)
{
    struct choices chosen = board->menu.chosen;
    if (has_given_rules(board) && rules_equal(&chosen.rules, &board->given_rules))
        choices_set_rules(&chosen, storage_load_choices(&board->storage).rules);
    storage_save_choices(&board->storage, &chosen);
}

struct board *board_new(const struct rules *rules, const struct rule_options *lists,
                        struct random random, FILE *transcript)
{
    struct board *board = calloc(1, sizeof *board);
    if (!board)
        return NULL;
    board->given_rules = *rules;
    board->random = random;
    board->storage.lists = *lists;
    board->series.storage = &board->storage;
    board->series.transcript = transcript;
    storage_load(&board->storage);
    dictionary_load(&board->storage.dictionary, DICTIONARY_FILE);
    load_choices(board);
    board_open_menu(board);
    return board;
}

static void end_replay(struct board *board)
{
    replay_end(&board->replay, board->series.transcript);
    board->replaying = board->solving_piped = false;
}

void board_free(struct board *board)
{
    end_replay(board);
    series_end(&board->series);
    grades_clear(&board->grades);
    storage_free(&board->storage);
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
    return series_resume(&board->series, NULL, problem);
}

bool board_resume_file(struct board *board, const struct path *file, struct problem *problem)
{
    end_replay(board);
    board_show_page(board, PAGE_GAME);
    board->series.secrets = NULL;
    return series_resume(&board->series, file, problem);
}

void board_replay(struct board *board, struct game_reader *games, const struct player *solver)
{
    board->solver = *solver;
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
    return position_won(board_position(board));
}

struct person board_breaker(const struct board *board)
{
    const struct statistics *statistics = &board->storage.statistics;
    struct player_spelling names[ROLE_COUNT];
    const size_t at =
        statistics_find(statistics, setup_header(&board->series.play.setup, names).breaker);
    return at < statistics->people_count ? statistics->people[at] : (struct person){0};
}

/* A daily that was finished after midnight is the latest of its rules, though not today's. */
void board_write_shares(const struct board *board, FILE *out, bool unicode)
{
    const struct statistics *statistics = &board->storage.statistics;
    const struct date today = clock_today();
    for (size_t i = 0; i < statistics->daily_count; i++) {
        const struct daily *daily = &statistics->dailies[i];
        if (daily_is_over(daily, &today) || daily_is_over(daily, &board->series.shown_daily))
            daily_write_share(out, daily, unicode);
    }
}

bool board_takes_shortcut(const struct board *board, int letter)
{
    if (board->page == PAGE_MENU)
        return !menu_takes_text(&board->menu, letter);
    return board->page != PAGE_GAME || board->replaying || board->after_prefix ||
           !play_takes_letter(&board->series.play, letter);
}
