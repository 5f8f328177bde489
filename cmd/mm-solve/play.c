/* --play: a whole game for each secret. */
#include "modes.h"

#include "cli/input.h"
#include "text/write.h"

struct autoplay {
    struct solve_request *request;
    struct solver *solver; /* for the game's rules; NULL until the first secret */
    struct game game;
};

static void take_rules(struct autoplay *autoplay, const struct rules *rules)
{
    const struct rules *old = &autoplay->game.rules;
    /* The symbols matter too, since they say what --opening means. */
    if (!autoplay->solver || !rules_same_board(old, rules) || !rules_same_symbols(old, rules)) {
        solver_free(autoplay->solver);
        autoplay->solver = request_solver(autoplay->request, rules);
        request_check_book(autoplay->request, (struct position){.rules = rules});
    }
    autoplay->game.rules = *rules;
}

static const char *breaker_name(const struct solve_request *request, const struct rules *rules)
{
    if (request->name)
        return request->name;
    if (request->settings.book)
        return "book";
    return strategy_name(request->has_strategy ? request->settings.strategy
                                               : strategy_default(rules));
}

static bool play(struct autoplay *autoplay, const struct header *given, struct code secret)
{
    struct game *game = &autoplay->game;
    take_rules(autoplay, &given->rules);
    for (game->count = 0; !game_over(game);) {
        struct code guess;
        request_guess(autoplay->request, autoplay->solver, game_position(game), &guess);
        if (!game_add(game, turn_against(&game->rules, secret, guess)))
            fail_memory();
    }

    struct header header = {.rules = game->rules,
                            .maker = given->maker,
                            .breaker = breaker_name(autoplay->request, &game->rules)};
    if (header.maker && !header_fits(&header))
        header.maker = NULL;
    write_game(stdout, &header, game, &secret);
    /* On a large board a game takes long enough to be worth seeing at once. */
    if (rules_code_count(&game->rules) > SMALL_BOARD_CODES)
        output_flush();
    return game_won(game);
}

int play_secrets(struct solve_request *request)
{
    struct autoplay autoplay = {.request = request};
    struct input input;
    input_open(&input, NULL, &request->rules, &request->options);
    input.prompt = "Secret: ";

    bool won_all = true;
    struct record record;
    while (input_record(&input, EXPECT_SECRETS, &record))
        if (record.kind == RECORD_CODE)
            won_all &= play(&autoplay, &input.parser.header, record.code);
    /* Even with no secret to play, a bad option is refused. */
    if (!autoplay.solver)
        request_settings(request, input_rules(&input));

    solver_free(autoplay.solver);
    game_free(&autoplay.game);
    return output_finish(won_all ? STATUS_DONE : STATUS_NO);
}
