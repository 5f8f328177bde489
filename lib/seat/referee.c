#include "seat/referee.h"

#include "base/array.h"
#include "sys/clock.h"
#include "text/write.h"

enum {
    REVEAL_MS = 5000, /* for a maker to show its secret */
    EXIT_MS = 200,    /* for a program to read the last lines and exit */
};

static const char *const role_names[ROLE_COUNT] = {"maker", "breaker"};
static const char *const move_names[ROLE_COUNT] = {"answer", "guess"};

const char *forfeit_name(enum forfeit forfeit)
{
    static const char *const names[] = {NULL, "late", "bad", "gone", "dropped"};
    return names[forfeit];
}

static void begin_exit(struct referee *referee)
{
    struct connection *breaker = referee->connections[ROLE_BREAKER];
    if (breaker && referee->secret_known && !game_won(&referee->game))
        connection_send_secret(breaker, referee->secret);
    for (enum role role = 0; role < ROLE_COUNT; role++) {
        if (!referee->connections[role])
            continue;
        connection_send_eof(referee->connections[role]);
        connection_set_timeout(referee->connections[role], EXIT_MS);
    }
    referee->stage = STAGE_EXIT;
}

static void end_play(struct referee *referee)
{
    struct connection *maker = referee->connections[ROLE_MAKER];
    const bool maker_failed = referee->forfeit != FORFEIT_NONE && referee->offender == ROLE_MAKER;
    if (!maker || maker_failed || referee->secret_known) {
        begin_exit(referee);
        return;
    }
    connection_send_eof(maker);
    connection_set_timeout(maker, REVEAL_MS);
    referee->stage = STAGE_REVEAL;
}

static void set_secret(struct referee *referee, struct code secret)
{
    referee->secret = secret;
    referee->secret_known = true;
}

static void begin_turn(struct referee *referee)
{
    const struct game *game = &referee->game;
    if (game_won(game))
        set_secret(referee, game->turns[game->count - 1].guess);
    struct connection *breaker = referee->connections[ROLE_BREAKER];
    referee->stage = STAGE_GUESS;
    if (game_over(game))
        end_play(referee);
    else if (breaker)
        connection_set_timeout(breaker, breaker->timeout_ms);
}

void referee_guess(struct referee *referee, struct code guess)
{
    struct connection *maker = referee->connections[ROLE_MAKER];
    referee->guess = guess;
    referee->stage = STAGE_SCORE;
    if (maker) {
        connection_send_code(maker, guess);
        connection_set_timeout(maker, maker->timeout_ms);
    }
}

/* referee_start() has made room for every turn. */
static void record_turn(struct referee *referee, struct turn turn)
{
    game_add(&referee->game, turn);
    if (referee->connections[ROLE_BREAKER])
        connection_send_turn(referee->connections[ROLE_BREAKER], turn);
}

void referee_score(struct referee *referee, struct score score)
{
    record_turn(referee, (struct turn){referee->guess, score});
    begin_turn(referee);
}

void referee_give_up(struct referee *referee)
{
    if (referee->stage == STAGE_SCORE && referee->connections[ROLE_MAKER])
        referee->connections[ROLE_MAKER]->moves_to_skip++;
    if (referee->stage == STAGE_GUESS || referee->stage == STAGE_SCORE)
        end_play(referee);
}

static void replay(struct referee *referee, struct position past)
{
    for (size_t i = 0; i < past.count; i++) {
        referee_guess(referee, past.turns[i].guess);
        record_turn(referee, past.turns[i]);
    }
    for (enum role role = 0; role < ROLE_COUNT; role++)
        if (referee->connections[role])
            referee->connections[role]->moves_to_skip = past.count;
}

bool referee_start(struct referee *referee, struct position past, const struct seat *maker,
                   const struct seat *breaker, struct problem *problem)
{
    *referee = (struct referee){.game.rules = *past.rules};
    struct game *game = &referee->game;
    game->turns = array_reserve(NULL, &game->capacity, past.count + (size_t)game->rules.tries,
                                sizeof *game->turns);
    if (!game->turns)
        return refuse(problem, "out of memory");

    const struct seat *const seats[ROLE_COUNT] = {maker, breaker};
    for (enum role role = 0; role < ROLE_COUNT; role++) {
        if (seats[role]->kind != SEAT_PROGRAM && seats[role]->kind != SEAT_DESCRIPTORS)
            continue;
        /* A maker needs no dictionary, since each guess is checked before it is sent. With one, it
         * might refuse a guess of a game that was saved on another machine. */
        struct rules rules = game->rules;
        if (role == ROLE_MAKER && rules.guesses.unstated)
            rules.guesses = (struct code_list){0};
        referee->connections[role] = connection_open(seats[role], &rules, problem);
        if (!referee->connections[role]) {
            referee_end(referee);
            return false;
        }
    }
    referee->scores_itself = maker->kind == SEAT_SECRET;
    if (referee->scores_itself)
        set_secret(referee, maker->secret);
    replay(referee, past);
    begin_turn(referee);
    return true;
}

static const char *timeout_advice(const struct connection *connection)
{
    if (connection_has_partial_line(connection))
        return "; end each line with a newline, and flush it";
    return connection->lines.bytes_fed > 0
               ? ""
               : "; it wrote nothing at all, so flush stdout after each line";
}

