/* The modes that score every line, with no game to win or lose. */
#include "request.h"

#include "cli/input.h"
#include "cli/options.h"
#include "text/notation.h"

static void write_header(const struct score_request *request)
{
    if (!request->header)
        return;
    options_require_lists(&request->options, &request->rules);
    header_write(stdout, &(struct header){.rules = request->rules});
}

/* Copies the line as it came, so that unknown keys reach the next tool. */
static void pass_game_line(const struct input *input, const struct record *record)
{
    const struct text line = text_trim(record->line);
    if (!rules_await_lists(input_rules(input)))
        options_require_lists(&input->parser.options, input_rules(input));
    if (text_is_printable(line))
        printf("%.*s\n", (int)line.length, line.bytes);
    else
        header_write(stdout, &input->parser.header);
}

/* Hard mode needs the earlier rows, so the guesses up to a win or a game line are a game. */
static bool score_next(struct game *game, struct code secret, struct code guess,
                       struct problem *problem)
{
    const struct rules *rules = &game->rules;
    const struct turn turn = turn_against(rules, secret, guess);
    if (rules->hard) {
        if (!code_check_hard(game_position(game), guess, problem))
            return false;
        if (score_wins(rules, turn.score))
            game->count = 0;
        else
            check_memory(game_add(game, turn));
    }
    write_turn(stdout, rules, turn);
    return true;
}

void score_operands(const struct score_request *request)
{
    const struct rules *rules = &request->rules;
    options_require_lists(&request->options, rules);
    const struct code secret = options_code(rules, AS_SECRET, "secret", request->secret);
    write_header(request);
    struct game game = {.rules = *rules};
    struct problem problem;
    for (int i = 0; i < request->guess_count; i++) {
        const struct code guess = options_code(rules, AS_GUESS, "guess", request->guesses[i]);
        if (!score_next(&game, secret, guess, &problem))
            fail("%s", problem.text);
    }
    game_free(&game);
}

void score_input(const struct score_request *request)
{
    struct input input;
    input_open(&input, NULL, &request->rules, &request->options);
    input.prompt = "Guess: ";
    input.help = "Type a guess, to see its score; or quit.\n";
    const struct rules *rules = input_rules(&input);

    /* A secret that breaks the rules is no error yet, since a game line may change them. */
    struct code secret;
    struct problem problem;
    bool legal = code_from_fields(rules, fields_of(rules, text_of(request->secret)), AS_SECRET,
                                  &secret, &problem);
    if (!legal && (request->header || input_is_terminal(&input)))
        fail("secret: %s", problem.text);
    write_header(request);

    /* A player inherits MM_HARD from its referee, and may still score all its candidates. */
    struct game game = {.rules = *rules};
    game.rules.hard &= request->options.given[RULE_HARD] || request->header;
    struct record record;
    while (input_record(&input, RECORD_CODE, &record)) {
        if (record.kind == RECORD_GAME)
            legal = code_from_fields(rules, fields_of(rules, text_of(request->secret)), AS_SECRET,
                                     &secret, &problem);
        if (!legal)
            break;
        if (record.kind == RECORD_GAME) {
            pass_game_line(&input, &record);
            game.rules = *rules;
            game.count = 0;
        } else if (!score_next(&game, secret, record.code, &problem)) {
            input_reject(&input, "%s", problem.text);
        }
    }
    game_free(&game);
    if (!legal && input.lines.number > 0 && record.has_keys)
        fail("line %ld: the secret breaks these rules: %s", input.lines.number, problem.text);
    if (!legal)
        fail("secret: %s", problem.text);
}

void score_pairs(const struct score_request *request)
{
    struct input input;
    input_open(&input, NULL, &request->rules, &request->options);
    input.prompt = "Secret and guess: ";
    input.help = "Type a secret and a guess, to see the score; or quit.\n";
    const struct rules *rules = input_rules(&input);
    write_header(request);

    struct record record;
    while (input_record(&input, RECORD_PAIR, &record)) {
        if (record.kind == RECORD_GAME) {
            pass_game_line(&input, &record);
        } else {
            record.turn.score = score_guess(rules, &record.code, &record.turn.guess);
            write_pair(stdout, rules, &record.code, &record.turn);
        }
    }
}
