/* mm-quest: a role-playing campaign in which a good guess hits harder. */
#include <unistd.h>

#include "base/array.h"
#include "cli/options.h"
#include "quest.h"

/* The ids of the other options are LONG_ONLY plus the stat that they set. */
enum { OPTION_CAMPAIGN = LONG_ONLY + STAT_VICTORIES, OPTION_RESTART, OPTION_SEED, OPTION_ROSTER };

static const struct tool_option tool_options[] = {
    {LONG_ONLY + STAT_NAME, "name", "TEXT", "edit: a new name, of 1 to 40 characters"},
    {LONG_ONLY + STAT_LIFE, "life", "N", "edit: a new life, 1 to 999"},
    {LONG_ONLY + STAT_ATTACK, "attack", "N", "edit: a new attack, 1 to 50"},
    {LONG_ONLY + STAT_CLASS, "class", "CLASS", "new, edit: the hero's class (knight|seer|rogue)"},
    {OPTION_CAMPAIGN, "campaign", NULL, "play: eleven fights, saved when you leave"},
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

/* What the command line asks of a command. */
struct quest_request {
    char **operands;
    int operand_count;
    struct roster_change change; /* with the values that were given */
};

static void set_stat(struct quest_request *request, enum stat_kind stat, const char *text)
{
    struct problem problem;
    if (!character_set(&request->change.values, stat, text_of(text), &problem))
        fail("%s", problem.text);
    request->change.edited |= 1U << stat;
}

static enum status command_new(struct quest *quest, struct quest_request *request)
{
    request->change.kind = CHANGE_NEW;
    set_stat(request, STAT_NAME, request->operands[0]);
    set_stat(request, STAT_ATTACK, request->operands[1]);
    set_stat(request, STAT_DEFENSE, request->operands[2]);
    if (!quest_change(quest, &request->change))
        return STATUS_ERROR;
    printf("%d\n", request->change.values.id);
    return STATUS_DONE;
}

static enum status command_list(struct quest *quest, struct quest_request *request)
{
    (void)request;
    struct roster roster = quest_load(quest);
    if (quest->on_terminal)
        print_roster(&roster);
    else
        for (size_t i = 0; i < roster.count; i++)
            list_character(stdout, &roster.characters[i]);
    roster_free(&roster);
    return STATUS_DONE;
}

static enum status command_show(struct quest *quest, struct quest_request *request)
{
    struct roster roster = quest_load(quest);
    struct problem problem;
    const struct character *character = roster_find(&roster, request->change.values.id, &problem);
    if (!character)
        report("%s", problem.text);
    else if (quest->on_terminal)
        print_character(character);
    else
        list_stats(character);
    const enum status status = character ? STATUS_DONE : STATUS_ERROR;
    roster_free(&roster);
    return status;
}

static enum status command_edit(struct quest *quest, struct quest_request *request)
{
    if (request->change.edited == 1U << STAT_ID)
        fail_usage("edit needs --name, --life, --attack or --class");
    request->change.kind = CHANGE_EDIT;
    return quest_change(quest, &request->change) ? STATUS_DONE : STATUS_ERROR;
}

static enum status command_delete(struct quest *quest, struct quest_request *request)
{
    request->change.kind = CHANGE_DELETE;
    return quest_change(quest, &request->change) ? STATUS_DONE : STATUS_ERROR;
}

static enum status command_play(struct quest *quest, struct quest_request *request)
{
    return play(quest, request->change.values.id);
}

static const struct subcommand {
    const char *name;
    enum status (*run)(struct quest *quest, struct quest_request *request);
    int fewest, most; /* operands */
    const char *takes;
} commands[] = {
    {"new", command_new, 3, 3, "NAME ATTACK DEFENSE; quote a name that has spaces"},
    {"list", command_list, 0, 0, "no operand"},
    {"show", command_show, 1, 1, "one ID"},
    {"edit", command_edit, 1, 1, "one ID"},
    {"delete", command_delete, 1, 1, "one ID"},
    {"play", command_play, 0, 1, "one ID at most"},
};

/* Takes the command from the front of the operands. NULL, for the menu, if there are none. */
static const struct subcommand *take_command(struct quest_request *request)
{
    if (request->operand_count == 0)
        return NULL;
    const char *name = *request->operands++;
    request->operand_count--;
    for (const struct subcommand *command = commands; command < commands + LENGTH(commands);
         command++) {
        if (strcmp(name, command->name) != 0)
            continue;
        if (request->operand_count < command->fewest || request->operand_count > command->most)
            fail_usage("%s takes %s", name, command->takes);
        return command;
    }
    fail_usage("%s is no command; use new, list, show, edit, delete or play",
               quote(text_of(name)).text);
}

static struct quest_request read_options(int argc, char **argv, struct quest *quest)
{
    struct quest_request request = {0};
    struct options options;
    options_start(&options, argc, argv);
    for (int id; (id = options_next(&options)) != OPTIONS_END;) {
        if (id < OPTION_CAMPAIGN)
            set_stat(&request, (enum stat_kind)(id - LONG_ONLY), options.argument);
        else if (id == OPTION_SEED)
            quest->seed = options.argument;
        else if (id == OPTION_ROSTER)
            quest->file = options.argument;
        quest->campaign |= id == OPTION_CAMPAIGN;
        quest->restart |= id == OPTION_RESTART;
    }
    request.operands = options.operands;
    request.operand_count = options.operand_count;
    return request;
}

int main(int argc, char **argv)
{
    struct path usual_file;
    struct quest quest = {.on_terminal = isatty(STDOUT_FILENO)};
    struct problem problem;
    struct quest_request request = read_options(argc, argv, &quest);
    const struct subcommand *command = take_command(&request);
    const unsigned sets_class = request.change.edited & 1U << STAT_CLASS;
    if (request.change.edited != sets_class && !(command && command->run == command_edit))
        fail_usage("--name, --life and --attack go only with edit");
    if (quest.seed && command && command->run != command_play)
        fail_usage("--seed goes only with play or the menu");
    if (sets_class && !(command && (command->run == command_new || command->run == command_edit)))
        fail_usage("--class goes only with new or edit");
    if (quest.campaign && command && command->run != command_play)
        fail_usage("--campaign goes only with play or the menu");
    if (quest.restart && !(quest.campaign && command))
        fail_usage("--restart goes only with play --campaign");
    if (quest.file && !quest.file[0])
        fail_usage("--roster needs the name of a file");
    if (!quest.file) {
        if (!roster_usual_file(&usual_file, &problem))
            fail("%s", problem.text);
        quest.file = usual_file.text;
    }

    if (request.operand_count == 1)
        set_stat(&request, STAT_ID, request.operands[0]);

    const struct rules any_rules = rules_of_size(DEFAULT_PEGS, DEFAULT_COLORS);
    input_open(&quest.input, NULL, &any_rules, NULL);
    quest.typing = input_is_terminal(&quest.input);
    const enum status status = command ? command->run(&quest, &request) : menu(&quest);
    input_close(&quest.input);
    return output_finish(status);
}
