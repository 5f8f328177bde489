#include "seat/referee.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/array.h"
#include "sys/clock.h"
#include "text/read.h"
#include "text/write.h"

enum {
    REVEAL_MS = 5000, /* for a maker to show its secret */
    EXIT_MS = 200,    /* for a program to read the last lines and exit */
};

/* The referee's end of the dialogue with a seat that is on a pipe. */
struct connection {
    struct child child; /* with no pid, for SEAT_DESCRIPTORS */
    int64_t timeout_ms;
    size_t moves_to_skip;   /* such as those that repeat the turns of a resumed game */
    size_t discarded_bytes; /* written after the game */
    struct parser parser;
    struct lines lines;
};

static const char *const role_names[ROLE_COUNT] = {"maker", "breaker"};
static const char *const move_names[ROLE_COUNT] = {"answer", "guess"};

const char *const forfeit_names[] = {NULL, "late", "bad", "gone", "dropped"};

/* The other end may have sent a game line with other symbols for the same board. */
static const struct rules *rules_of(const struct referee *referee, enum role role)
{
    const struct rules *theirs = &referee->connections[role]->parser.header.rules;
    return rules_same_board(theirs, &referee->game.rules) ? theirs : &referee->game.rules;
}

/* A whole game is under 20 KB, even with the longest names, so a pipe takes it even if nobody
 * reads. If the other end has closed its input, the line is lost without an error. */
static void send_line(struct connection *connection, const char *keyword, struct formatted words)
{
    char line[sizeof "secret \n" + sizeof words.text];
    const int length = snprintf(line, sizeof line, "%s%s\n", keyword, words.text);
    if (connection->child.to >= 0)
        pipe_write(connection->child.to, line, (size_t)length);
}

/* 0 means no limit. */
static void allow_time(struct referee *referee, int64_t time_ms)
{
    referee->asked_ms = clock_ms();
    referee->deadline_ms = time_ms > 0 ? referee->asked_ms + time_ms : NO_DEADLINE;
}

static void begin_exit(struct referee *referee)
{
    struct connection *breaker = referee->connections[ROLE_BREAKER];
    if (breaker && referee->secret_known && !game_won(&referee->game))
        send_line(breaker, "secret ",
                  format_code(rules_of(referee, ROLE_BREAKER), referee->secret));
    for (enum role role = 0; role < ROLE_COUNT; role++)
        if (referee->connections[role])
            pipe_close(&referee->connections[role]->child.to);
    allow_time(referee, EXIT_MS);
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
    pipe_close(&maker->child.to);
    allow_time(referee, REVEAL_MS);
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
        allow_time(referee, breaker->timeout_ms);
}

void referee_guess(struct referee *referee, struct code guess)
{
    struct connection *maker = referee->connections[ROLE_MAKER];
    referee->guess = guess;
    referee->stage = STAGE_SCORE;
    if (maker) {
        send_line(maker, "", format_code(rules_of(referee, ROLE_MAKER), guess));
        allow_time(referee, maker->timeout_ms);
    }
}

/* referee_start() has made room for every turn. */
static void record_turn(struct referee *referee, struct turn turn)
{
    game_add(&referee->game, turn);
    if (referee->connections[ROLE_BREAKER])
        send_line(referee->connections[ROLE_BREAKER], "",
                  format_turn(rules_of(referee, ROLE_BREAKER), turn));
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

static bool connect_seat(struct referee *referee, enum role role, const struct seat *seat,
                         struct problem *problem)
{
    if (seat->kind != SEAT_PROGRAM && seat->kind != SEAT_DESCRIPTORS)
        return true;
    /* A maker needs no dictionary, since each guess is checked before it is sent. With one, it
     * might refuse a guess of a game that was saved on another machine. */
    struct rules rules = referee->game.rules;
    if (role == ROLE_MAKER && rules.guesses.unstated)
        rules.guesses = (struct code_list){0};
    struct connection *connection = calloc(1, sizeof *connection);
    if (!connection)
        return refuse(problem, "out of memory");
    connection->timeout_ms = seat->timeout_ms;
    parser_start(&connection->parser, &rules, NULL);
    if (seat->kind == SEAT_DESCRIPTORS) {
        connection->child = (struct child){.from = seat->from, .to = seat->to, .errors = -1};
    } else if (!program_start(&connection->child, &seat->program, &rules, problem)) {
        free(connection);
        return false;
    }
    referee->connections[role] = connection;
    return true;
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
    if (!connect_seat(referee, ROLE_MAKER, maker, problem) ||
        !connect_seat(referee, ROLE_BREAKER, breaker, problem)) {
        referee_end(referee);
        return false;
    }
    if (maker->kind == SEAT_SECRET)
        set_secret(referee, maker->secret);
    for (size_t i = 0; i < past.count; i++) {
        referee_guess(referee, past.turns[i].guess);
        record_turn(referee, past.turns[i]);
    }
    for (enum role role = 0; role < ROLE_COUNT; role++)
        if (referee->connections[role])
            referee->connections[role]->moves_to_skip = past.count;
    begin_turn(referee);
    return true;
}

static const char *timeout_advice(const struct connection *connection)
{
    if (connection->lines.end > connection->lines.start)
        return "; end each line with a newline, and flush it";
    return connection->lines.bytes_fed > 0
               ? ""
               : "; it wrote nothing at all, so flush stdout after each line";
}

/* The details of FORFEIT_GONE wait until it is known how the program ended. */
static void declare_forfeit(struct referee *referee, enum role role, enum forfeit forfeit,
                            const struct problem *problem)
{
    struct connection *connection = referee->connections[role];
    const size_t turn = referee->game.count + 1;
    referee->offender = role;
    referee->forfeit = forfeit;
    if (forfeit == FORFEIT_LATE)
        referee->details = string_format("the %s took over %g s for %s %zu%s", role_names[role],
                                         (double)connection->timeout_ms / 1000, move_names[role],
                                         turn, timeout_advice(connection));
    else if (forfeit == FORFEIT_BAD)
        referee->details = string_format("the %s wrote a bad line for %s %zu: %s", role_names[role],
                                         move_names[role], turn, problem->text);
    if (forfeit != FORFEIT_GONE)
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
        declare_forfeit(referee, ROLE_MAKER, FORFEIT_BAD, &problem);
    } else {
        referee_score(referee, record->turn.score);
    }
}

