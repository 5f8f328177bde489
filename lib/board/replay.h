/* Shows the games of a transcript, a row at a time. */
#ifndef BOARD_REPLAY_H
#define BOARD_REPLAY_H

#include "board/input/key.h"
#include "board/store/game_reader.h"

struct replay {
    struct game_reader *reader;
    struct recorded_game recorded;
    int number;   /* of the game, from 1 */
    size_t shown; /* rows */
    bool paused;
    bool wants_next; /* the next game is to follow as soon as it comes */
    int64_t due_ms;  /* of the next row */
};

/* The reader's first record must have arrived. */
void replay_start(struct replay *replay, struct game_reader *reader);

/* Shows the next row when it is due. Each game is written to `transcript` as it is left. Refuses if
 * the next game was asked for and there is none. */
bool replay_step(struct replay *replay, FILE *transcript, struct problem *problem);

void replay_watch(const struct replay *replay, struct poll_set *waits);
void replay_key(struct replay *replay, struct key key);

/* The rows on view, and whether they are all of the game. */
struct position replay_position(const struct replay *replay);
bool replay_is_over(const struct replay *replay);

/* Whether the game in hand is a puzzle, whose rows are not to be shown one by one. */
bool replay_has_puzzle(const struct replay *replay);

/* Leaves the game in hand to the caller, which has taken what it needs. It is not written out. */
void replay_hand_over(struct replay *replay);

void replay_end(struct replay *replay, FILE *transcript);

#endif
