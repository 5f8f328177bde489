#include "request.h"

#include <unistd.h>

#include "cli/options.h"
#include "cli/report.h"

enum {
    OPTION_MAKER = LONG_ONLY,
    OPTION_BREAKER,
    OPTION_ROUNDS,
    OPTION_ASSIST,
    OPTION_UNLISTED,
    OPTION_SEED,
    OPTION_DAILY,
    OPTION_PUZZLE,
    OPTION_RESUME,
    OPTION_QUEST,
    OPTION_ASCII,
};

const struct tool tool = {
    .name = "mm-board",
    .usage = "usage: mm-board [OPTION...] [FILE]\n"
             "The Mastermind board. With no arguments it opens a menu. Codes in FILE or on\n"
             "stdin are secrets to break; a transcript is replayed. Press ? for the keys.",
    .options =
        (const struct tool_option[]){
            {OPTION_MAKER, "maker", "SEAT", "computer, human[:NAME], evil, exec:COMMAND or -"},
            {OPTION_BREAKER, "breaker", "SEAT",
             "human[:NAME], computer[:STRATEGY], exec:COMMAND, -"},
            {OPTION_ROUNDS, "rounds", "N", "a match: in each round both break one code"},
            {OPTION_ASSIST, "assist", NULL, "help with a game that is played elsewhere"},
            {OPTION_UNLISTED, "unlisted", NULL, "with --assist: allow for unlisted words"},
            {OPTION_SEED, "seed", "TEXT", "the secrets that mm-secret gives for this seed"},
            {OPTION_DAILY, "daily", NULL, "today's secret, or puzzle: one attempt a day"},
            {OPTION_PUZZLE, "puzzle", "[=LEVEL]", "puzzles, one guess each: easy, medium or hard"},
            {OPTION_RESUME, "resume", NULL, "go on with the unfinished game"},
            {OPTION_QUEST, "quest", "[=RUN]", "the quest; RUN is campaign[:ID] or endless[:ID]"},
            {OPTION_ASCII, "ascii", NULL, "draw without Unicode"},
            {0},
        },
    .example = "mm-board --maker human:Ana --breaker human:Rui --rounds 3",
    .takes_rules = true,
};

static void read_seat(const struct options *options, const char *option, struct player *player)
{
    struct problem problem;
    if (!player_read(options->argument, player, &problem))
        fail_usage("%s: %s", option, problem.text);
}

static struct puzzle_name read_level(const char *level)
{
    if (level && strcmp(level, "easy") != 0 && strcmp(level, "medium") != 0 &&
        strcmp(level, "hard") != 0)
        fail_usage("unknown level %s; choose easy, medium or hard", quote(text_of(level)).text);
    return puzzle_name_of(level ? level : ANY_PUZZLE);
}

static void read_option(struct board_request *request, struct options *options, int id)
{
    struct setup *setup = &request->setup;
    if (id == OPTION_MAKER)
        read_seat(options, "--maker", &setup->players[ROLE_MAKER]);
    else if (id == OPTION_BREAKER)
        read_seat(options, "--breaker", &setup->players[ROLE_BREAKER]);
    else if (id == OPTION_ROUNDS)
        setup->rounds = (int)options_number(options, 1, MAX_ROUNDS);
    else if (id == OPTION_SEED)
        request->seed = options->argument;
    else if (id == OPTION_PUZZLE)
        setup->puzzle = read_level(options->argument);
    else if (id == OPTION_ASSIST)
        setup->mode = MODE_ASSIST;
    else if (id == OPTION_QUEST)
        request->quest_run = options->argument;
    options->rules.values.unlisted |= id == OPTION_UNLISTED;
    request->quest |= id == OPTION_QUEST;
    request->daily |= id == OPTION_DAILY;
    request->resume |= id == OPTION_RESUME;
    request->ascii |= id == OPTION_ASCII;
}

static void check(struct board_request *request)
{
    struct setup *setup = &request->setup;
    const struct player *maker = &setup->players[ROLE_MAKER];
    const bool computer_hides =
        maker->kind == PLAYER_COMPUTER || (setup->rounds > 0 && setup_has(setup, PLAYER_COMPUTER));
    struct problem problem;
    if (request->seed && request->daily)
        fail_usage("--seed and --daily do not go together");
    if (setup->mode == MODE_ASSIST && setup->rounds > 0)
        fail_usage("--assist and --rounds do not go together");
    if (setup->mode != MODE_ASSIST && setup->rules.unlisted)
        fail_usage("--unlisted is for a game that is played elsewhere; give --assist too");
    if ((request->seed || request->daily) && !computer_hides)
        fail_usage("--seed and --daily choose the computer's secrets, and here it hides none");
    if (request->file && maker->kind == PLAYER_PIPE)
        fail_usage("with --maker - the secret is the maker's; leave out the file");
    if (setup->puzzle.text[0] && request->file && access(request->file, F_OK) != 0)
        fail_usage("there is no file %s; a level follows an equals sign, as --puzzle=hard",
                   quote(text_of(request->file)).text);
    if (!setup_complete(setup, &problem))
        fail_usage("%s", problem.text);
}

void request_read(struct board_request *request, int argc, char **argv)
{
    *request = (struct board_request){.bare = argc <= 1, .today = clock_today()};
    request->setup.players[ROLE_BREAKER].kind = PLAYER_HUMAN;
    bool maker_given = false, game_described = false, beyond_quest = false;
    struct options options;
    options_start(&options, argc, argv);
    for (int id; (id = options_next(&options)) != OPTIONS_END;) {
        read_option(request, &options, id);
        maker_given |= id == OPTION_MAKER;
        game_described |= id != OPTION_RESUME && id != OPTION_ASCII;
        beyond_quest |= id != OPTION_QUEST && id != OPTION_SEED && id != OPTION_ASCII;
    }
    if (options.operand_count > 1)
        fail_usage("unexpected operand %s; give one file",
                   quote(text_of(options.operands[1])).text);
    for (enum rule rule = 0; rule < RULE_COUNT; rule++)
        game_described |= options.rules.given[rule] && rule != RULE_CODES && rule != RULE_GUESSES;
    if (request->quest && (beyond_quest || memchr(options.rules.given, true, RULE_CODES)))
        fail_usage("--quest sets its own rules and players; it takes only --seed and --ascii");
    if (request->resume && game_described)
        fail_usage("--resume takes its rules and players from the saved game; give it alone, or "
                   "with the game's lists");

    request->file = options.operand_count > 0 ? options.operands[0] : NULL;
    request->options = options.rules;
    request->setup.rules = options_initial_rules(&options);
    if (request->setup.mode == MODE_ASSIST && !maker_given)
        request->setup.players[ROLE_MAKER].kind = PLAYER_HUMAN;
    check(request);
}
