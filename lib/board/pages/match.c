/* Sets up a match. */
#include "board/pages/games.h"

enum { ENTRY_START, ENTRY_OPPONENT, ENTRY_FRIEND, ENTRY_ROUNDS, ENTRY_COUNT };

static void describe(const void *data, int index, struct menu_item *entry)
{
    static const char *const labels[] = {"Start", "Against", "Your friend's name", "Rounds"};
    const struct app *app = data;
    const struct choices *chosen = &app->chosen;
    entry->label = string_format("%s", labels[index]);
    entry->changes = index == ENTRY_OPPONENT || index == ENTRY_ROUNDS;
    entry->sentence = string_format("In each round, you both hide one code and guess one.");
    if (index == ENTRY_START)
        entry->value = string_format("%s", preset_name(chosen->board));
    else if (index == ENTRY_OPPONENT)
        entry->value =
            string_format(chosen->match == GAME_FRIEND_MATCH ? "A friend" : "The computer");
    else if (index == ENTRY_FRIEND)
        describe_name(app, chosen->friend, entry);
    else
        entry->value = string_format("%d", chosen->rounds);
}

static struct menu menu_of(const struct app *app)
{
    return (struct menu){"Match", false, ENTRY_COUNT, describe, app};
}

static bool key(struct app *app, struct key key, struct problem *problem)
{
    struct choices *chosen = &app->chosen;
    const struct menu menu = menu_of(app);
    if (app->top->chosen == ENTRY_FRIEND && type_name(app, chosen->friend, key))
        return true;
    const struct menu_choice choice = menu_key(&menu, &app->top->chosen, key);
    const int step = choice.step + choice.picked;
    if (step == 0)
        return key.action != DO_ESCAPE || page_close(app, problem);
    if (app->top->chosen == ENTRY_START)
        return !choice.picked || start_game(app, chosen->match, problem);
    if (app->top->chosen == ENTRY_OPPONENT)
        chosen->match =
            chosen->match == GAME_FRIEND_MATCH ? GAME_COMPUTER_MATCH : GAME_FRIEND_MATCH;
    else if (app->top->chosen == ENTRY_ROUNDS)
        chosen->rounds = step_within(chosen->rounds, step, 1, MAX_ROUNDS);
    else
        app->top->typing = choice.picked;
    remember_choices(app);
    return true;
}

static bool takes(const struct app *app, int character)
{
    return app->top->chosen == ENTRY_FRIEND && name_takes(character);
}

static void draw(struct app *app, struct canvas *canvas)
{
    const struct menu menu = menu_of(app);
    page_draw_menu(app, canvas, &menu, app->top->chosen == ENTRY_START ? "start" : "type");
}

const struct page match_page = {.key = key, .draw = draw, .takes = takes};
