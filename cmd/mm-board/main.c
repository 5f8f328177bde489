/* mm-board: the curses board. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "board/pages/quest.h"
#include "cli/options.h"
#include "cli/report.h"
#include "screen.h"
#include "sys/child.h"

/* What the command line asks for. */
struct board_request {
    bool bare; /* no arguments at all */
    struct setup setup;
    struct rule_options options; /* the rules that a game line may not contradict */
    struct date today;
    const char *seed; /* NULL for none */
    bool daily, resume, quest, ascii;
    const char *quest_run; /* NULL for none */
    const char *file;      /* NULL for none */
};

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

static void read_option(struct board_request *request, struct options *options, int id)
{
    struct setup *setup = &request->setup;
    const char *argument = options->argument;
    struct player *player = &setup->players[id == OPTION_MAKER ? ROLE_MAKER : ROLE_BREAKER];
    struct problem problem;
    if ((id == OPTION_MAKER || id == OPTION_BREAKER) && !player_read(argument, player, &problem))
        fail_usage("--%s: %s", options->name, problem.text);
    if (id == OPTION_PUZZLE && argument && !puzzle_level_named(argument, &(enum puzzle_level){0}))
        fail_usage("unknown level %s; choose easy, medium or hard", quote(text_of(argument)).text);

    if (id == OPTION_ROUNDS)
        setup->rounds = (int)options_number(options, 1, MAX_ROUNDS);
    else if (id == OPTION_SEED)
        request->seed = argument;
    else if (id == OPTION_PUZZLE)
        setup->puzzle = puzzle_name_of(argument ? argument : ANY_PUZZLE);
    else if (id == OPTION_ASSIST)
        setup->mode = MODE_ASSIST;
    else if (id == OPTION_QUEST)
        request->quest_run = argument;
    options->rules.values.unlisted |= id == OPTION_UNLISTED;
    request->quest |= id == OPTION_QUEST;
    request->daily |= id == OPTION_DAILY;
    request->resume |= id == OPTION_RESUME;
    request->ascii |= id == OPTION_ASCII;
}

static void check_request(struct board_request *request)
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

/* Exits on bad usage. */
static void read_request(struct board_request *request, int argc, char **argv)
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
    check_request(request);
}

static bool is_piped(int fd)
{
    struct stat status;
    return fstat(fd, &status) == 0 && !S_ISCHR(status.st_mode);
}

/* Opens what there is to read and waits for its first record, since whoever writes it may still be
 * using the terminal. False if there is nothing to read. */
static bool open_input(const struct board_request *request, struct game_reader *reader)
{
    const bool named = request->file && strcmp(request->file, "-") != 0;
    if (!named && setup_has(&request->setup, PLAYER_PIPE)) {
        if (isatty(STDIN_FILENO) || isatty(STDOUT_FILENO))
            fail_usage("the seat - needs its partner on both stdin and stdout, as in: "
                       "mkfifo f; mm-board --maker - <f | mm-score -g >f");
        if (request->setup.players[ROLE_BREAKER].kind == PLAYER_PIPE)
            wait_until_ready(STDIN_FILENO, POLLIN);
        return false;
    }
    if (!request->file && !is_piped(STDIN_FILENO))
        return false;
    const int fd = named ? open(request->file, O_RDONLY | O_CLOEXEC) : STDIN_FILENO;
    if (fd < 0)
        fail("%s: %s", escape(text_of(request->file)).text, strerror(errno));
    game_reader_open(reader, fd, &request->setup.rules, &request->options);
    while (game_reader_peek(reader) == LINE_INCOMPLETE)
        wait_until_ready(fd, POLLIN);
    return true;
}

static noreturn void fail_input(const struct board_request *request, const char *why)
{
    if (request->file)
        fail("%s: %s", escape(text_of(request->file)).text, why);
    fail("%s", why);
}

static void check_input(const struct board_request *request, const struct game_reader *reader)
{
    const enum player_kind maker = request->setup.players[ROLE_MAKER].kind;
    if (reader->state == LINE_BAD)
        fail_input(request, reader->problem.text);
    if (reader->state == LINE_END)
        fail_input(request, "the input holds no code to break and no game to replay");
    if (request->setup.puzzle.text[0] && !reader->parser.header.puzzle)
        fail_input(
            request,
            "the input is no puzzle, since its game line has no puzzle=; leave out --puzzle");
    if (request->resume || request->setup.mode == MODE_ASSIST ||
        (maker != PLAYER_COMPUTER && maker != PLAYER_HUMAN))
        fail_usage("--resume, --assist and a maker of its own take no input; leave it out");
}

/* Returns the status to exit with if the game cannot begin. */
static enum status begin(struct app *app, struct board_request *request, struct game_reader *reader,
                         struct problem *problem)
{
    if (request->resume && !session_resume(&app->session, 0, problem))
        return app->storage.lacks_list ? STATUS_ERROR : STATUS_NO;
    if (request->daily && !reader && setup_is_solitaire(&request->setup))
        request->setup.daily = request->today;
    const char *seed = request->daily ? request->today.text : request->seed;
    bool begun = true;
    if (request->quest)
        begun = quest_start(app, request->quest_run, request->file, seed, problem);
    else if (request->resume)
        begun = page_open(app, PAGE_GAME, problem);
    else if (reader || !request->bare)
        begun = app_start(app, &request->setup, seed, reader, problem);
    return begun ? STATUS_DONE : STATUS_ERROR;
}

int main(int argc, char **argv)
{
    struct board_request request;
    struct terminal terminal;
    struct game_reader reader;
    read_request(&request, argc, argv);
    screen_open(&terminal);
    const bool has_input = !request.quest && open_input(&request, &reader);
    if (has_input)
        check_input(&request, &reader);
    if (has_input ? reader.record.kind == RECORD_CODE || reader.parser.header.puzzle
                  : !request.resume && !request.quest)
        options_require_lists(&request.options,
                              has_input ? &reader.parser.header.rules : &request.setup.rules);

    char *games = NULL;
    size_t length = 0;
    FILE *transcript = allocated(open_memstream(&games, &length));
    /* A list that does not fit the options is for the rules of a game line or a saved game. */
    const struct rules rules = rules_await_lists(&request.setup.rules)
                                   ? rules_of_size(DEFAULT_PEGS, DEFAULT_COLORS)
                                   : request.setup.rules;
    struct app *app =
        allocated(app_new(&rules, &request.options, options_random(NULL), transcript));
    signals_catch();
    children_guard();
    struct problem problem;
    enum status status = begin(app, &request, has_input ? &reader : NULL, &problem);
    if (status == STATUS_DONE && !screen_run(&terminal, app, request.ascii, &problem))
        status = STATUS_ERROR;
    if (status != STATUS_DONE)
        report("%s", problem.text);
    for (int i = 0; i < app->storage.warning_count; i++)
        report("%s", app->storage.warnings[i].text);
    const bool at_terminal = isatty(STDOUT_FILENO);
    const struct string farewell = app_end(app);
    if (at_terminal && status == STATUS_DONE &&
        !daily_write_shares(&app->session, stdout, terminal.canvas.look.unicode))
        puts(farewell.text);
    app_free(app);
    children_end();

    const int ending_signal = signals_release();
    check_memory(fclose(transcript) == 0);
    if (!at_terminal && !setup_has(&request.setup, PLAYER_PIPE))
        fwrite(games, 1, length, stdout);
    free(games);
    if (ending_signal != 0) {
        fflush(stdout);
        raise(ending_signal);
    }
    if (has_input && reader.state == LINE_BAD)
        fail_input(&request, reader.problem.text);
    return output_finish(status);
}
