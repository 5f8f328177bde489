/* The numbered menu. */
#include "quest.h"

/* As they are numbered on the screen. */
enum menu_number {
    ITEM_PLAY = 1,
    ITEM_NEW,
    ITEM_LIST,
    ITEM_SHOW,
    ITEM_EDIT,
    ITEM_DELETE,
    ITEM_QUIT
};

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
        const struct class_traits *traits = &hero_classes[one];
        printf("A %s's special %s.\n  %s\n", traits->name, traits->special, traits->style);
    }
    return ask_stat(quest, "Class? ", STAT_CLASS, false, change);
}

static bool confirm(struct quest *quest, const char *question)
{
    struct text answer;
    while (quest_ask(quest, question, &answer)) {
        if (text_is(answer, "y yes"))
            return true;
        if (text_is(answer, "n no") || answer.length == 0)
            return false;
        report("%s is no answer; type y or n", quote(answer).text);
    }
    return false;
}

/* Shows the table, asks for an id, and shows that character's panel. 0 if none was chosen. */
static int choose_character(struct quest *quest)
{
    print_roster(quest_load(quest));
    const struct character *chosen = quest->roster.count ? quest_ask_character(quest, false) : NULL;
    if (chosen)
        print_character(chosen);
    return chosen ? chosen->id : 0;
}

/* Makes the change, and shows the panel of the character if it is still there. */
static enum status commit(struct quest *quest, struct roster_change *change, const char *message)
{
    struct problem problem;
    if (!roster_change(quest->file, change, &problem)) {
        report("%s", problem.text);
        return STATUS_ERROR;
    }
    const struct character *character =
        roster_find(quest_load(quest), change->values.id, IGNORED_PROBLEM);
    if (character)
        print_character(character);
    puts(message);
    return STATUS_DONE;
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

static enum menu_number choose_item(struct quest *quest)
{
    puts(
        "\nMastermind Quest\n  1 Play   2 New hero   3 List   4 Show   5 Edit   6 Delete   7 Quit");
    for (struct text answer; quest_ask(quest, "Your choice? ", &answer);) {
        uint64_t number;
        if (text_to_number(answer, ITEM_PLAY, ITEM_QUIT, &number))
            return (enum menu_number)number;
        if (text_is(answer, "0 q quit"))
            break;
        if (answer.length > 0)
            report("%s is not on the menu; type a number from 1 to %d", quote(answer).text,
                   ITEM_QUIT);
    }
    return ITEM_QUIT;
}

static enum status act_on(struct quest *quest, enum menu_number item)
{
    if (item == ITEM_LIST)
        print_roster(quest_load(quest));
    else if (item == ITEM_SHOW)
        choose_character(quest);
    return item == ITEM_PLAY     ? play(quest, ANY_HERO)
           : item == ITEM_NEW    ? item_new(quest)
           : item == ITEM_EDIT   ? item_edit(quest)
           : item == ITEM_DELETE ? item_delete(quest)
                                 : STATUS_DONE;
}

enum status menu(struct quest *quest)
{
    quest->in_menu = true;
    quest->input.parser.interactive = true; /* so that not even an overlong line is fatal */
    const struct roster *roster = quest_load(quest);
    puts("Every creature in the Locked Halls hides a code. Crack it to fell it.");
    if (quest->on_terminal && !quest->campaign)
        puts("Play starts an endless run. For the campaign, run: mm-quest play --campaign");
    if (roster_count(roster, true) == 0)
        puts("You have no hero yet: make one first.");
    else
        print_character_table(roster, true);
    enum status status = STATUS_DONE;
    for (enum menu_number item; !quest->input_ended && (item = choose_item(quest)) != ITEM_QUIT;)
        if (act_on(quest, item) == STATUS_ERROR)
            status = STATUS_ERROR;
    return status;
}