static enum role role_to_move(const struct referee *referee)
{
    return referee->stage == STAGE_GUESS ? ROLE_BREAKER : ROLE_MAKER;
}

/* The next record that is a move. It reads only once, so that a flood of game lines cannot hold the
 * caller. */
static enum line_status read_move(struct connection *connection, const struct rules *rules,
                                  unsigned expected, struct record *record, struct problem *problem)
{
    const uint64_t fed_before = connection->lines.bytes_fed;
    for (;;) {
        const int fd = connection->lines.bytes_fed == fed_before ? connection->child.from : -1;
        const enum line_status status =
            read_record(fd, &connection->lines, &connection->parser, expected, record, problem);
        if (status != LINE_READY || record->kind == RECORD_SECRET)
            return status;
        if (record->kind != RECORD_GAME) {
            if (connection->moves_to_skip == 0)
                return LINE_READY;
            connection->moves_to_skip--;
        } else if (!rules_same_board(&connection->parser.header.rules, rules)) {
            refuse(problem, "%s is not the board in play", quote(record->line).text);
            return LINE_BAD;
        }
    }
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
    const bool time_is_up = clock_ms() >= referee->deadline_ms; /* a move that has come counts */
    const enum line_status status =
        read_move(referee->connections[role], &referee->game.rules, expected, &record, &problem);
    if (status == LINE_INCOMPLETE && !time_is_up)
        return false;
    referee->waited_ms[role] += clock_ms() - referee->asked_ms;

    if (referee->stage == STAGE_REVEAL) {
        if (status == LINE_READY && record.kind == RECORD_SECRET)
            set_secret(referee, record.code);
        begin_exit(referee);
    } else if (status != LINE_READY) {
        declare_forfeit(referee, role,
                        status == LINE_INCOMPLETE ? FORFEIT_LATE
                        : status == LINE_BAD      ? FORFEIT_BAD
                                                  : FORFEIT_GONE,
                        &problem);
    } else if (role == ROLE_MAKER) {
        take_answer(referee, &record);
    } else if (code_check_hard(game_position(&referee->game), record.code, &problem)) {
        referee_guess(referee, record.code);
    } else {
        declare_forfeit(referee, role, FORFEIT_BAD, &problem);
    }
    return true;
}

static void disconnect(struct connection *connection)
{
    child_end(&connection->child);
    pipe_close(&connection->child.to);
    pipe_close(&connection->child.from);
}

/* True once the program has exited, or has been ended. Until then its pipe stays open, so that a
 * last message does not kill it with SIGPIPE. */
static bool try_to_disconnect(struct connection *connection, int64_t deadline_ms)
{
    if (!child_has_exited(&connection->child) && clock_ms() < deadline_ms) {
        char bytes[MAX_LINE];
        if (!is_ready(connection->child.from, POLLIN))
            return false;
        const ssize_t length = read(connection->child.from, bytes, sizeof bytes);
        if (length > 0)
            connection->discarded_bytes += (size_t)length;
        else
            pipe_close(&connection->child.from);
        if (connection->discarded_bytes < MAX_LINE)
            return false;
    }
    disconnect(connection);
    return true;
}

static bool finish_connections(struct referee *referee)
{
    bool all_finished = true;
    for (enum role role = 0; role < ROLE_COUNT; role++)
        if (referee->connections[role] &&
            !try_to_disconnect(referee->connections[role], referee->deadline_ms))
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

    if (referee->stage == STAGE_SCORE && referee->secret_known) {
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
        const bool exiting = referee->stage == STAGE_EXIT;
        if (exiting ? connection->child.pid == 0 : role != role_to_move(referee))
            continue;
        poll_set_add(set, connection->child.from, POLLIN);
        poll_set_deadline(set, referee->deadline_ms);
        if (exiting)
            child_watch_exit(&connection->child, set);
    }
}

void referee_end(struct referee *referee)
{
    for (enum role role = 0; role < ROLE_COUNT; role++) {
        if (referee->connections[role])
            disconnect(referee->connections[role]);
        free(referee->connections[role]);
        referee->connections[role] = NULL;
    }
    game_free(&referee->game);
    referee->stage = STAGE_OVER;
}
