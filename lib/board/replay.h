/* Shows the games of a transcript, a row at a time. */
#ifndef BOARD_REPLAY_H
#define BOARD_REPLAY_H

#include "board/feed.h"
#include "board/key.h"

struct replay {
    struct feed *feed;
    struct recording recording;
    int number;   /* of the game, from 1 */
    size_t shown; /* rows */
    bool paused;
    bool wants_next; /* the next game is to follow as soon as it comes */
    int64_t due_ms;  /* of the next row */
};

/* The feed's first record must have come. */
void replay_start(struct replay *replay, struct feed *feed);

/* Goes on as far as the pace and the feed allow. Each game is written to `transcript` as it is
 * left. Says so if a next game was wanted and there is none. */
bool replay_step(struct replay *replay, FILE *transcript, struct problem *problem);

void replay_watch(const struct replay *replay, struct poll_set *watch);
void replay_key(struct replay *replay, struct key key);

/* The rows on view, and whether they are all of the game. */
struct position replay_position(const struct replay *replay);
bool replay_is_over(const struct replay *replay);

void replay_end(struct replay *replay, FILE *transcript);

#endif