/* The details of FORFEIT_GONE wait until it is known how the program ended. */
static void declare_forfeit(struct referee *referee, enum role role, enum receive_status status,
                            const struct problem *problem)
{
    struct connection *connection = referee->connections[role];
    const size_t turn = referee->game.count + 1;
    referee->offender = role;
    if (status == RECEIVED_EOF) {
        referee->forfeit = FORFEIT_GONE;
    } else if (status == RECEIVED_TIMEOUT) {
        referee->forfeit = FORFEIT_LATE;
        referee->details = string_format("the %s took over %g s for %s %zu%s", role_names[role],
                                         (double)connection->timeout_ms / 1000, move_names[role],
                                         turn, timeout_advice(connection));
    } else {
        referee->forfeit = FORFEIT_BAD;
        referee->details = string_format("the %s wrote a bad line for %s %zu: %s", role_names[role],
                                         move_names[role], turn, problem->text);
    }
    if (referee->forfeit != FORFEIT_GONE)
        child_end(&connection->child);
    end_play(referee);
}

static void take_answer(struct referee *referee, const struct record *record)
{
    if (record->kind == RECORD_SECRET) { /* the maker allows fewer tries than we do */
        set_secret(referee, record->code);
        end_play(referee);
    } else if (record->kind == RECORD_TURN && !code_equal(record->turn.guess, referee->guess)) {
        struct problem problem;
        refuse(&problem, "%s does not answer %s", quote(record->line).text,
               format_code(&referee->game.rules, referee->guess).text);
        declare_forfeit(referee, ROLE_MAKER, RECEIVED_BAD_LINE, &problem);
    } else {
        referee_score(referee, record->turn.score);
    }
}

static enum role role_to_move(const struct referee *referee)
{
    return referee->stage == STAGE_GUESS ? ROLE_BREAKER : ROLE_MAKER;
}

/* Takes the guess, answer or secret that the stage calls for. False if it has not come yet. */
static bool receive_move(struct referee *referee)
{
    const enum role role = role_to_move(referee);
    if (!referee->connections[role])
        return false;
    const unsigned expected =
        role == ROLE_BREAKER ? RECORD_CODE : RECORD_TURN | RECORD_SCORE | RECORD_SECRET;
    struct record record;
    struct problem problem;
    const enum receive_status status =
        connection_receive(referee->connections[role], expected, &record, &problem);
    if (status == RECEIVED_NOTHING)
        return false;
    referee->waited_ms[role] += clock_ms() - referee->connections[role]->asked_ms;

    if (referee->stage == STAGE_REVEAL) {
        if (status == RECEIVED_RECORD && record.kind == RECORD_SECRET)
            set_secret(referee, record.code);
        begin_exit(referee);
    } else if (status != RECEIVED_RECORD) {
        declare_forfeit(referee, role, status, &problem);
    } else if (role == ROLE_MAKER) {
        take_answer(referee, &record);
    } else if (code_check_hard(game_position(&referee->game), record.code, &problem)) {
        referee_guess(referee, record.code);
    } else {
        declare_forfeit(referee, role, RECEIVED_BAD_LINE, &problem);
    }
    return true;
}

static bool finish_connections(struct referee *referee)
{
    bool all_finished = true;
    for (enum role role = 0; role < ROLE_COUNT; role++)
        if (referee->connections[role] && !connection_try_finish(referee->connections[role]))
            all_finished = false;
    if (!all_finished)
        return false;

    const enum role role = referee->offender;
    const struct connection *offender = referee->connections[role];
    if (offender && referee->forfeit != FORFEIT_NONE)
        referee->last_error = program_last_error(&offender->child);
    if (offender && referee->forfeit == FORFEIT_GONE)
        referee->details = string_format("the %s %s before %s %zu", role_names[role],
                                         program_exit_text(&offender->child).text, move_names[role],
                                         referee->game.count + 1);
    referee->stage = STAGE_OVER;
    return true;
}

bool referee_step(struct referee *referee)
{
    for (enum role role = 0; role < ROLE_COUNT; role++)
        if (referee->connections[role])
            child_read_errors(&referee->connections[role]->child);

    if (referee->stage == STAGE_SCORE && referee->scores_itself) {
        referee_score(referee,
                      score_guess(&referee->game.rules, &referee->secret, &referee->guess));
        return true;
    }
    if (referee->stage == STAGE_EXIT)
        return finish_connections(referee);
    return referee->stage != STAGE_OVER && receive_move(referee);
}

void referee_watch(const struct referee *referee, struct poll_set *set)
{
    for (enum role role = 0; role < ROLE_COUNT; role++) {
        const struct connection *connection = referee->connections[role];
        if (!connection || referee->stage == STAGE_OVER)
            continue;
        poll_set_add(set, connection->child.errors, POLLIN);
        if (referee->stage == STAGE_EXIT)
            connection_watch_exit(connection, set);
        else if (role == role_to_move(referee))
            connection_watch_move(connection, set);
    }
}

void referee_end(struct referee *referee)
{
    for (enum role role = 0; role < ROLE_COUNT; role++) {
        connection_close(referee->connections[role]);
        referee->connections[role] = NULL;
    }
    game_free(&referee->game);
    referee->stage = STAGE_OVER;
}
