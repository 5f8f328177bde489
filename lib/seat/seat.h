/* Who sits at a game, as its maker or its breaker. */
#ifndef SEAT_SEAT_H
#define SEAT_SEAT_H

#include "game/code.h"
#include "seat/program.h"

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

/* How a seat can lose by not playing. A match gives the last to a game that it does not start. */
enum forfeit { FORFEIT_NONE, FORFEIT_LATE, FORFEIT_BAD, FORFEIT_GONE, FORFEIT_DROPPED };

/* Its word in a game line; NULL for FORFEIT_NONE. */
const char *forfeit_name(enum forfeit forfeit);

#endif
