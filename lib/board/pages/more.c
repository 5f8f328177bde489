/* More: the games that are not on Home. */
#include "base/array.h"
#include "board/pages/games.h"

/* An entry starts a game, unless it has a page. */
static const struct {
    const char *label, *sentence;
    enum game_kind game;
    enum page_id page;
} entries[] = {
    {"Slippery code", "It changes to dodge you, but never lies.", .game = GAME_SLIPPERY},
    {"A friend's code", "Your friend types a code unseen, and you find it.", .game = GAME_FRIEND},
    {"The computer guesses", "Type a code, or keep it in your head and score each guess.",
     .game = GAME_COMPUTER_GUESSES},
    {"Match", "Take turns to hide and to guess. Fewer tries in all wins.", .page = PAGE_MATCH},
    {"Watch the computer", "See how it narrows the codes down.", .game = GAME_WATCH},
    {"Help with a real board", "Type each guess and its score, and see what follows from them.",
     .game = GAME_ASSIST},
    {"Unfinished games", "Every game that you left is kept.", .page = PAGE_UNFINISHED},
};

static void describe(const struct app *app, int index, struct menu_item *entry)
{
    entry->label = string_format("%s", entries[index].label);
    entry->sentence = string_format("%s", entries[index].sentence);
    entry->verb = entries[index].page != PAGE_HOME ? "open" : NULL;
    if (entries[index].page == PAGE_UNFINISHED && app->unfinished_count > 0)
        entry->value = string_format("%zu", app->unfinished_count);
}

static bool choose(struct app *app, int index, int step, struct problem *problem)
{
    (void)step;
    return entries[index].page != PAGE_HOME ? page_open(app, entries[index].page, problem)
                                            : start_game(app, entries[index].game, problem);
}

const struct page more_page = {MENU_PAGE, .menu = {"More", true, LENGTH(entries), describe, NULL},
                               .choose = choose};
