/* Hosts one game: the maker's side of the dialogue. */
#include "request.h"

#include "cli/input.h"
#include "cli/options.h"
#include "cli/seed.h"
#include "solve/evil.h"

struct host {
    const struct score_request *request;
    struct game game;
    struct code secret; /* unless the maker is evil */
};

static void start_game(struct host *host, const struct rules *rules)
{
    const struct score_request *request = host->request;
    host->game.rules = *rules;
    /* A list that does not fit these rules may fit those of a game line. */
    if (rules_await_lists(rules) && !request->header)
        return;
    options_require_lists(&request->options, rules);
    struct problem problem;
    if (request->evil && !rules_check_searchable(rules, &problem))
        fail("%s", problem.text);
    if (request->secret) {
        host->secret = options_secret(rules, request->secret);
    } else if (!request->evil) {
        struct random random = seed_random(request->seed);
        host->secret = random_code(&random, rules);
    }
    if (request->header)
        header_write(stdout, &(struct header){.rules = *rules});
}

static void follow_game_line(struct host *host, struct input *input)
{
    if (rules_equal(input_rules(input), &host->game.rules))
        return;
    if (host->game.count == 0) {
        start_game(host, input_rules(input));
    } else {
        input_reject(input, "the rules cannot change in mid-game; put the game line first");
        parser_set_rules(&input->parser, host->game.rules);
    }
}

static void answer(struct host *host, struct code guess)
{
    struct turn turn = turn_against(&host->game.rules, host->secret, guess);
    if (host->request->evil && !evil_answer(game_position(&host->game), guess, &turn.score))
        fail_memory();
    if (!game_add(&host->game, turn))
        fail_memory();
    write_turn(stdout, &host->game.rules, turn);
}

static void reveal(struct host *host)
{
    if (host->request->evil && !evil_secret(game_position(&host->game), &host->secret))
        fail_memory();
    write_secret(stdout, &host->game.rules, host->secret);
}

static void explain_game(const struct rules *rules)
{
    const char *codes = rules->secrets.count > 0 ? "out of the list"
                        : rules->unique          ? "none twice"
                                                 : "repeats allowed";
    fprintf(stderr, "Break my code: %d peg%s from %s, %s. Ctrl-D gives up.\n%s\n", rules->pegs,
            plural(rules->pegs), format_colors(rules).text, codes, scoring_of(rules)->meaning);
}

int host_game(const struct score_request *request)
{
    struct host host = {.request = request};
    struct input input;
    char prompt[64];
    input_open(&input, NULL, &request->rules, &request->options);
    input.prompt = prompt;
    start_game(&host, &request->rules);
    if (input_is_terminal(&input))
        explain_game(&request->rules);

    while (!game_over(&host.game)) {
        struct record record;
        struct problem problem;
        snprintf(prompt, sizeof prompt, "Guess %zu of %d: ", host.game.count + 1,
                 host.game.rules.tries);
        if (!input_record(&input, RECORD_CODE, &record))
            break;
        if (record.kind == RECORD_GAME)
            follow_game_line(&host, &input);
        else if (code_check_hard(game_position(&host.game), record.code, &problem))
            answer(&host, record.code);
        else
            input_reject(&input, "%s", problem.text);
    }

    const bool won = game_won(&host.game);
    const size_t guesses = host.game.count;
    if (!won)
        reveal(&host);
    game_free(&host.game);
    const int status = output_finish_game(won ? STATUS_DONE : STATUS_NO);
    if (won && input_is_terminal(&input))
        fprintf(stderr, "Solved in %zu.\n", guesses);
    return status;
}
