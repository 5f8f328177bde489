/* mm-match: referees any programs that speak the dialogue. */
#include <stdlib.h>
#include <string.h>

#include "base/minmax.h"
#include "cli/options.h"
#include "cli/report.h"
#include "games.h"
#include "secrets.h"

enum { OPTION_TIMEOUT = LONG_ONLY };
enum { DEFAULT_TIMEOUT_MS = 10000, MAX_TIMEOUT_SECONDS = 1000000, MAX_JOBS = 1000000 };

const struct tool tool = {
    .name = "mm-match",
    .usage = "usage: mm-match [OPTION...] COMMAND...\n"
             "Plays each secret on stdin against each command, and writes the transcript.\n"
             "A command writes a guess, reads a line such as `1122 1 0`, and so on.",
    .options =
        (const struct tool_option[]){
            {OPTION_TIMEOUT, "timeout", "SECONDS", "time allowed for each guess (10)"},
            {'j', "jobs", "N", "games to play at once (1); never changes the output"},
            {0},
        },
    .example = "mm-secret -n 100 | mm-match mm-solve ./mybot | mm-review --standings",
    .takes_rules = true,
};

struct match_state {
    char **commands;
    int command_count;
    struct secrets secrets;
    struct code secret;
    int commands_left; /* that have yet to start on `secret` */
    struct games games;
};

static int64_t read_timeout(const char *text)
{
    char *end;
    const double seconds = strtod(text, &end);
    const bool plain = *end == '\0' && text[strspn(text, "0123456789.")] == '\0';
    if (!plain || seconds < 0.001 || seconds > MAX_TIMEOUT_SECONDS)
        fail_usage("--timeout takes seconds from 0.001 to %d, such as 2 or 0.5, not %s",
                   MAX_TIMEOUT_SECONDS, quote(text_of(text)).text);
    return (int64_t)(seconds * 1000 + 0.5);
}

/* A command is its player's name, so it must fit in a game line under any rules. */
static void check_command(const char *command)
{
    const struct header longest = {
        .rules = {MAX_PEGS, 10, MAX_TRIES, true, .symbols = "ABCDEFGHIJ"},
        .breaker = command,
        .forfeit = forfeit_name(FORFEIT_LATE),
    };
    if (!header_fits(&longest))
        fail("the command %s is too long for a game line; put it in a script",
             quote(text_of(command)).text);
}

static void read_options(struct match_state *match, int argc, char **argv)
{
    match->games = (struct games){.jobs = 1, .timeout_ms = DEFAULT_TIMEOUT_MS};
    struct options options;
    options_start(&options, argc, argv);
    for (int id; (id = options_next(&options)) != OPTIONS_END;) {
        if (id == OPTION_TIMEOUT)
            match->games.timeout_ms = read_timeout(options.argument);
        else
            match->games.jobs = min(options_number(&options, 1, MAX_JOBS), MAX_CHILDREN);
    }
    if (options.operand_count == 0)
        fail_usage("name a command to play, as in: mm-secret -n 10 | mm-match mm-solve");
    match->commands = options.operands;
    match->command_count = options.operand_count;
    for (int i = 0; i < match->command_count; i++)
        check_command(match->commands[i]);

    const struct rules rules = options_rules(&options);
    secrets_open(&match->secrets, &rules, &options.rules);
}

static void start_games(struct match_state *match)
{
    while (games_have_room(&match->games)) {
        if (match->commands_left == 0) {
            if (!secrets_next(&match->secrets, match->games.queued == 0, &match->secret))
                return;
            match->commands_left = match->command_count;
        }
        const char *command = match->commands[match->command_count - match->commands_left];
        if (games_start(&match->games, command, input_rules(&match->secrets.input), match->secret))
            match->commands_left--;
    }
}

static void wait_for_input(const struct match_state *match)
{
    struct poll_set set;
    poll_set_clear(&set);
    games_watch(&match->games, &set);
    if (games_have_room(&match->games))
        secrets_watch(&match->secrets, &set);
    poll_set_wait(&set);
}

int main(int argc, char **argv)
{
    struct match_state match = {0};
    read_options(&match, argc, argv);
    children_guard();
    for (;;) {
        start_games(&match);
        if (match.secrets.ended && match.games.queued == 0)
            break;
        if (!games_step(&match.games))
            wait_for_input(&match);
    }
    if (match.secrets.failed)
        fail("%s", match.secrets.problem.text);
    return output_finish(match.games.any_forfeit ? STATUS_NO : STATUS_DONE);
}
