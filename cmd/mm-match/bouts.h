/* The games of a match: played several at a time, and written in the order they began. */
#ifndef MM_MATCH_BOUTS_H
#define MM_MATCH_BOUTS_H

#include "seat/referee.h"
#include "sys/child_guard.h"

/* One command against one secret. */
struct bout;

/* Starts as all zeros but for the first two fields. */
struct bouts {
    size_t jobs; /* the most to play at once, up to MAX_CHILDREN */
    int64_t timeout_ms;
    bool any_forfeit;

    struct bout *playing[MAX_CHILDREN];
    size_t playing_count;
    struct bout *oldest, *newest; /* the queue of those not yet written */
    size_t queued;
};

bool bouts_have_room(const struct bouts *bouts);

/* If the system has nothing to spare, this lowers `jobs` and returns false: try again when there is
 * room. With no game in play, that is fatal. */
bool bouts_start(struct bouts *bouts, const char *command, const struct rules *rules,
                 struct code secret);

/* Plays what can be played at once, and writes the games whose turn has come. Says whether any
 * game ended. */
bool bouts_step(struct bouts *bouts);

void bouts_watch(const struct bouts *bouts, struct poll_set *watch);

#endif
