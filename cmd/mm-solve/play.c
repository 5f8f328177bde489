/* --play: a whole game for each secret. */
#include "request.h"

#include "cli/input.h"

static bool play(struct solve_request *request, struct game *game, const struct header *given,
                 struct code secret)
{
    request_solver(request, &given->rules);
    game->rules = given->rules;
    for (game->count = 0; !game_over(game);) {
        struct code guess;
        if (!request_guess(request, game_position(game), &guess))
            break; /* the secret is in no list */
        check_memory(game_add(game, turn_against(&game->rules, secret, guess)));
    }

    struct header header = {.rules = game->rules, .maker = given->maker, .breaker = request->name};
    if (!header.breaker)
        header.breaker =
            request->settings.book ? "book" : strategy_name(request->settings.strategy);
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
    struct game game = {0};
    struct input input;
    input_open(&input, NULL, &request->rules, &request->options);
    input.prompt = "Secret: ";
    input.help = "Type a secret, to see the strategy break it; or quit.\n";

    bool won_all = true;
    struct record record;
    while (input_record(&input, EXPECT_SECRETS, &record))
        if (record.kind == RECORD_CODE)
            won_all &= play(request, &game, &input.parser.header, record.code);
    /* Even with no secret to play, a bad option is refused. */
    if (!request->solver)
        request_settings(request, input_rules(&input));

    game_free(&game);
    return output_finish(won_all ? STATUS_DONE : STATUS_NO);
}
