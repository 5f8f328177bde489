#include "board/menu_keys.h"

#include "board/play/presets.h"

enum action menu_command(const struct menu *menu, struct key key)
{
    const bool selects = key.action == DO_ENTER || (key.action == DO_TYPE && key.value == ' ');
    const int item = key.action == DO_ITEM ? key.value : selects ? (int)menu->item : ITEM_COUNT;
    return item == ITEM_STATISTICS ? DO_STATISTICS
           : item == ITEM_HELP     ? DO_HELP
           : item == ITEM_QUIT     ? DO_QUIT
                                   : key.action;
}

/* A daily cannot be dodged, since the day is then missed, and a puzzle feeds no streak. */
static bool is_on_last_try(const struct unfinished *game, const struct setup *next)
{
    const struct setup *setup = &game->setup;
    const struct player *breaker = &setup->players[ROLE_BREAKER];
    return game->rows > 0 && game->rows + 1 == (size_t)setup->rules.tries && !setup->assist &&
           !setup->daily.text[0] && !setup->puzzle.text[0] && breaker->kind == PLAYER_HUMAN &&
           next->players[ROLE_BREAKER].kind == PLAYER_HUMAN &&
           strcmp(breaker->text, next->players[ROLE_BREAKER].text) == 0;
}

/* Starting a game gives up those that the same person left on their last try, after a warning.
 * One that cannot be resumed here is passed over. */
static bool give_up_last_tries(struct board *board, struct setup next, struct key key,
                               struct problem *problem)
{
    struct unfinished games[SAVED_FILES];
    struct problem ignored;
    if (!setup_complete(&next, problem))
        return false;
    for (int i = 0, count = storage_list_unfinished(games); i < count; i++) {
        if (!is_on_last_try(&games[i], &next))
            continue;
        if (board->to_confirm.action == DO_NOTHING) {
            board->to_confirm = key;
            return refuse(problem,
                          "Your %s game is on its last try. Choose this again to give it up.",
                          rules_title(&games[i].setup.rules, false).text);
        }
        const bool on_the_board = series_is_playing(&board->series) && board->storage.holds_file &&
                                  strcmp(games[i].file.text, board->storage.file.text) == 0;
        if (on_the_board || series_resume(&board->series, &games[i].file, &ignored))
            play_give_up(&board->series.play);
    }
    board->to_confirm = (struct key){0};
    return true;
}

static bool play(struct board *board, enum menu_item item, struct key key, struct problem *problem)
{
    const struct setup setup = menu_setup(&board->menu, item);
    if (setup_has(&board->series.setup, PLAYER_PIPE))
        return refuse(problem, "The pipe sits for one game only.");
    board->wants_quest = item == item_of_mode(MODE_QUEST);
    if (board->wants_quest)
        return true;
    if (board_has_game(board) && setup_is_same_daily(&setup, &board->series.play.setup))
        return board_resume(board, problem);
    if (!setup_check_rules(&setup, problem) ||
        (!setup.puzzle.text[0] && !give_up_last_tries(board, setup, key, problem)))
        return false;
    const struct random random = setup.daily.text[0] ? random_from_text(setup.daily.text)
                                                     : (struct random){random_next(&board->random)};
    board->series.seed = NULL;
    return board_play(board, &setup, random, NULL, problem);
}

static bool choices_differ(const struct choices *a, const struct choices *b)
{
    return a->mode != b->mode || a->rounds != b->rounds || a->level != b->level ||
           a->checking != b->checking || a->strategy != b->strategy ||
           strcmp(a->name, b->name) != 0 || strcmp(a->friend, b->friend) != 0 ||
           !rules_equal(&a->rules, &b->rules);
}

bool menu_page_key(struct board *board, struct key key, struct problem *problem)
{
    struct menu *menu = &board->menu;
    if (key.action == DO_ESCAPE && !menu->editing && board_has_game(board))
        return board_resume(board, problem);
    const struct choices before = menu->chosen;
    const enum menu_item item =
        key.action == DO_NEW ? item_of_mode(before.mode) : menu_key(menu, key);
    if (item_is_mode(item))
        menu->chosen.mode = (enum game_mode)(item - ITEM_FIRST_MODE);
    if (choices_differ(&before, &menu->chosen))
        board_remember_choices(board);
    if (item == ITEM_RESUME)
        return board_resume(board, problem);
    if (item >= ITEM_PRESET)
        return true;
    board->from_menu = true;
    return item_is_saved(item)
               ? board_resume_file(board, &menu->unfinished[item - ITEM_FIRST_SAVED].file, problem)
               : play(board, item, key, problem);
}
