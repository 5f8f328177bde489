/* The breaker's side of the dialogue. */
#include "modes.h"

#include <strings.h>

#include "cli/input.h"
#include "text/write.h"

enum { EXPECT_ANSWER = RECORD_SCORE | RECORD_TURN | RECORD_UNDO | RECORD_SECRET };

/* How a person is asked for a score. */
struct score_wording {
    const char *prompt, *answer;
};

static const struct score_wording *score_wording(const struct rules *rules)
{
    static const struct score_wording wordings[SCORING_COUNT] = {
        [SCORING_PEGS] = {"Black and white: ",
                          "two numbers: the\npegs right in colour and place, then in colour only"},
        [SCORING_BLACKS] = {"Blacks: ", "one number: the\npegs right in colour and place"},
        [SCORING_MARKS] = {"Marks: ", "a mark for each\npeg: G right, Y elsewhere, . neither"},
        [SCORING_TOTAL] = {"Total: ", "one number: the\npegs of the right colour; or win"},
    };
    return &wordings[rules->scoring];
}

struct dialogue {
    struct solve_request *request;
    bool again;
    struct solver *solver;
    struct game game;
    struct code guess; /* on offer */
    bool stuck;        /* no code fits, so nothing is on offer */
    bool just_won;     /* the last line won the game before this one */
    struct input input;
};

/* What a line from the maker does to the game. */
enum reply { REPLY_NOTHING, REPLY_MOVE, REPLY_GAME_ENDS, REPLY_INPUT_ENDS };

/* Codes are read in any case, so the case of the symbols does not matter. */
static bool same_but_tries(const struct rules *a, const struct rules *b)
{
    bool same = rules_same_board(a, b) && a->named == b->named;
    for (int color = 0; same && color < a->colors; color++)
        same = strcasecmp(format_color(a, color).text, format_color(b, color).text) == 0;
    return same;
}

/* The options that would make mm-solve play by the maker's rules. */
static struct problem options_for(const struct rules *rules)
{
    const bool plain = rules_have_default_symbols(rules);
    struct problem text = message("-p %d %s %s%s", rules->pegs, plain ? "-c" : "--symbols",
                                  rule_text(rules, plain ? RULE_COLORS : RULE_SYMBOLS).text,
                                  rules->unique ? " -u" : "");
    if (rules->scoring != SCORING_PEGS)
        text = message("%s --scoring %s", text.text, rule_text(rules, RULE_SCORING).text);
    if (rules->secrets.count > 0)
        text = message("%s --codes FILE%s", text.text,
                       rules->guesses.count > 0 ? " --guesses FILE" : "");
    return text;
}

static enum reply follow_game_line(struct dialogue *dialogue)
{
    struct rules *ours = &dialogue->game.rules;
    struct input *input = &dialogue->input;
    if (dialogue->game.count > 0 && dialogue->again)
        return REPLY_GAME_ENDS;
    if (!same_but_tries(ours, input_rules(input))) {
        input_reject(input,
                     "the maker plays by other rules, and a guess is already out; start mm-solve "
                     "with %s",
                     options_for(input_rules(input)).text);
        parser_set_rules(&input->parser, *ours);
        return REPLY_NOTHING;
    }
    if (dialogue->game.count > 0)
        input_report(input, input->lines.number,
                     "warning: the old game goes on; only with --again does a game line start "
                     "a new one");
    ours->tries = input_rules(input)->tries;
    return REPLY_NOTHING;
}

static enum reply apply(struct dialogue *dialogue, const struct record *record)
{
    struct game *game = &dialogue->game;
    const bool just_won = dialogue->just_won;
    dialogue->just_won = false;
    if (record->kind == RECORD_GAME)
        return follow_game_line(dialogue);
    if (record->kind == RECORD_SECRET)
        return just_won ? REPLY_NOTHING : REPLY_GAME_ENDS;

    if (record->kind == RECORD_UNDO && game->count == 0) {
        input_reject(&dialogue->input, "there is no turn to undo; write a score");
    } else if (record->kind == RECORD_UNDO) {
        game->count--;
        return REPLY_MOVE;
    } else if (dialogue->stuck) {
        input_reject(&dialogue->input, "no code fits; type undo to take back the last turn");
    } else if (dialogue->again && game_over(game)) {
        input_reject(&dialogue->input,
                     "the tries are used up; end the game with a secret or game line, or give "
                     "more with -t");
    } else {
        const struct code guess =
            record->kind == RECORD_TURN ? record->turn.guess : dialogue->guess;
        if (!game_add(game, (struct turn){guess, record->turn.score}))
            fail_memory();
        return REPLY_MOVE;
    }
    return REPLY_NOTHING;
}

