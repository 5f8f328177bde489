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

static void describe(const void *data, int index, struct menu_item *entry)
{
    static const char *const labels[] = {"Board",          "Your own rules", "Impossible guesses",
                                         "Computer plays", "Theme",          "Your name"};
    static const char *const checks[CHECKING_COUNT] = {
        "Any guess may be played, even one that cannot be the code.",
        "Ask before playing a guess that cannot be the code.",
        "Every guess has to use what the scores have shown.",
    };
    static const char *const themes[CHOSEN_THEME_COUNT] = {"Automatic", "Dark", "Light"};
    const struct app *app = data;
    const struct choices *chosen = &app->chosen;
    entry->label = string_format("%s", labels[index]);
    entry->changes = index != ENTRY_RULES && index != ENTRY_NAME;
    if (index == ENTRY_BOARD) {
        entry->value = string_format("%s", preset_name(chosen->board));
        entry->sentence =
            string_format("%s", chosen->board == PRESET_OWN
                                    ? "The pegs, colours and tries that you set in Options."
                                    : named_rules_table[chosen->board].summary);
    } else if (index == ENTRY_RULES) {
        entry->verb = "open";
        entry->value = describe_codes(&chosen->own);
        entry->sentence = string_format("Set the pegs, colours, repeats, tries and scoring.");
    } else if (index == ENTRY_CHECKS) {
        entry->value = string_format("%s", checking_title(chosen->checking));
        entry->sentence = string_format("%s", checks[chosen->checking]);
    } else if (index == ENTRY_STRATEGY) {
        entry->value = string_format("%s", strategy_title(chosen->strategy));
        entry->sentence =
            string_format("It plays %s. On the command line, this is %s.",
                          strategy_summary(chosen->strategy), strategy_name(chosen->strategy));
    } else if (index == ENTRY_THEME) {
        entry->value = string_format("%s", themes[chosen->theme]);
        entry->sentence =
            string_format("Automatic is dark, unless the terminal says that it is light.");
    } else {
        describe_name(app, chosen->name, entry);
    }
}

static struct menu menu_of(const struct app *app)
{
    return (struct menu){"Options", false, ENTRY_COUNT, describe, app};
}

static void step_strategy(struct choices *chosen, int step)
{
    const struct rules rules = choices_rules(chosen);
    do
        chosen->strategy =
            (enum strategy)step_within((int)chosen->strategy, step, 0, STRATEGY_COUNT - 1);
    while (!strategy_is_fast(chosen->strategy, &rules));
}

static bool choose(struct app *app, int index, struct menu_choice choice, struct problem *problem)
{
    struct choices *chosen = &app->chosen;
    const int step = choice.step + choice.picked;
    if (index == ENTRY_RULES)
        return step < 0 || page_open(app, PAGE_RULES, problem);
    if (index == ENTRY_BOARD)
        choices_set_board(chosen, step_within(chosen->board, step, 0, PRESET_OWN));
    else if (index == ENTRY_CHECKS)
        chosen->checking =
            (enum checking)step_within((int)chosen->checking, step, 0, CHECKING_COUNT - 1);
    else if (index == ENTRY_STRATEGY)
        step_strategy(chosen, step);
    else
        chosen->theme = (enum chosen_theme)step_within((int)chosen->theme, step, 0, CHOSEN_LIGHT);
    return true;
}

static char *name(struct app *app)
{
    return app->chosen.name;
}

const struct page options_page = {MENU_PAGE, .menu = menu_of, .choose = choose, .name = name};
