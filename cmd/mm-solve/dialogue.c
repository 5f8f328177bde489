/* The breaker's side of the dialogue. */
#include "request.h"

#include "base/unicode.h"
#include "cli/advice.h"
#include "game/builtin_words.h"
#include "text/write.h"

enum { EXPECT_ANSWER = RECORD_SCORE | RECORD_TURN | RECORD_UNDO | RECORD_SECRET };

struct dialogue {
    struct solve_request *request;
    bool again;
    struct game game;
    struct code guess; /* on offer */
    bool stuck;        /* no code fits, so nothing is on offer */
    bool just_won;     /* the last line won the game before this one */
    struct input input;

    /* For a person at a terminal. */
    bool typed;
    bool own_guess; /* the person has replaced the one on offer */
    struct advisor advisor;
    struct string prompt;
    char help[2 * STRING_SIZE];
};

/* What a line from the maker does to the game. */
enum reply { REPLY_NOTHING, REPLY_MOVE, REPLY_GAME_ENDS, REPLY_INPUT_ENDS };

/* The options that would make mm-solve play by the maker's rules. */
static struct string options_for(const struct rules *rules)
{
    const bool plain = rules_have_default_symbols(rules);
    struct string text = string_format("-p %d %s %s%s", rules->pegs, plain ? "-c" : "--symbols",
                                       rule_text(rules, plain ? RULE_COLORS : RULE_SYMBOLS).text,
                                       rules->unique ? " -u" : "");
    if (!scores_count_whites(rules))
        string_append(&text, " --scoring %s", scoring_of(rules)->name);
    if (builtin_words_of(rules))
        string_append(&text, " --rules %s", rules->unique ? "jotto" : "words");
    else if (rules_have_list(rules))
        string_append(&text, " --codes FILE%s", rules->guesses.count > 0 ? " --guesses FILE" : "");
    return text;
}

static enum reply follow_game_line(struct dialogue *dialogue)
{
    struct rules *ours = &dialogue->game.rules;
    struct input *input = &dialogue->input;
    if (dialogue->game.count > 0 && dialogue->again)
        return REPLY_GAME_ENDS;
    if (dialogue->game.count > 0) {
        input_reject(input, "a game line follows a score; only --again plays more than one game");
    } else if (!rules_same_board(ours, input_rules(input)) ||
               !same_symbols_in_any_case(ours, input_rules(input))) {
        input_reject(input,
                     "the maker plays by other rules, and a guess is already out; start mm-solve "
                     "with %s",
                     options_for(input_rules(input)).text);
    } else {
        ours->tries = input_rules(input)->tries;
        ours->hard = input_rules(input)->hard; /* which allows any first guess */
        return REPLY_NOTHING;
    }
    parser_set_rules(&input->parser, *ours);
    return REPLY_NOTHING;
}

static bool any_fits(struct dialogue *dialogue)
{
    return request_outcome(dialogue->request, solver_rank(dialogue->request->solver,
                                                          game_position(&dialogue->game), NULL));
}

static enum reply add_turn(struct dialogue *dialogue, struct turn turn)
{
    check_memory(game_add(&dialogue->game, turn));
    if (!dialogue->input.keep_going || dialogue->typed || any_fits(dialogue))
        return REPLY_MOVE;
    const struct string cause = unlisted_cause(game_position(&dialogue->game));
    dialogue->game.count--;
    input_reject(&dialogue->input, "%s",
                 cause.text[0] ? cause.text
                               : "no code would fit; correct this score, or undo an earlier one");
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
        dialogue->advisor.told = notes_blank(&game->rules);
        return REPLY_MOVE;
    } else if (dialogue->stuck) {
        input_reject(&dialogue->input, "no code fits; type undo, or the number of a turn");
    } else if (dialogue->again && game_over(game)) {
        input_reject(&dialogue->input,
                     "the tries are used up; end the game with a secret or game line, or give "
                     "more with -t");
    } else {
        const bool whole = record->kind == RECORD_TURN;
        return add_turn(dialogue, (struct turn){whole ? record->turn.guess : dialogue->guess,
                                                record->turn.score});
    }
    return REPLY_NOTHING;
}

