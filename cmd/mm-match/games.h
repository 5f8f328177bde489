/* The games of a match: played several at a time, and written in the order they began. */
#ifndef MM_MATCH_GAMES_H
#define MM_MATCH_GAMES_H

#include "seat/referee.h"
#include "spool.h"
#include "sys/child.h"

/* Starts as all zeros but for the command. */
struct match_player {
    const char *command;
    uint64_t forfeits; /* in a row, up to the last of its games that was written */
    bool dropped;
};

/* One player against one secret. */
struct match_game;

/* The caller sets the fields down to `labels`, and opens the spool. The rest start as zeros. */
struct games {
    size_t jobs; /* the most to play at once, up to MAX_CHILDREN */
    int64_t timeout_ms;
    uint64_t drop_after; /* forfeits in a row; 0 for never */
    bool writes_seconds;
    bool labels; /* whether each line of a player's stderr gets its name */
    struct spool spool;
    bool any_forfeit;

    struct match_game *playing[MAX_CHILDREN];
    size_t playing_count;
    struct match_game *oldest, *newest; /* the queue of those not yet written */
    size_t queued;
};

bool games_have_room(struct games *games);

/* If the system is out of processes or descriptors, this lowers `jobs` and returns false, and the
 * caller tries again when there is room. With no game in play, that failure is fatal. */
bool games_start(struct games *games, struct match_player *player, const struct rules *rules,
                 struct code secret);

/* Plays what can be played at once, and writes finished games in order. Says whether any
 * game ended. */
bool games_step(struct games *games);

void games_watch(const struct games *games, struct poll_set *set);

#endif
