#include "board/pages/games.h"

#include <inttypes.h>

bool start_game(struct app *app, enum game_kind game, struct problem *problem)
{
    if (app->chosen.game != game) {
        app->chosen.game = game;
        storage_save_choices(&app->storage, &app->chosen);
    }
    if (game == GAME_QUEST)
        return page_open(app, PAGE_HEROES, problem);
    const struct setup setup = choices_setup(&app->chosen, game);
    return session_start(&app->session, &setup, NULL, NULL, problem) &&
           page_open(app, PAGE_GAME, problem);
}

bool resume_game(struct app *app, int file, struct problem *problem)
{
    return (file == 0 || session_resume(&app->session, file, problem)) &&
           page_open(app, PAGE_GAME, problem);
}

struct string game_title(const struct setup *setup)
{
    static const char *const titles[MODE_COUNT] = {[MODE_PUZZLE] = "Puzzle",
                                                   [MODE_MATCH] = "Match",
                                                   [MODE_ASSIST] = "Your real board",
                                                   [MODE_REPLAY] = "Replay"};
    const char *title = titles[setup->puzzle.text[0] ? MODE_PUZZLE : setup->mode];
    const struct rules *rules = &setup->rules;
    const int preset = preset_of(rules);
    if (setup->daily.text[0])
        return string_format("Daily %s", setup->puzzle.text[0] ? "puzzle" : code_noun(rules));
    if (title || setup_has(setup, PLAYER_EVIL))
        return string_format("%s", title ? title : "Slippery code");
    return string_format("%s", preset == PRESET_OWN && symbols_are_letters(rules)
                                   ? "Your own words"
                                   : preset_name(preset));
}

void describe_unfinished(const struct unfinished *game, struct menu_item *entry)
{
    const struct setup *setup = &game->setup;
    entry->label = game_title(setup);
    if (text_starts_with(text_of(entry->label.text), "Your own")) /* several would look alike */
        entry->label = rules_title(&setup->rules);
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

const char *const checking_titles[] = {"Allow", "Warn", "Hard mode"};

struct string describe_codes(const struct rules *rules)
{
    if (rules_have_list(rules))
        return count_of_codes(rules, rules->secrets.count);
    if (symbols_are_letters(rules))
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

void describe_name(const struct app *app, const char *name, struct menu_item *entry)
{
    entry->typing = app->top->typing;
    entry->verb = entry->typing ? "done" : "type";
    entry->value = string_format("%s", name[0] || entry->typing ? name : "none");
    entry->sentence = string_format("Each name has its own statistics.");
}

static bool is_on_name(const struct app *app)
{
    const struct page *page = page_table[app->top->id];
    return page->name_of != NAME_OF_NOBODY && app->top->chosen == page_menu(app).count - 1;
}

/* On a name, any other character starts the typing. */
bool menu_page_takes(const struct app *app, wchar_t character)
{
    return is_on_name(app) && !wcschr(L"q?:jk", character);
}

bool menu_page_key(struct app *app, struct key key, struct problem *problem)
{
    const struct page *page = page_table[app->top->id];
    const struct menu menu = page_menu(app);
    const bool was_typing = app->top->typing;
    if (is_on_name(app) && (key.action == DO_ERASE ||
                            (key.action == DO_TYPE && page_takes(app, key_character(key))))) {
        edit_text(page->name_of == NAME_OF_FRIEND ? app->chosen.friend : app->chosen.name,
                  MAX_MENU_NAME + 1, key);
        app->top->typing = true;
        storage_save_choices(&app->storage, &app->chosen);
        return true;
    }
    const struct menu_choice choice = menu_key(&menu, &app->top->chosen, key);
    app->top->typing = is_on_name(app) && choice.picked && !was_typing;
    const int step = choice.picked + choice.step * menu_entry(&menu, app->top->chosen).changes;
    if (is_on_name(app) || step == 0)
        return key.action != DO_ESCAPE || was_typing || page_close(app, problem);
    const bool fine = page->choose(app, app->top->chosen, step, problem);
    storage_save_choices(&app->storage, &app->chosen);
    return fine;
}

void menu_page_draw(struct app *app, struct canvas *canvas)
{
    const struct menu menu = page_menu(app);
    const struct menu_item entry = draw_menu(canvas, &menu, app->top->chosen, app->notice.text);
    if (!entry.typing)
        offer_key(app, DO_DOWN, "choose");
    if (entry.changes)
        offer_key(app, DO_RIGHT, "change");
    else
        offer_key(app, DO_ENTER, entry.verb ? entry.verb : "start");
    offer_key(app, DO_ESCAPE, "back");
}