/* The line is the number of a turn, and then perhaps its new score, or a whole turn. */
static enum reply retype_turn(struct dialogue *dialogue, struct text line)
{
    struct game *game = &dialogue->game;
    struct input *input = &dialogue->input;
    const struct text digits = text_leading(line = text_trim(line), ascii_is_digit);
    uint64_t number;
    if (!text_to_number(digits, 1, game->count, &number)) {
        input_reject(input, "give the number of a turn; %zu ha%s been played", game->count,
                     game->count == 1 ? "s" : "ve");
        return REPLY_NOTHING;
    }
    struct turn *turn = &game->turns[number - 1];
    line = text_after(line, digits.length);
    line = text_after(line, line.length > 0 && strchr(":.)", line.bytes[0]));
    const bool asks = line.length == 0;
    if (asks)
        fprintf(stderr, "Turn %d was %s\n", (int)number, format_turn(&game->rules, *turn).text);
    input->prompt = "Its score, or the guess and its score: ";
    struct record record;
    while (!input_parse(input, line, RECORD_SCORE | RECORD_TURN, &record)) {
        if (!asks)
            return REPLY_NOTHING;
        const enum command command = input_command(input, EXPECT_ANSWER, &line);
        if (command != COMMAND_NONE || line.length == 0)
            return command == COMMAND_QUIT ? REPLY_INPUT_ENDS : REPLY_NOTHING;
    }
    if (record.kind == RECORD_GAME)
        return follow_game_line(dialogue);
    *turn = (struct turn){record.kind == RECORD_TURN ? record.turn.guess : turn->guess,
                          record.turn.score};
    if (score_wins(&game->rules, turn->score))
        game->count = (size_t)number;
    dialogue->advisor.told = notes_blank(&game->rules);
    return REPLY_MOVE;
}

static bool is_mark(char character)
{
    return character && strchr("GYXBgyxb012", character);
}

/* A guess with no score replaces the guess on offer, unless it may be a score, even a wrong one. */
static bool take_own_guess(struct dialogue *dialogue, struct text line)
{
    const struct rules *rules = &dialogue->game.rules;
    struct problem problem;
    struct code guess;
    if (fields_are_score(rules, fields_of(rules, line)) ||
        (scores_are_marks(rules) && text_leading(line, is_mark).length == (size_t)rules->pegs) ||
        !code_from_text(rules, line, &guess, &problem))
        return false;
    if (code_check_hard(game_position(&dialogue->game), guess, &problem)) {
        dialogue->guess = guess;
        dialogue->own_guess = true;
        fprintf(stderr, "You play %s instead.\n", format_code(rules, guess).text);
    } else {
        input_reject(&dialogue->input, "%s", problem.text);
    }
    return true;
}

static enum reply read_typed_reply(struct dialogue *dialogue)
{
    const struct game *game = &dialogue->game;
    dialogue->prompt = dialogue->stuck ? string_format("Number of the turn to retype, or undo: ")
                                       : string_format("%s (try %zu of %d): ",
                                                       scores_count_whites(&game->rules)
                                                           ? "black and white"
                                                           : scoring_of(&game->rules)->name,
                                                       game->count + 1, game->rules.tries);
    capitalize(dialogue->prompt.text);
    dialogue->input.prompt = dialogue->prompt.text;

