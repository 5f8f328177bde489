/* The one referee: plays a game between two seats. It never blocks, so one loop can drive several
 * games, or a game and a keyboard:
 *
 *     while (referee.stage != STAGE_OVER)
 *         if (!referee_step(&referee)) {
 *             poll_set_clear(&set);
 *             referee_watch(&referee, &set);
 *             poll_set_wait(&set);
 *         }
 */
#ifndef SEAT_REFEREE_H
#define SEAT_REFEREE_H

#include "game/game.h"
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

enum role { ROLE_MAKER, ROLE_BREAKER, ROLE_COUNT };

/* How a seat can lose by not playing. A match gives the last to a game that it does not start. */
enum forfeit { FORFEIT_NONE, FORFEIT_LATE, FORFEIT_BAD, FORFEIT_GONE, FORFEIT_DROPPED };

/* Its word in a game line; NULL for FORFEIT_NONE. */
extern const char *const forfeit_names[FORFEIT_DROPPED + 1];

enum stage {
    STAGE_GUESS,  /* the breaker is to move */
    STAGE_SCORE,  /* the maker is to answer `guess` */
    STAGE_REVEAL, /* the game is lost, and a maker on a pipe is to show its secret */
    STAGE_EXIT,   /* programs have a moment to exit by themselves */
    STAGE_OVER,
};

/* Callers read the fields down to `last_error`, and write none. */
struct referee {
    enum stage stage;
    struct game game;
    struct code guess;
    bool secret_known;
    struct code secret; /* as the maker gives it; it is not checked against the scores */
    enum forfeit forfeit;
    enum role offender;
    int64_t waited_ms[ROLE_COUNT]; /* for the moves of a seat that is on a pipe */
    /* These two are complete at STAGE_OVER, and safe to show. */
    struct string details;    /* of the forfeit, as "the breaker exited with status 3 ..." */
    struct string last_error; /* from the offender's stderr; maybe empty */

    int64_t asked_ms, deadline_ms;              /* of what a seat on a pipe is to do next */
    struct connection *connections[ROLE_COUNT]; /* NULL for a seat that is not on a pipe */
};

/* Starts a game under `past.rules`. Turns in `past` resume one: a program is sent them as if they
 * were being played, and its moves for them are dropped. On failure there is nothing to end. */
bool referee_start(struct referee *referee, struct position past, const struct seat *maker,
                   const struct seat *breaker, struct problem *problem);

/* Moves on by one stage, if that can be done at once, and says whether it did. Wait only after it
 * has returned false. To pace a game, neither step nor watch it for a while. */
bool referee_step(struct referee *referee);

void referee_watch(const struct referee *referee, struct poll_set *set);

/* The moves of a SEAT_PERSON, at STAGE_GUESS and at STAGE_SCORE. They must be legal. */
void referee_guess(struct referee *referee, struct code guess);
void referee_score(struct referee *referee, struct score score);

/* Ends the play early, with no forfeit. Further steps reveal the secret, if the maker will. */
void referee_give_up(struct referee *referee);

/* At any stage: ends the programs at once, and frees the game. Harmless on all zeros. */
void referee_end(struct referee *referee);

#endif
