/* The numbered menu. */
#include "base/array.h"
#include "quest.h"

/* False at the end of input. Where the stat is `optional`, an empty line leaves it alone. */
static bool ask_stat(struct quest *quest, const char *question, enum stat_kind stat, bool optional,
                     struct roster_change *change)
{
    for (struct text answer; quest_ask(quest, question, &answer);) {
        struct problem problem;
        if (optional && answer.length == 0)
            return true;
        if (character_set(&change->values, stat, answer, &problem)) {
            change->edited |= 1U << stat;
            return true;
        }
        report("%s", problem.text);
    }
    return false;
}

static bool ask_class(struct quest *quest, struct roster_change *change)
{
    for (enum hero_class one = 0; one < CLASS_COUNT; one++) {
        const struct class_traits *traits = class_traits(one);
        printf("A %s's special %s.\n  %s\n", traits->name, traits->special, traits->style);
    }
    return ask_stat(quest, "Class? ", STAT_CLASS, false, change);
}

static bool confirm(struct quest *quest, const char *question)
{
    struct text answer;
    while (quest_ask(quest, question, &answer)) {
        if (text_is(answer, "y") || text_is(answer, "yes"))
            return true;
        if (text_is(answer, "n") || text_is(answer, "no") || answer.length == 0)
            return false;
        report("%s is no answer; type y or n", quote(answer).text);
    }
    return false;
}

/* Shows the table, asks for an id, and shows that character's panel. 0 if none was chosen. */
static int choose_character(struct quest *quest)
{
    struct roster roster = quest_load(quest);
    print_roster(&roster);
    const struct character *chosen =
        roster.count ? quest_ask_character(quest, &roster, false) : NULL;
    const int id = chosen ? chosen->id : 0;
    if (chosen)
        print_character(chosen);
    roster_free(&roster);
    return id;
}

/* Makes the change, and shows the panel of the character if it is still there. */
static enum status commit(const struct quest *quest, struct roster_change *change,
                          const char *message)
{
    if (!quest_change(quest, change))
        return STATUS_ERROR;
    struct roster roster = quest_load(quest);
    struct problem gone;
    const struct character *character = roster_find(&roster, change->values.id, &gone);
    if (character)
        print_character(character);
    roster_free(&roster);
    puts(message);
    return STATUS_DONE;
}

static enum status item_play(struct quest *quest)
{
    return play(quest, ANY_HERO);
}

static enum status item_new(struct quest *quest)
{
    struct roster_change change = {.kind = CHANGE_NEW};
    if (!ask_stat(quest, "Name (Enter goes back)? ", STAT_NAME, true, &change) || !change.edited ||
        !ask_stat(quest, "Attack (1 to 50)? ", STAT_ATTACK, false, &change) ||
        !ask_stat(quest, "Defense (1 to 50)? ", STAT_DEFENSE, false, &change) ||
        (quest->campaign && !ask_class(quest, &change)))
        return STATUS_DONE;
    return commit(quest, &change, "Your hero is ready to play.");
}

static enum status item_list(struct quest *quest)
{
    struct roster roster = quest_load(quest);
    print_roster(&roster);
    roster_free(&roster);
    return STATUS_DONE;
}

static enum status item_show(struct quest *quest)
{
    choose_character(quest);
    return STATUS_DONE;
}

static enum status item_edit(struct quest *quest)
{
    struct roster_change change = {.kind = CHANGE_EDIT, .values = {.id = choose_character(quest)}};
    if (!change.values.id ||
        !ask_stat(quest, "Name (Enter keeps it)? ", STAT_NAME, true, &change) ||
        !ask_stat(quest, "Life (1 to 999, Enter keeps it)? ", STAT_LIFE, true, &change) ||
        !ask_stat(quest, "Attack (1 to 50, Enter keeps it)? ", STAT_ATTACK, true, &change))
        return STATUS_DONE;
    return commit(quest, &change, "Saved.");
}

static enum status item_delete(struct quest *quest)
{
    struct roster_change change = {.kind = CHANGE_DELETE,
                                   .values = {.id = choose_character(quest)}};
    if (!change.values.id)
        return STATUS_DONE;
    if (confirm(quest, "Delete this character for good (y/N)? "))
        return commit(quest, &change, "Deleted.");
    puts("Kept.");
    return STATUS_DONE;
}

/* Numbered from 1. */
static const struct menu_entry {
    const char *label;
    enum status (*act)(struct quest *quest);
} items[] = {
    {"Play", item_play}, {"New hero", item_new},  {"List", item_list}, {"Show", item_show},
    {"Edit", item_edit}, {"Delete", item_delete}, {"Quit", NULL},
};

static void print_menu(void)
{
    puts("\nMastermind Quest");
    for (size_t i = 0; i < LENGTH(items); i++)
        printf("  %zu %s%c", i + 1, items[i].label, i + 1 < LENGTH(items) ? ' ' : '\n');
}

/* NULL to leave. */
static const struct menu_entry *choose_item(struct quest *quest)
{
    struct text answer;
    while (quest_ask(quest, "Your choice? ", &answer)) {
        uint64_t number;
        if (text_to_number(answer, 1, LENGTH(items), &number))
            return items[number - 1].act ? &items[number - 1] : NULL;
        if (text_is(answer, "0") || text_is(answer, "q") || text_is(answer, "quit"))
            return NULL;
        if (answer.length > 0)
            report("%s is not on the menu; type a number from 1 to %zu", quote(answer).text,
                   LENGTH(items));
    }
    return NULL;
}

static void welcome(const struct quest *quest)
{
    struct roster roster = quest_load(quest);
    puts("Every creature in the Locked Halls hides a code. Crack it to fell it.");
    if (quest->on_terminal && !quest->campaign)
        puts("Play starts an endless run. For the campaign, run: mm-quest play --campaign");
    if (roster_count(&roster, true) == 0)
        puts("You have no hero yet: make one first.");
    else
        print_character_table(&roster, true);
    roster_free(&roster);
}

enum status menu(struct quest *quest)
{
    enum status status = STATUS_DONE;
    quest->in_menu = true;
    quest->input.parser.interactive = true; /* so that not even an overlong line is fatal */
    welcome(quest);
    while (!quest->input_ended) {
        print_menu();
        const struct menu_entry *item = choose_item(quest);
        if (!item)
            break;
        if (item->act(quest) == STATUS_ERROR)
            status = STATUS_ERROR;
    }
    return status;
}
