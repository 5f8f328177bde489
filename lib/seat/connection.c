#include "seat/connection.h"

#include <stdlib.h>
#include <unistd.h>

#include "sys/clock.h"
#include "sys/read.h"
#include "text/write.h"

struct connection *connection_open(const struct seat *seat, const struct rules *rules,
                                   struct problem *problem)
{
    struct connection *connection = calloc(1, sizeof *connection);
    if (!connection) {
        refuse(problem, "out of memory");
        return NULL;
    }
    connection->timeout_ms = seat->timeout_ms;
    connection->deadline_ms = NO_DEADLINE;
    connection->rules = *rules;
    parser_start(&connection->parser, rules, NULL);

    if (seat->kind == SEAT_DESCRIPTORS) {
        connection->child = (struct child){.from = seat->from, .to = seat->to, .errors = -1};
    } else if (!program_start(&connection->child, &seat->program, rules, problem)) {
        free(connection);
        return NULL;
    }
    return connection;
}

static void disconnect(struct connection *connection)
{
    child_end(&connection->child);
    pipe_close(&connection->child.to);
    pipe_close(&connection->child.from);
}

void connection_close(struct connection *connection)
{
    if (connection)
        disconnect(connection);
    free(connection);
}

/* A whole game is under 20 KB, even with the longest names, so a pipe takes it even if nobody
 * reads. */
static void send_line(struct connection *connection, const char *keyword, struct formatted words)
{
    char line[sizeof "secret \n" + sizeof words.text];
    const int length = snprintf(line, sizeof line, "%s%s\n", keyword, words.text);
    if (connection->child.to >= 0)
        pipe_write(connection->child.to, line, (size_t)length);
}

/* The other end may have sent a game line with other symbols for the same board. */
static const struct rules *peer_rules(const struct connection *connection)
{
    const struct rules *theirs = &connection->parser.header.rules;
    return rules_same_board(theirs, &connection->rules) ? theirs : &connection->rules;
}

void connection_send_code(struct connection *connection, struct code code)
{
    send_line(connection, "", format_code(peer_rules(connection), code));
}

void connection_send_turn(struct connection *connection, struct turn turn)
{
    send_line(connection, "", format_turn(peer_rules(connection), turn));
}

void connection_send_secret(struct connection *connection, struct code secret)
{
    send_line(connection, "secret ", format_code(peer_rules(connection), secret));
}

void connection_send_eof(struct connection *connection)
{
    pipe_close(&connection->child.to);
}

void connection_set_timeout(struct connection *connection, int64_t time_ms)
{
    connection->asked_ms = clock_ms();
    connection->deadline_ms = time_ms > 0 ? connection->asked_ms + time_ms : NO_DEADLINE;
}

enum receive_status connection_receive(struct connection *connection, unsigned expected,
                                       struct record *record, struct problem *problem)
{
    const bool time_is_up = clock_ms() >= connection->deadline_ms;
    const uint64_t fed_before = connection->lines.bytes_fed;
    for (;;) {
        /* Read only once, so that a flood of game lines cannot hold the caller. */
        const int fd = connection->lines.bytes_fed == fed_before ? connection->child.from : -1;
        switch (
            read_record(fd, &connection->lines, &connection->parser, expected, record, problem)) {
        case LINE_INCOMPLETE:
            return time_is_up ? RECEIVED_TIMEOUT : RECEIVED_NOTHING;
        case LINE_END:
        case LINE_UNREADABLE:
            return RECEIVED_EOF;
        case LINE_BAD:
            return RECEIVED_BAD_LINE;
        case LINE_READY:
            break;
        }
        if (record->kind == RECORD_GAME) {
            if (rules_same_board(&connection->parser.header.rules, &connection->rules))
                continue;
            refuse(problem, "%s is not the board in play", quote(record->line).text);
            return RECEIVED_BAD_LINE;
        }
        if (connection->moves_to_skip == 0 || record->kind == RECORD_SECRET)
            return RECEIVED_RECORD;
        connection->moves_to_skip--;
    }
}

bool connection_has_partial_line(const struct connection *connection)
{
    return connection->lines.end > connection->lines.start;
}

/* Its pipe stays open, so that a last message does not kill it with SIGPIPE. */
static void discard_output(struct connection *connection)
{
    char bytes[MAX_LINE];
    const ssize_t length = read(connection->child.from, bytes, sizeof bytes);
    if (length > 0)
        connection->discarded_bytes += (size_t)length;
    else
        pipe_close(&connection->child.from);
}

bool connection_try_finish(struct connection *connection)
{
    if (!child_has_exited(&connection->child) && clock_ms() < connection->deadline_ms) {
        if (can_read(connection->child.from))
            discard_output(connection);
        if (connection->discarded_bytes < MAX_LINE)
            return false;
    }
    disconnect(connection);
    return true;
}

void connection_watch_move(const struct connection *connection, struct poll_set *set)
{
    poll_set_add(set, connection->child.from, POLLIN);
    poll_set_deadline(set, connection->deadline_ms);
}

void connection_watch_exit(const struct connection *connection, struct poll_set *set)
{
    if (connection->child.pid == 0)
        return;
    connection_watch_move(connection, set);
    child_watch_exit(&connection->child, set);
}