static enum reply read_reply(struct dialogue *dialogue)
{
    struct record record;
    dialogue->input.prompt = dialogue->stuck ? "undo, or Ctrl-D to stop: "
                                             : score_wording(&dialogue->game.rules)->prompt;
    return input_record(&dialogue->input, EXPECT_ANSWER, &record) ? apply(dialogue, &record)
                                                                  : REPLY_INPUT_ENDS;
}

static enum reply take_reply(struct dialogue *dialogue)
{
    const struct lines *lines = &dialogue->input.lines;
    bool heard = true;
    enum reply reply;
    do {
        /* Under --again, a write is saved when the answer has come already. */
        if (heard && !(dialogue->again && lines->start < lines->end))
            heard = output_try_flush();
        if (!heard && input_is_terminal(&dialogue->input))
            exit_by_sigpipe();
        reply = read_reply(dialogue);
    } while (reply == REPLY_NOTHING);

    /* A maker that has finished leaves without reading the last guess, but says so first. */
    const bool finished = reply == REPLY_GAME_ENDS || game_over(&dialogue->game) ||
                          (dialogue->again && reply == REPLY_INPUT_ENDS);
    if (!heard && !finished)
        exit_by_sigpipe();
    return reply;
}

/* The maker still owes a secret line, or else waits for the end of our guesses. */
static void wait_for_secret(struct dialogue *dialogue)
{
    struct record record;
    output_disconnect();
    while (input_record(&dialogue->input, EXPECT_ANSWER, &record) && record.kind != RECORD_SECRET)
        continue;
}

enum game_end { END_WON, END_LOST, END_NOTHING_FITS, END_OF_INPUT };

/* Finds the next guess, or after the last turn only whether a code fits. */
static void think(struct dialogue *dialogue)
{
    const struct position position = game_position(&dialogue->game);
    dialogue->stuck =
        game_over(&dialogue->game)
            ? !request_outcome(dialogue->request, solver_rank(dialogue->solver, position, NULL))
            : !request_guess(dialogue->request, dialogue->solver, position, &dialogue->guess);
    if (dialogue->stuck)
        explain_contradiction(position, false);
}

static enum game_end play_game(struct dialogue *dialogue)
{
    struct game *game = &dialogue->game;
    const bool typed = input_is_terminal(&dialogue->input);
    enum reply reply;
    do {
        think(dialogue);
        if (dialogue->stuck && typed)
            continue;
        if (game_won(game))
            return dialogue->stuck ? END_NOTHING_FITS : END_WON;
        if (game_over(game) && typed)
            report("out of tries; -t gives more");
        else if (game_over(game) && !dialogue->again)
            wait_for_secret(dialogue);
        if (dialogue->stuck)
            return END_NOTHING_FITS;
        if (!game_over(game))
            write_code(stdout, &game->rules, dialogue->guess);
        else if (typed || !dialogue->again)
            return END_LOST;
    } while ((reply = take_reply(dialogue)) == REPLY_MOVE);
    return reply == REPLY_GAME_ENDS ? END_LOST : END_OF_INPUT;
}

/* The solver is kept from game to game, with all that it has worked out. */
static void start_game(struct dialogue *dialogue)
{
    const struct rules *rules = input_rules(&dialogue->input);
    if (!dialogue->solver || !rules_same_board(rules, &dialogue->game.rules) ||
        !rules_same_symbols(rules, &dialogue->game.rules)) {
        solver_free(dialogue->solver);
        dialogue->solver = request_solver(dialogue->request, rules);
        request_check_book(dialogue->request, (struct position){.rules = rules});
    }
    dialogue->game.rules = *rules;
    dialogue->game.count = 0;
}

static void introduce(const struct rules *rules)
{
    if (rules->secrets.count > 0)
        fputs("Think of a code from the list.", stderr);
    else
        fprintf(stderr, "Think of a code: %d peg%s from %s.", rules->pegs, plural(rules->pegs),
                format_colors(rules).text);
    fprintf(stderr, " Answer each guess with %s. undo takes a turn back.\n",
            score_wording(rules)->answer);
}

int run_dialogue(struct solve_request *request)
{
    struct dialogue dialogue = {.request = request, .again = request->mode == MODE_AGAIN};
    input_open(&dialogue.input, NULL, &request->rules, &request->options);
    start_game(&dialogue);
    if (input_is_terminal(&dialogue.input))
        introduce(&request->rules);

    enum game_end end = play_game(&dialogue);
    while (dialogue.again && (end == END_WON || end == END_LOST)) {
        dialogue.just_won = end == END_WON;
        start_game(&dialogue);
        end = play_game(&dialogue);
    }
    game_free(&dialogue.game);
    solver_free(dialogue.solver);
    const bool done = end == (dialogue.again ? END_OF_INPUT : END_WON);
    return output_finish_game(done ? STATUS_DONE : STATUS_NO);
}
