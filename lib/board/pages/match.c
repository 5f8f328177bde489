/* Sets up a match. */
#include "board/pages/games.h"

enum { ENTRY_START, ENTRY_OPPONENT, ENTRY_ROUNDS, ENTRY_FRIEND, ENTRY_COUNT };

static void describe(const struct app *app, int index, struct menu_item *entry)
{
    static const struct menu_item entries[ENTRY_COUNT] = {
        {.label = {"Start"}, .sentence = {"In each round, you both hide one code and guess one."}},
        {{"Against"}, .sentence = {"A friend shares this keyboard."}, .changes = true},
        {{"Rounds"}, .sentence = {"Fewer tries in all wins."}, .changes = true},
        {.label = {"Your friend's name"}},
    };
    const struct choices *chosen = &app->chosen;
    *entry = entries[index];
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

static bool choose(struct app *app, int index, int step, struct problem *problem)
{
    struct choices *chosen = &app->chosen;
    if (index == ENTRY_START)
        return start_game(app, chosen->match, problem);
    if (index == ENTRY_OPPONENT)
        chosen->match =
            chosen->match == GAME_FRIEND_MATCH ? GAME_COMPUTER_MATCH : GAME_FRIEND_MATCH;
    else
        chosen->rounds = step_within(chosen->rounds, step, 1, MAX_ROUNDS);
    return true;
}

const struct page match_page = {MENU_PAGE, .menu = {"Match", false, ENTRY_COUNT, describe, NULL},
                                .choose = choose, .name_of = NAME_OF_FRIEND};
