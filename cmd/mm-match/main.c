/* mm-match: referees any programs that speak the dialogue. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/minmax.h"
#include "cli/input.h"
#include "cli/options.h"
#include "cli/report.h"
#include "games.h"
#include "text/read.h"

enum { OPTION_TIMEOUT = LONG_ONLY, OPTION_SECONDS, OPTION_DROP };
enum { DEFAULT_TIMEOUT_MS = 10000, MAX_TIMEOUT_SECONDS = 1000000, MAX_JOBS = 1000000 };
enum { MAX_FORFEITS = 1000000 };

const struct tool tool = {
    .name = "mm-match",
    .usage = "usage: mm-match [OPTION...] COMMAND...\n"
             "Plays each secret on stdin against each command, and writes the transcript.\n"
             "A command writes a guess, reads a line such as `1122 1 0`, and so on.",
    .options =
        (const struct tool_option[]){
            {OPTION_TIMEOUT, "timeout", "SECONDS", "time allowed for each guess (10)"},
            {OPTION_SECONDS, "seconds", NULL, "add to each game line how long its player took"},
            {OPTION_DROP, "drop", "N", "give up on a player after N forfeits in a row"},
            {'j', "jobs", "N", "games to play at once (1); never changes the output"},
            {0},
        },
    .example = "mm-secret -n 100 | mm-match mm-solve ./mybot | mm-review --standings",
    .takes_rules = true,
};

struct match_state {
    struct match_player *players;
    int player_count;
    struct input input; /* the secrets */
    bool ended;
    bool failed; /* `problem` says why; it is reported after the games before it are written */
    struct problem problem;
    struct code secret;
    struct rules rules; /* of `secret` */
    int players_left;   /* that have yet to start on `secret` */
    struct games games;
};

static int64_t read_timeout(const char *text)
{
    char *end;
    const double seconds = strtod(text, &end);
    const bool plain = *end == '\0' && text[strspn(text, "0123456789.")] == '\0';
    if (!plain || seconds < 0.001 || seconds > (double)MAX_TIMEOUT_SECONDS)
        fail_usage("--timeout takes seconds from 0.001 to %d, such as 2 or 0.5, not %s",
                   MAX_TIMEOUT_SECONDS, quote(text_of(text)).text);
    return (int64_t)(seconds * 1000 + 0.5);
}

/* A command is its player's name, so it must fit in a game line. */
static bool commands_fit(const struct match_state *match, struct problem *problem)
{
    struct header longest = {
        .rules = *input_rules(&match->input),
        .forfeit = forfeit_names[match->games.drop_after > 0 ? FORFEIT_DROPPED : FORFEIT_LATE],
        .seconds = match->games.writes_seconds ? "100000000.000" : NULL,
    };
    for (int i = 0; i < match->player_count; i++) {
        longest.breaker = match->players[i].command;
        if (!header_fits(&longest))
            return refuse(problem, "the command %s is too long for a game line; put it in a script",
                          quote(text_of(longest.breaker)).text);
    }
    return true;
}

static void read_options(struct match_state *match, int argc, char **argv)
{
    match->games = (struct games){.jobs = 1, .timeout_ms = DEFAULT_TIMEOUT_MS};
    struct options options;
    options_start(&options, argc, argv);
    for (int id; (id = options_next(&options)) != OPTIONS_END;) {
        if (id == OPTION_TIMEOUT)
            match->games.timeout_ms = read_timeout(options.argument);
        else if (id == OPTION_SECONDS)
            match->games.writes_seconds = true;
        else if (id == OPTION_DROP)
            match->games.drop_after = options_number(&options, 1, MAX_FORFEITS);
        else
            match->games.jobs = (size_t)min(options_number(&options, 1, MAX_JOBS), MAX_CHILDREN);
    }
    if (options.operand_count == 0)
        fail_usage("name a command to play, as in: mm-secret -n 10 | mm-match mm-solve");
    match->player_count = options.operand_count;
    match->players = allocated(calloc((size_t)match->player_count, sizeof *match->players));
    for (int i = 0; i < match->player_count; i++)
        match->players[i].command = options.operands[i];
    match->games.labels = match->player_count > 1;

    const struct rules rules = options_initial_rules(&options);
    input_open(&match->input, NULL, &rules, &options.rules);
    match->input.prompt = "secret: ";
    struct problem problem;
    if (!commands_fit(match, &problem))
        fail("%s", problem.text);
}

/* Reads without holding up the games that are being played. False if there is none for now. */
static bool next_record(struct match_state *match, struct record *record)
{
    struct input *input = &match->input;
    if (input_is_terminal(input)) {
        games_write(&match->games, true); /* the last game comes before the prompt */
        match->ended = !input_record(input, EXPECT_SECRETS, record);
        return !match->ended;
    }
    const enum line_status status = read_record(input->fd, &input->lines, &input->parser,
                                                EXPECT_SECRETS, record, &match->problem);
    if (status == LINE_UNREADABLE)
        refuse(&match->problem, "cannot read the secrets: %s", strerror(errno));
    else if (status == LINE_BAD)
        refuse(&match->problem, "line %ld: %s", input->parser.bad_line, match->problem.text);
    match->failed = status == LINE_UNREADABLE || status == LINE_BAD;
    match->ended = match->failed || status == LINE_END;
    return status == LINE_READY;
}

/* A person is asked for a secret only when no game is in play. */
static bool take_secret(struct match_state *match)
{
    if (match->ended || (input_is_terminal(&match->input) && match->games.queued > 0))
        return false;
    struct record record;
    do {
        if (!next_record(match, &record))
            return false;
    } while (record.kind != RECORD_CODE);
    match->secret = record.code;
    /* A game line may have brought longer rules, or another list. */
    match->rules = *input_rules(&match->input);
    match->ended = match->failed =
        !rule_options_attach_lists(&match->input.parser.options, &match->rules, &match->problem) ||
        !commands_fit(match, &match->problem);
    return !match->failed;
}

static void start_games(struct match_state *match)
{
    while (games_have_room(&match->games)) {
        if (match->players_left == 0) {
            if (!take_secret(match))
                return;
            match->players_left = match->player_count;
        }
        struct match_player *player = &match->players[match->player_count - match->players_left];
        if (games_start(&match->games, player, &match->rules, match->secret))
            match->players_left--;
    }
}

int main(int argc, char **argv)
{
    struct match_state match = {0};
    read_options(&match, argc, argv);
    children_guard();
    for (;;) {
        games_write(&match.games, false);
        start_games(&match);
        if (match.ended && match.games.queued == 0)
            break;
        if (games_step(&match.games))
            continue;

        struct poll_set set;
        poll_set_clear(&set);
        games_watch(&match.games, &set);
        if (games_have_room(&match.games) && !match.ended && !input_is_terminal(&match.input))
            poll_set_add(&set, match.input.fd, POLLIN);
        poll_set_wait(&set);
    }
    games_write(&match.games, true);
    free(match.players);
    if (match.failed)
        fail("%s", match.problem.text);
    return output_finish(match.games.any_forfeit ? STATUS_NO : STATUS_DONE);
}