    struct text line;
    struct record record = {.kind = RECORD_UNDO};
    const enum command command = input_command(&dialogue->input, EXPECT_ANSWER, &line);
    if (command == COMMAND_QUIT)
        return REPLY_INPUT_ENDS;
    if (command == COMMAND_UNDO)
        return dialogue->own_guess ? REPLY_MOVE : apply(dialogue, &record);
    if (command == COMMAND_FIX || (command == COMMAND_NONE && dialogue->stuck &&
                                   text_leading(text_trim(line), ascii_is_digit).length > 0))
        return retype_turn(dialogue, line);
    if (command != COMMAND_NONE)
        advise(&dialogue->advisor, command, game_position(game));
    else if ((dialogue->stuck || !take_own_guess(dialogue, line)) &&
             input_parse(&dialogue->input, line, EXPECT_ANSWER, &record))
        return apply(dialogue, &record);
    return REPLY_NOTHING;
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
        if (!heard && dialogue->typed)
            exit_by_sigpipe();
        struct record record;
        if (dialogue->typed)
            reply = read_typed_reply(dialogue);
        else if (input_record(&dialogue->input, EXPECT_ANSWER, &record))
            reply = apply(dialogue, &record);
        else
            reply = REPLY_INPUT_ENDS;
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

/* What a person hears before the next guess, or in place of one. */
static void comment(struct dialogue *dialogue)
{
    const struct game *game = &dialogue->game;
    const struct position position = game_position(game);
    const struct rules secrets =
        rules_allow_unlisted(&game->rules) ? rules_of_guesses(&game->rules) : game->rules;
    if (game->count > 0)
        advise_on_turn(&dialogue->advisor, position);
    if (game_won(game))
        fprintf(stderr, "Solved in %zu.\n", game->count);
    else if (game_over(game))
        report("out of tries; -t gives more");
    else if (game->count + 1 == (size_t)game->rules.tries)
        fputs("This is the last try.\n", stderr);
    else if (!position_fits((struct position){&secrets, game->turns, game->count}, dialogue->guess))
        fputs("The next guess cannot win; it is played only to learn more.\n", stderr);
    if (!game_over(game) || dialogue->again)
        fputc('\n', stderr);
}

/* Finds the next guess, or after the last turn only whether a code fits. */
static void think(struct dialogue *dialogue)
{
    const struct position position = game_position(&dialogue->game);
    dialogue->own_guess = false;
    dialogue->stuck = game_over(&dialogue->game)
                          ? !any_fits(dialogue)
                          : !request_guess(dialogue->request, position, &dialogue->guess);
    if (dialogue->stuck)
        explain_contradiction(dialogue->request, position, dialogue->typed);
    else if (dialogue->typed)
        comment(dialogue);
}

static enum game_end play_game(struct dialogue *dialogue)
{
    struct game *game = &dialogue->game;
    const bool typed = dialogue->typed;
    enum reply reply;
    do {
        think(dialogue);
        if (dialogue->stuck && typed)
            continue;
        if (game_won(game))
            return dialogue->stuck ? END_NOTHING_FITS : END_WON;
        if (game_over(game) && !typed && !dialogue->again)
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

static void start_game(struct dialogue *dialogue)
{
    const struct rules *rules = input_rules(&dialogue->input);
    struct solver *solver = request_solver(dialogue->request, rules);
    dialogue->game.rules = *rules;
    dialogue->game.count = 0;
    if (!dialogue->typed)
        return;
    dialogue->advisor = advisor_start(solver, rules, false);
    dialogue->input.help = dialogue->help;
    snprintf(
        dialogue->help, sizeof dialogue->help,
        "%s\nIf you played another guess, type that first, alone or before its score.\n" ADVICE_HELP
        "  undo      take the last turn back\n"
        "  fix 2     retype turn 2\n"
        "  quit      stop\n",
        score_help(rules).text);
}

int run_dialogue(struct solve_request *request)
{
    struct dialogue dialogue = {.request = request, .again = request->mode == MODE_AGAIN};
    input_open(&dialogue.input, NULL, &request->rules, &request->options);
    dialogue.input.keep_going = request->keep_going;
    dialogue.typed = input_is_terminal(&dialogue.input);
    start_game(&dialogue);
    if (dialogue.typed)
        advise_on_rules(&request->rules,
                        "Score each of my guesses, or type a guess of your own, or help.\n\n");

    enum game_end end = play_game(&dialogue);
    while (dialogue.again && (end == END_WON || end == END_LOST)) {
        dialogue.just_won = end == END_WON;
        start_game(&dialogue);
        end = play_game(&dialogue);
    }
    game_free(&dialogue.game);
    const bool done = end == (dialogue.again ? END_OF_INPUT : END_WON);
    output_try_flush(); /* the maker need not stay to read the last guess */
    return output_finish(done ? STATUS_DONE : STATUS_NO);
}
