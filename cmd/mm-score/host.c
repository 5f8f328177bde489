/* Hosts one game: the maker's side of the dialogue. */
#include "request.h"

#include "cli/advice.h"
#include "cli/options.h"

struct host {
    const struct score_request *request;
    struct game game;
    struct code secret; /* unless the maker is evil */
    struct input input;
    struct advisor advisor; /* for a person at a terminal */
    struct string help;
};

/* The evil maker has no secret, and answers so that the most codes still fit. */
static struct score evil_score(struct position position, struct code guess)
{
    struct candidates candidates = find_candidates(position);
    struct split split;
    check_memory(candidates_split(candidates, position.rules, guess, &split));
    candidates_free(&candidates);
    return split.largest_score;
}

static void start_advisor(struct host *host)
{
    const struct rules *rules = &host->game.rules;
    const struct settings settings = solver_defaults(rules);
    const bool searchable = rules_check_searchable(rules, IGNORED_PROBLEM);
    solver_free(host->advisor.solver);
    host->advisor = advisor_start(searchable ? solver_new(rules, &settings, 1) : NULL, rules, true);
    host->help = string_format(
        "Type a guess. %s\n" ADVICE_HELP "  quit      give up\n%s", score_help(rules).text,
        symbols_are_letters(rules) ? "A colon always gives the command, as in :quit." : "");
    host->input.help = host->help.text;
}

/* A refusal never quotes the secret, since the breaker may hear it. */
static bool start_game(struct host *host, const struct rules *rules, struct problem *problem)
{
    const struct score_request *request = host->request;
    /* A list that does not fit these rules may fit those of a game line. */
    if (rules_await_lists(rules) && !request->header && !request->keep_going &&
        !input_is_terminal(&host->input)) {
        host->game.rules = *rules;
        return true;
    }
    struct rules attached = *rules;
    struct code secret = {{0}};
    if (!rule_options_attach_lists(&request->options, &attached, problem) ||
        (request->evil && !rules_check_searchable(rules, problem)))
        return false;
    if (request->secret && host->input.lines.number == 0) {
        secret = options_code(rules, AS_SECRET, "secret", request->secret);
    } else if (request->secret) {
        if (!code_from_fields(rules, fields_of(rules, text_of(request->secret)), AS_SECRET, &secret,
                              problem))
            return refuse(problem, "the secret breaks these rules");
    } else if (!request->evil) {
        struct random random = options_random(request->seed);
        secret = random_code(&random, rules);
    }
    host->game.rules = *rules;
    host->secret = secret;
    if (request->header)
        header_write(stdout, &(struct header){.rules = *rules});
    if (input_is_terminal(&host->input))
        start_advisor(host);
    return true;
}

static void follow_game_line(struct host *host)
{
    struct input *input = &host->input;
    struct problem problem = {"the rules cannot change in mid-game; put the game line first"};
    if (rules_equal(input_rules(input), &host->game.rules))
        return;
    if (host->request->keep_going) /* a remote player could choose an easier game */
        refuse(&problem, "the host has set the rules, and a game line cannot change them");
    else if (host->game.count == 0 && start_game(host, input_rules(input), &problem))
        return;
    input_reject(input, "%s", problem.text);
    parser_set_rules(&input->parser, host->game.rules);
}

static void answer(struct host *host, struct code guess)
{
    struct problem problem;
    if (!code_check_hard(game_position(&host->game), guess, &problem)) {
        input_reject(&host->input, "%s", problem.text);
        return;
    }
    struct turn turn = turn_against(&host->game.rules, host->secret, guess);
    if (host->request->evil)
        turn.score = evil_score(game_position(&host->game), guess);
    check_memory(game_add(&host->game, turn));
    write_turn(stdout, &host->game.rules, turn);
    if (input_is_terminal(&host->input))
        advise_on_turn(&host->advisor, game_position(&host->game));
}

static void reveal(struct host *host)
{
    if (host->request->evil) {
        struct candidates candidates = find_candidates(game_position(&host->game));
        host->secret = candidates_nth(candidates, 0);
        candidates_free(&candidates);
    }
    write_secret(stdout, &host->game.rules, host->secret);
}

/* The next guess or game line. A person's commands are answered on the way. */
static bool read_guess(struct host *host, struct record *record)
{
    struct input *input = &host->input;
    const struct game *game = &host->game;
    if (!input_is_terminal(input))
        return input_record(input, RECORD_CODE, record);
    const bool last = game->count + 1 == (size_t)game->rules.tries;
    const struct string prompt = string_format("Guess %zu of %d%s: ", game->count + 1,
                                               game->rules.tries, last ? ", the last try" : "");
    input->prompt = prompt.text;
    struct text line;
    enum command command;
    while ((command = input_command(input, RECORD_CODE, &line)) != COMMAND_QUIT) {
        if (command == COMMAND_UNDO || command == COMMAND_FIX)
            input_reject(input, "a guess that has been scored cannot be taken back");
        else if (command != COMMAND_NONE)
            advise(&host->advisor, command, game_position(game));
        else if (input_parse(input, line, RECORD_CODE, record))
            break;
    }
    input->prompt = NULL;
    return command != COMMAND_QUIT;
}

int host_game(const struct score_request *request)
{
    struct host host = {.request = request};
    struct problem problem;
    input_open(&host.input, NULL, &request->rules, &request->options);
    host.input.keep_going = request->keep_going;
    if (!start_game(&host, &request->rules, &problem))
        fail("%s", problem.text);
    if (input_is_terminal(&host.input))
        advise_on_rules(&request->rules, "Type a guess, or ? for help.\n\n");

    for (struct record record; !game_over(&host.game) && read_guess(&host, &record);) {
        if (record.kind == RECORD_GAME)
            follow_game_line(&host);
        else
            answer(&host, record.code);
    }

    const bool won = game_won(&host.game);
    const size_t guesses = host.game.count;
    if (!won)
        reveal(&host);
    game_free(&host.game);
    solver_free(host.advisor.solver);
    output_try_flush(); /* the breaker need not stay to read the last lines */
    const int status = output_finish(won ? STATUS_DONE : STATUS_NO);
    if (won && input_is_terminal(&host.input))
        fprintf(stderr, "Solved in %zu.\n", guesses);
    return status;
}
