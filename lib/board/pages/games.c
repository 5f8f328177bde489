#include "board/pages/games.h"

#include <inttypes.h>

static bool has_given_rules(const struct app *app)
{
    const struct rules usual = rules_of_size(DEFAULT_PEGS, DEFAULT_COLORS);
    return !rules_equal(&app->given_rules, &usual);
}

void load_choices(struct app *app, const struct rules *given)
{
    app->given_rules = *given;
    app->chosen = storage_load_choices(&app->storage);
    if (has_given_rules(app) && preset_of(given) == PRESET_OWN)
        choices_set_own(&app->chosen, *given);
    else if (has_given_rules(app))
        choices_set_board(&app->chosen, preset_of(given));
}

void remember_choices(struct app *app)
{
    struct choices kept = app->chosen;
    if (has_given_rules(app)) {
        const struct choices stored = storage_load_choices(&app->storage);
        const struct rules rules = choices_rules(&kept);
        if (rules_equal(&rules, &app->given_rules))
            choices_set_board(&kept, stored.board);
        if (rules_equal(&kept.own, &app->given_rules))
            kept.own = stored.own;
    }
    storage_save_choices(&app->storage, &kept);
}

bool start_game(struct app *app, enum game_kind game, struct problem *problem)
{
    if (setup_has(&app->session.setup, PLAYER_PIPE))
        return refuse(problem, "The pipe sits for one game only.");
    if (app->chosen.game != game) {
        app->chosen.game = game;
        remember_choices(app);
    }
    if (game == GAME_QUEST)
        return page_open(app, PAGE_HEROES, problem);
    const struct setup setup = choices_setup(&app->chosen, game);
    return setup_check_rules(&setup, problem) &&
           session_start(&app->session, &setup, NULL, NULL, problem) &&
           page_open(app, PAGE_GAME, problem);
}

bool resume_game(struct app *app, int file, struct problem *problem)
{
    return (file == 0 || session_resume(&app->session, file, problem)) &&
           page_open(app, PAGE_GAME, problem);
}

struct string game_title(const struct setup *setup)
{
    const bool puzzle = setup->puzzle.text[0];
    if (setup->daily.text[0])
        return string_format("Daily %s", puzzle ? "puzzle" : code_noun(&setup->rules));
    if (puzzle)
        return string_format("Puzzle");
    if (setup->mode == MODE_REPLAY || setup->mode == MODE_ASSIST || setup->mode == MODE_MATCH)
        return string_format(setup->mode == MODE_REPLAY   ? "Replay"
                             : setup->mode == MODE_ASSIST ? "Your real board"
                                                          : "Match");
    if (setup_has(setup, PLAYER_EVIL))
        return string_format("Slippery code");
    return string_format("%s", rules_title(&setup->rules, false).text);
}

void describe_unfinished(const struct unfinished *game, struct menu_item *entry)
{
    const struct setup *setup = &game->setup;
    entry->label = game_title(setup);
    if (setup->rounds > 0)
        entry->value = string_format("round %d", game->games_played / GAMES_PER_ROUND + 1);
    else if (setup->puzzle.text[0])
        entry->value = string_format("%s", setup->puzzle.text);
    else
        entry->value = string_format("%s %zu", setup->mode == MODE_REPLAY ? "row" : "try",
                                     game->rows + (setup->mode != MODE_REPLAY));
    entry->sentence = string_format("Go on with this game: %s", describe_codes(&setup->rules).text);
    if (setup->daily.text[0])
        string_append(&entry->sentence, ", of %s", setup->daily.text);
    if (setup_name(setup, ROLE_BREAKER).text[0])
        string_append(&entry->sentence, ". %s guesses",
                      player_title(setup, ROLE_BREAKER, NAME_COLUMNS).text);
    string_append(&entry->sentence, ".");
}

const char *strategy_title(enum strategy strategy)
{
    static const char *const titles[STRATEGY_COUNT] = {
        [STRATEGY_KNUTH] = "Knuth's rule",       [STRATEGY_PARTS] = "Most groups",
        [STRATEGY_EXPECTED] = "Smallest groups", [STRATEGY_ENTROPY] = "Most information",
        [STRATEGY_FIRST] = "In order",           [STRATEGY_RANDOM] = "At random",
        [STRATEGY_LOOKAHEAD] = "Look ahead",     [STRATEGY_OPTIMAL] = "Perfect",
    };
    return titles[strategy];
}

const char *checking_title(enum checking checking)
{
    static const char *const titles[CHECKING_COUNT] = {"Allow", "Warn", "Hard mode"};
    return titles[checking];
}

struct string describe_codes(const struct rules *rules)
{
    if (rules_have_list(rules))
        return string_format("%s %s%s", count_text(rules->secrets.count).text, code_noun(rules),
                             plural(rules->secrets.count));
    if (rules_are_words(rules))
        return string_format("%d letter%s", rules->pegs, plural(rules->pegs));
    return string_format("%d peg%s, %d colours", rules->pegs, plural(rules->pegs), rules->colors);
}

struct string count_tries(uint64_t count)
{
    return string_format("%" PRIu64 " %s", count, count == 1 ? "try" : "tries");
}

struct string player_title(const struct setup *setup, enum role role, int columns)
{
    const struct string name = shorten(setup_name(setup, role).text, columns);
    return name.text[0] ? name : string_format("You");
}

bool type_name(struct app *app, char *name, struct key key)
{
    const bool was_typing = app->top->typing;
    const bool edits = key.action == DO_ERASE ||
                       (key.action == DO_TYPE &&
                        (was_typing || key_with_arrows_for_letters(key).action == DO_TYPE));
    app->top->typing = edits || (key.action == DO_ENTER && !was_typing);
    if (edits) {
        edit_text(name, MAX_MENU_NAME + 1, key);
        remember_choices(app);
    }
    return edits || key.action == DO_ENTER || (key.action == DO_ESCAPE && was_typing);
}

/* Any other character starts the typing. */
bool name_takes(int character)
{
    return character != 'q' && character != '?' && character != COMMAND_PREFIX;
}

void describe_name(const struct app *app, const char *name, struct menu_item *entry)
{
    entry->typing = app->top->typing;
    entry->value = string_format("%s", name[0] || entry->typing ? name : "none");
    entry->sentence = string_format("Each name has its own statistics.");
}
