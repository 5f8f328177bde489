/* mm-quest: a role-playing campaign in which a good guess hits harder. */
#include <unistd.h>

#include "cli/options.h"
#include "quest.h"

/* The ids of the other options are LONG_ONLY plus the stat that they set. */
enum { OPTION_CAMPAIGN = LONG_ONLY + STAT_VICTORIES, OPTION_RESTART, OPTION_SEED, OPTION_ROSTER };

static const struct tool_option tool_options[] = {
    {LONG_ONLY + STAT_NAME, "name", "TEXT", "edit: a new name, of 1 to 40 characters"},
    {LONG_ONLY + STAT_LIFE, "life", "N", "edit: a new life, 1 to 999"},
    {LONG_ONLY + STAT_ATTACK, "attack", "N", "edit: a new attack, 1 to 50"},
    {LONG_ONLY + STAT_CLASS, "class", "CLASS", "new, edit: the hero's class (knight|seer|rogue)"},
    {OPTION_CAMPAIGN, "campaign", NULL, "play: eleven fights, saved after each move"},
    {OPTION_RESTART, "restart", NULL, "play: give up the saved campaign, and start anew"},
    {OPTION_SEED, "seed", "TEXT", "play: the same enemies and codes every time"},
    {OPTION_ROSTER, "roster", "FILE", "instead of $XDG_DATA_HOME/mastermind/roster"},
    {0},
};

const struct tool tool = {
    .name = "mm-quest",
    .usage = "usage: mm-quest                          a menu\n"
             "       mm-quest new NAME ATTACK DEFENSE  make a hero; each stat is 1 to 50\n"
             "       mm-quest list | show ID | edit ID OPTION... | delete ID\n"
             "       mm-quest play [ID]                fight; on a terminal, on the board\n"
             "A role-playing game. In a fight, 1 attacks, 2 is the special, and a guess\n"
             "at the enemy's code is an aimed attack: a good guess hits harder.",
    .options = tool_options,
    .example = "mm-quest new Ana 25 25 --class seer && mm-quest play --campaign",
};

enum quest_verb { VERB_NEW, VERB_LIST, VERB_SHOW, VERB_EDIT, VERB_DELETE, VERB_PLAY, VERB_MENU };

static const struct {
    const char *name;
    int fewest, most; /* operands */
    const char *takes;
} verbs[VERB_MENU] = {
    [VERB_NEW] = {"new", 3, 3, "NAME ATTACK DEFENSE; quote a name that has spaces"},
    [VERB_LIST] = {"list", 0, 0, "no operand"},
    [VERB_SHOW] = {"show", 1, 1, "one ID"},
    [VERB_EDIT] = {"edit", 1, 1, "one ID"},
    [VERB_DELETE] = {"delete", 1, 1, "one ID"},
    [VERB_PLAY] = {"play", 0, 1, "one ID at most"},
};

static enum quest_verb verb_of(char **operands, int count)
{
    if (count == 0)
        return VERB_MENU;
    for (enum quest_verb verb = 0; verb < VERB_MENU; verb++) {
        if (strcmp(operands[0], verbs[verb].name) != 0)
            continue;
        if (count - 1 < verbs[verb].fewest || count - 1 > verbs[verb].most)
            fail_usage("%s takes %s", operands[0], verbs[verb].takes);
        return verb;
    }
    fail_usage("%s is no command; use new, list, show, edit, delete or play",
               quote(text_of(operands[0])).text);
}

static void set_stat(struct roster_change *change, enum stat_kind stat, const char *text)
{
    struct problem problem;
    if (!character_set(&change->values, stat, text_of(text), &problem))
        fail("%s", problem.text);
    change->edited |= 1U << stat;
}

