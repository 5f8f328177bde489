/* The referee's end of the dialogue with a seat that is on a pipe. */
#ifndef SEAT_CONNECTION_H
#define SEAT_CONNECTION_H

#include "seat/seat.h"
#include "text/parser.h"

struct partner {
    struct child child; /* with no pid, for SEAT_DESCRIPTORS */
    int64_t timeout_ms;
    int64_t deadline_ms;
    size_t stale_moves; /* to be dropped as they come, as for the turns of a resumed game */
    size_t parting_bytes;
    struct rules rules;
    struct parser parser;
    struct lines lines;
};

enum hearing { HEARD_RECORD, HEARD_NOTHING_YET, HEARD_TOO_LATE, HEARD_BAD_LINE, HEARD_END };

/* NULL if its program cannot be started. */
struct partner *partner_new(const struct seat *seat, const struct rules *rules,
                            struct problem *problem);

/* Ends its program at once. */
void partner_free(struct partner *partner);

/* A partner that has left, or does not read, just misses the line. */
void partner_tell_code(struct partner *partner, struct code code);
void partner_tell_turn(struct partner *partner, struct turn turn);
void partner_tell_secret(struct partner *partner, struct code secret);

/* Closes its input. */
void partner_tell_end(struct partner *partner);

/* Gives it this long, from now, for what comes next; 0 for no limit. */
void partner_allow(struct partner *partner, int64_t time_ms);

/* Its next record of the `expected` kinds. What it has written counts even after its time. */
enum hearing partner_hear(struct partner *partner, unsigned expected, struct record *record,
                          struct problem *problem);

/* Whether it has written part of a line, and not the end. */
bool partner_is_mid_line(const struct partner *partner);

/* After the game: whether it has left, or has been ended for staying past its time. */
bool partner_has_left(struct partner *partner);

/* Make the wait end when partner_hear(), or partner_has_left(), may have news. */
void partner_watch_move(const struct partner *partner, struct poll_set *watch);
void partner_watch_leaving(const struct partner *partner, struct poll_set *watch);

#endif
