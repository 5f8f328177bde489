/* The games of a match: played several at a time, and written in the order they began. */
#ifndef MM_MATCH_GAMES_H
#define MM_MATCH_GAMES_H

#include "seat/referee.h"
#include "sys/child_guard.h"

/* One command against one secret. */
struct match_game;

/* Starts as all zeros but for the first two fields. */
struct games {
    size_t jobs; /* the most to play at once, up to MAX_CHILDREN */
    int64_t timeout_ms;
    bool any_forfeit;

    struct match_game *playing[MAX_CHILDREN];
    size_t playing_count;
    struct match_game *oldest, *newest; /* the queue of those not yet written */
    size_t queued;
};

bool games_have_room(const struct games *games);

/* If the system is out of processes or descriptors, this lowers `jobs` and returns false, and the
 * caller tries again when there is room. With no game in play, that failure is fatal. */
bool games_start(struct games *games, const char *command, const struct rules *rules,
                 struct code secret);

/* Plays what can be played at once, and writes finished games in order. Says whether any
 * game ended. */
bool games_step(struct games *games);

void games_watch(const struct games *games, struct poll_set *set);

#endif