static void check_options(const struct quest *quest, enum quest_verb verb, unsigned edited)
{
    const unsigned sets_class = edited & 1U << STAT_CLASS;
    const bool plays = verb == VERB_PLAY || verb == VERB_MENU;
    if (edited != sets_class && verb != VERB_EDIT)
        fail_usage("--name, --life and --attack go only with edit");
    if (!edited && verb == VERB_EDIT)
        fail_usage("edit needs --name, --life, --attack or --class");
    if (quest->seed && !plays)
        fail_usage("--seed goes only with play or the menu");
    if (sets_class && verb != VERB_NEW && verb != VERB_EDIT)
        fail_usage("--class goes only with new or edit");
    if (quest->campaign && !plays)
        fail_usage("--campaign goes only with play or the menu");
    if (quest->restart && !(quest->campaign && verb == VERB_PLAY))
        fail_usage("--restart goes only with play --campaign");
    if (quest->file && !quest->file[0])
        fail_usage("--roster needs the name of a file");
}

/* The change gets the id and the values that were given. */
static enum quest_verb read_arguments(int argc, char **argv, struct quest *quest,
                                      struct roster_change *change)
{
    struct options options;
    options_start(&options, argc, argv);
    for (int id; (id = options_next(&options)) != OPTIONS_END;) {
        if (id < OPTION_CAMPAIGN)
            set_stat(change, (enum stat_kind)(id - LONG_ONLY), options.argument);
        else if (id == OPTION_SEED)
            quest->seed = options.argument;
        else if (id == OPTION_ROSTER)
            quest->file = options.argument;
        quest->campaign |= id == OPTION_CAMPAIGN;
        quest->restart |= id == OPTION_RESTART;
    }
    const enum quest_verb verb = verb_of(options.operands, options.operand_count);
    check_options(quest, verb, change->edited);
    if (options.operand_count > 1)
        set_stat(change, verb == VERB_NEW ? STAT_NAME : STAT_ID, options.operands[1]);
    if (verb == VERB_NEW) {
        set_stat(change, STAT_ATTACK, options.operands[2]);
        set_stat(change, STAT_DEFENSE, options.operands[3]);
    }
    return verb;
}

static enum status run_verb(struct quest *quest, enum quest_verb verb, struct roster_change *change)
{
    if (verb == VERB_MENU || verb == VERB_PLAY)
        return verb == VERB_MENU ? menu(quest) : play(quest, change->values.id);
    struct problem problem;
    if (verb == VERB_SHOW) {
        const struct character *one = roster_find(quest_load(quest), change->values.id, &problem);
        if (!one)
            fail("%s", problem.text);
        (quest->on_terminal ? print_character : list_stats)(one);
    } else if (verb == VERB_LIST && quest->on_terminal) {
        print_roster(quest_load(quest));
    } else if (verb == VERB_LIST) {
        const struct roster *roster = quest_load(quest);
        for (size_t i = 0; i < roster->count; i++)
            list_character(stdout, &roster->characters[i]);
    } else {
        change->kind = verb == VERB_NEW    ? CHANGE_NEW
                       : verb == VERB_EDIT ? CHANGE_EDIT
                                           : CHANGE_DELETE;
        if (!roster_change(quest->file, change, &problem))
            fail("%s", problem.text);
        if (verb == VERB_NEW)
            printf("%d\n", change->values.id);
    }
    return STATUS_DONE;
}

int main(int argc, char **argv)
{
    struct quest quest = {.on_terminal = isatty(STDOUT_FILENO)};
    struct roster_change change = {0};
    const enum quest_verb verb = read_arguments(argc, argv, &quest, &change);
    struct path usual_file;
    struct problem problem;
    if (!quest.file && !roster_usual_file(&usual_file, &problem))
        fail("%s", problem.text);
    quest.file = quest.file ? quest.file : usual_file.text;

    const struct rules any_rules = rules_of_size(DEFAULT_PEGS, DEFAULT_COLORS);
    input_open(&quest.input, NULL, &any_rules, NULL);
    quest.typing = input_is_terminal(&quest.input);
    const enum status status = run_verb(&quest, verb, &change);
    input_close(&quest.input);
    roster_free(&quest.roster);
    return output_finish(status);
}
