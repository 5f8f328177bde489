/* Who sits at a game, and the referee's end of the dialogue with a seat that is on a pipe. */
#ifndef SEAT_CONNECTION_H
#define SEAT_CONNECTION_H

#include "seat/program.h"
#include "text/parser.h"

enum seat_kind {
    SEAT_PERSON,      /* a person: the caller hands each move to the referee */
    SEAT_SECRET,      /* a maker whose secret is known, so that the referee scores */
    SEAT_PROGRAM,     /* started for this game, and ended with it */
    SEAT_DESCRIPTORS, /* whoever is at the other end of two descriptors */
};

struct seat {
    enum seat_kind kind;
    struct code secret;     /* SEAT_SECRET */
    struct program program; /* SEAT_PROGRAM */
    int from, to;           /* SEAT_DESCRIPTORS; closed when the game ends */
    int64_t timeout_ms;     /* for each move that comes down a pipe; 0 for no limit */
};

struct connection {
    struct child child; /* with no pid, for SEAT_DESCRIPTORS */
    int64_t timeout_ms;
    int64_t asked_ms; /* when the deadline was set */
    int64_t deadline_ms;
    size_t moves_to_skip;   /* such as those that repeat the turns of a resumed game */
    size_t discarded_bytes; /* written after the game */
    struct rules rules;
    struct parser parser;
    struct lines lines;
};

enum receive_status {
    RECEIVED_RECORD,
    RECEIVED_NOTHING,
    RECEIVED_TIMEOUT,
    RECEIVED_BAD_LINE,
    RECEIVED_EOF
};

/* NULL if its program cannot be started. */
struct connection *connection_open(const struct seat *seat, const struct rules *rules,
                                   struct problem *problem);

/* Ends its program at once. */
void connection_close(struct connection *connection);

/* If the other end has closed its input or does not read, the line is lost without an error. */
void connection_send_code(struct connection *connection, struct code code);
void connection_send_turn(struct connection *connection, struct turn turn);
void connection_send_secret(struct connection *connection, struct code secret);

/* Closes its input. */
void connection_send_eof(struct connection *connection);

/* Sets the deadline to this long from now; 0 means no limit. */
void connection_set_timeout(struct connection *connection, int64_t time_ms);

/* The next record of the `expected` kinds. One that has arrived counts even after the deadline. */
enum receive_status connection_receive(struct connection *connection, unsigned expected,
                                       struct record *record, struct problem *problem);

/* Whether it has written part of a line, and not the end. */
bool connection_has_partial_line(const struct connection *connection);

/* Call after the game. True once its program has exited, or has been ended at the deadline. */
bool connection_try_finish(struct connection *connection);

/* These end the wait when connection_receive() or connection_try_finish() is worth calling. */
void connection_watch_move(const struct connection *connection, struct poll_set *set);
void connection_watch_exit(const struct connection *connection, struct poll_set *set);

#endif
