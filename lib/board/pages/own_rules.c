/* Your own rules. Changing one makes them the board that is played. */
#include "board/pages/games.h"

enum { ENTRY_PEGS, ENTRY_COLORS, ENTRY_REPEATS, ENTRY_TRIES, ENTRY_SCORING, ENTRY_COUNT };

static void describe(const struct app *app, int index, struct menu_item *entry)
{
    static const char *const texts[ENTRY_COUNT][2] = {
        {"Pegs", "The length of the code."},
        {"Colours", "How many colours a peg can have."},
        {"Repeats", "Whether a colour may stand twice, in the code and in a guess."},
        {"Tries", "How many guesses you have."},
        {"Scoring", NULL},
    };
    const struct rules *rules = &app->chosen.own;
    entry->label = string_format("%s", texts[index][0]);
    entry->sentence =
        string_format("%s", index == ENTRY_SCORING ? scoring_of(rules)->meaning : texts[index][1]);
    entry->changes = true;
    if (index == ENTRY_REPEATS)
        entry->value = string_format(rules->unique ? "Not allowed" : "Allowed");
    else if (index == ENTRY_SCORING)
        entry->value = as_title(scoring_of(rules)->label);
    else
        entry->value = string_format("%d", index == ENTRY_PEGS     ? rules->pegs
                                           : index == ENTRY_COLORS ? rules->colors
                                                                   : rules->tries);
    if (index < ENTRY_TRIES && rules_have_list(rules))
        entry->sentence = string_format("A list sets this. Changing it leaves the list behind.");
}

static bool is_too_large(int pegs, int colors, bool unique)
{
    struct rules rules = rules_of_size(pegs, colors);
    rules.unique = unique;
    return !rules_check_size(&rules, IGNORED_PROBLEM);
}

/* The tries follow the board's size until the user changes them. Changing either number may change
 * the other: without repeats there must be a colour for every peg, and a board may have only so
 * many codes. */
static struct rules resized(const struct rules *old, int pegs, int colors, bool unique)
{
    const bool keeps_colors = colors != old->colors;
    colors = min(colors, MAX_BOARD_COLORS);
    if (unique && pegs > colors && keeps_colors)
        pegs = colors;
    else if (unique && pegs > colors)
        colors = pegs;
    while (is_too_large(pegs, colors, unique)) {
        pegs -= keeps_colors;
        colors -= !keeps_colors;
    }
    const struct rules plain = rules_of_size(pegs, colors);
    struct rules rules = colors == old->colors && !rules_have_list(old) ? *old : plain;
    rules.pegs = pegs;
    rules.unique = unique;
    rules.scoring = old->scoring;
    rules.tries =
        old->tries == rules_of_size(old->pegs, old->colors).tries ? plain.tries : old->tries;
    return rules;
}

static bool choose(struct app *app, int index, int step, struct problem *problem)
{
    (void)problem;
    struct rules rules = app->chosen.own;
    if (index == ENTRY_PEGS)
        rules =
            resized(&rules, step_within(rules.pegs, step, 1, MAX_PEGS), rules.colors, rules.unique);
    else if (index == ENTRY_COLORS)
        rules =
            resized(&rules, rules.pegs,
                    step_within(rules.colors, step, MIN_COLORS, MAX_BOARD_COLORS), rules.unique);
    else if (index == ENTRY_REPEATS)
        rules = resized(&rules, rules.pegs, rules.colors, !rules.unique);
    else if (index == ENTRY_TRIES)
        rules.tries = step_within(rules.tries, step, 1, MAX_TRIES);
    else
        rules.scoring =
            (enum scoring_id)step_within((int)rules.scoring, step, 0, SCORING_COUNT - 1);
    choices_set_board(&app->chosen, PRESET_OWN, &rules);
    return true;
}

const struct page rules_page = {
    MENU_PAGE, .menu = {"Your own rules", false, ENTRY_COUNT, describe, NULL}, .choose = choose};
