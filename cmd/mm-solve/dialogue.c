/* The breaker's side of the dialogue. */
#include "modes.h"

#include <strings.h>

#include "cli/input.h"
#include "text/write.h"

enum { EXPECT_ANSWER = RECORD_SCORE | RECORD_TURN | RECORD_UNDO | RECORD_SECRET };

struct dialogue {
    struct solve_request *request;
    struct solver *solver;
    struct game game;
    struct code guess; /* on offer */
    bool stuck;        /* no code fits, so nothing is on offer */
    struct input input;
};

static void follow_game_line(struct dialogue *dialogue)
{
    struct rules *ours = &dialogue->game.rules;
    const struct rules *theirs = input_rules(&dialogue->input);
    if (rules_same_board(ours, theirs) && strcasecmp(ours->symbols, theirs->symbols) == 0) {
        ours->tries = theirs->tries;
        return;
    }
    const bool plain = rules_have_default_symbols(theirs);
    input_reject(&dialogue->input,
                 "the maker plays by other rules, and a guess is already out; start mm-solve with "
                 "-p %d %s %s%s",
                 theirs->pegs, plain ? "-c" : "--symbols",
                 rule_text(theirs, plain ? RULE_COLORS : RULE_SYMBOLS).text,
                 theirs->unique ? " -u" : "");
    parser_set_rules(&dialogue->input.parser, *ours);
}

/* False if the record changed nothing, so that another must be read. */
static bool apply(struct dialogue *dialogue, const struct record *record)
{
    struct game *game = &dialogue->game;
    if (record->kind == RECORD_GAME) {
        follow_game_line(dialogue);
    } else if (record->kind == RECORD_UNDO && game->count == 0) {
        input_reject(&dialogue->input, "there is no turn to undo; write a score");
    } else if (record->kind == RECORD_UNDO) {
        game->count--;
        return true;
    } else if (dialogue->stuck) {
        input_reject(&dialogue->input, "no code fits; type undo to take back the last turn");
    } else {
        const struct code guess =
            record->kind == RECORD_TURN ? record->turn.guess : dialogue->guess;
        if (!game_add(game, (struct turn){guess, record->turn.score}))
            fail_memory();
        return true;
    }
    return false;
}

/* False if the maker has ended the game. */
static bool take_answer(struct dialogue *dialogue)
{
    /* A maker with fewer tries than ours leaves without reading this guess, but says so first. */
    const bool heard = output_try_flush();
    if (!heard && input_is_terminal(&dialogue->input))
        exit_by_sigpipe();

    struct record record;
    bool more;
    dialogue->input.prompt = dialogue->stuck ? "undo, or Ctrl-D to stop: " : "Black and white: ";
    do {
        more = input_record(&dialogue->input, EXPECT_ANSWER, &record);
        if (more && record.kind == RECORD_SECRET)
            return false;
    } while (more && !apply(dialogue, &record));
    if (!heard && !game_over(&dialogue->game))
        exit_by_sigpipe();
    return more;
}

/* The maker still owes a secret line, or else waits for the end of our guesses. */
static void wait_for_secret(struct dialogue *dialogue)
{
    if (input_is_terminal(&dialogue->input)) {
        report("out of tries; -t gives more");
        return;
    }
    struct record record;
    output_disconnect();
    while (input_record(&dialogue->input, EXPECT_ANSWER, &record) && record.kind != RECORD_SECRET)
        continue;
}

static enum status play_dialogue(struct dialogue *dialogue)
{
    struct game *game = &dialogue->game;
    do {
        const struct position position = game_position(game);
        const enum outcome outcome =
            game_over(game) ? solver_rank(dialogue->solver, position, NULL)
                            : solver_guess(dialogue->solver, position, &dialogue->guess);
        dialogue->stuck = !request_outcome(dialogue->request, outcome);
        if (dialogue->stuck)
            explain_contradiction(position, false);

        if (dialogue->stuck && input_is_terminal(&dialogue->input))
            continue;
        if (game_won(game))
            return dialogue->stuck ? STATUS_NO : STATUS_DONE;
        if (game_over(game))
            wait_for_secret(dialogue);
        if (game_over(game) || dialogue->stuck)
            return STATUS_NO;
        write_code(stdout, &game->rules, dialogue->guess);
    } while (take_answer(dialogue));
    return STATUS_NO;
}

int run_dialogue(struct solve_request *request)
{
    const struct rules *rules = &request->rules;
    struct dialogue dialogue = {
        .request = request, .solver = request_solver(request, rules), .game.rules = *rules};
    input_open(&dialogue.input, NULL, rules, &request->options);
    if (input_is_terminal(&dialogue.input))
        fprintf(stderr,
                "Think of a code: %d peg%s from %s. Answer each guess with two numbers: the\n"
                "pegs right in colour and place, then in colour only. undo takes a turn back.\n",
                rules->pegs, plural(rules->pegs), rules->symbols);

    const enum status status = play_dialogue(&dialogue);
    game_free(&dialogue.game);
    solver_free(dialogue.solver);
    return output_finish_game(status);
}
