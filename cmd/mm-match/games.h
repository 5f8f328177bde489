/* The games of a match: played several at a time, and written in the order they began. */
#ifndef MM_MATCH_GAMES_H
#define MM_MATCH_GAMES_H

#include "seat/referee.h"

/* Starts as all zeros but for the command. */
struct match_player {
    const char *command;
    uint64_t forfeits; /* in a row, up to the last of its games that was written */
    bool dropped;
};

/* What is yet to be written to stdout and stderr, in order. It goes out only as fast as it is read,
 * so that a slow reader never keeps the referee from a player whose time is running. */
struct backlog {
    struct backlog_chunk *first, *last;
    size_t bytes;
};

/* The caller sets the fields down to `labels`. The rest start as zeros. */
struct games {
    size_t jobs; /* the most to play at once, up to MAX_CHILDREN */
    int64_t timeout_ms;
    uint64_t drop_after; /* forfeits in a row; 0 for never */
    bool writes_seconds;
    bool labels; /* whether each line of a player's stderr gets its name */

    bool any_forfeit;
    struct backlog backlog;
    struct match_game *playing[MAX_CHILDREN];
    size_t playing_count;
    struct match_game *oldest, *newest; /* the queue of those not yet written */
    size_t queued;
};

/* Writes what can be written at once or, with `wait`, all that is due. A failed write is fatal. */
void games_write(struct games *games, bool wait);

bool games_have_room(const struct games *games);

/* If the system is out of processes or descriptors, this lowers `jobs` and returns false, and the
 * caller tries again when there is room. With no game in play, that failure is fatal. */
bool games_start(struct games *games, struct match_player *player, const struct rules *rules,
                 struct code secret);

/* Plays what can be played at once, and lines up finished games to be written. Says whether any
 * game ended. */
bool games_step(struct games *games);

void games_watch(const struct games *games, struct poll_set *set);

#endif
