/* The options. */
#include "board/pages/games.h"

enum {
    ENTRY_BOARD,
    ENTRY_RULES,
    ENTRY_CHECKS,
    ENTRY_STRATEGY,
    ENTRY_THEME,
    ENTRY_NAME,
    ENTRY_COUNT
};

static void describe(const struct app *app, int index, struct menu_item *entry)
{
    static const struct menu_item entries[ENTRY_COUNT] = {
        {{"Board"}, .sentence = {"The rules that you set in the next entry."}, .changes = true},
        {{"Your own rules"},
         .sentence = {"Pegs, colours, repeats, tries and scoring."},
         .verb = "open"},
        {{"Impossible guesses"}, .changes = true},
        {{"Computer plays"}, .changes = true},
        {{"Theme"}, .sentence = {"Automatic is light if the terminal says so."}, .changes = true},
        {.label = {"Your name"}},
    };
    static const struct string themes[CHOSEN_THEME_COUNT] = {{"Automatic"}, {"Dark"}, {"Light"}};
    static const struct string checks[CHECKING_COUNT] = {
        {"Any guess may be played, even one that cannot be the code."},
        {"Ask before playing a guess that cannot be the code."},
        {"Every guess has to use what the scores have shown."},
    };
    const struct choices *chosen = &app->chosen;
    *entry = entries[index];
    if (index == ENTRY_BOARD) {
        entry->value = string_format("%s", preset_name(chosen->board));
        if (chosen->board != PRESET_OWN)
            entry->sentence = string_format("%s", named_rules_table[chosen->board].summary);
    } else if (index == ENTRY_RULES) {
        entry->value = describe_codes(&chosen->own);
    } else if (index == ENTRY_CHECKS) {
        entry->value = string_format("%s", checking_titles[chosen->checking]);
        entry->sentence = checks[chosen->checking];
    } else if (index == ENTRY_STRATEGY) {
        entry->value = string_format("%s", strategy_table[chosen->strategy].title);
        entry->sentence = string_format("%s On the command line, this is %s.",
                                        strategy_table[chosen->strategy].summary,
                                        strategy_name(chosen->strategy));
    } else if (index == ENTRY_THEME) {
        entry->value = themes[chosen->theme];
    } else {
        describe_name(app, chosen->name, entry);
    }
}

static void step_strategy(struct choices *chosen, int step)
{
    const struct rules rules = choices_rules(chosen);
    do
        chosen->strategy =
            (enum strategy)step_within((int)chosen->strategy, step, 0, STRATEGY_COUNT - 1);
    while (!strategy_is_fast(chosen->strategy, &rules));
}

static bool choose(struct app *app, int index, int step, struct problem *problem)
{
    struct choices *chosen = &app->chosen;
    if (index == ENTRY_RULES)
        return page_open(app, PAGE_RULES, problem);
    if (index == ENTRY_BOARD)
        choices_set_board(chosen, step_within(chosen->board, step, 0, PRESET_OWN), NULL);
    else if (index == ENTRY_CHECKS)
        chosen->checking =
            (enum checking)step_within((int)chosen->checking, step, 0, CHECKING_COUNT - 1);
    else if (index == ENTRY_STRATEGY)
        step_strategy(chosen, step);
    else
        chosen->theme = (enum chosen_theme)step_within((int)chosen->theme, step, 0, CHOSEN_LIGHT);
    return true;
}

const struct page options_page = {MENU_PAGE,
                                  .menu = {"Options", false, ENTRY_COUNT, describe, NULL},
                                  .choose = choose, .name_of = NAME_OF_PLAYER};
