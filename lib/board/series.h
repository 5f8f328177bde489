/* Plays one game after another with one setup. It supplies the secrets, keeps a match's score, and
 * saves and records each game. */
#ifndef BOARD_SERIES_H
#define BOARD_SERIES_H

#include "board/puzzles.h"
#include "board/queries/card.h"
#include "board/store/game_reader.h"
#include "board/store/storage.h"

/* How long a game's end is celebrated. Its record waits that long for its skill, at the most. */
enum { FLOURISH_MS = 1100 };

struct series {
    struct storage *storage;
    FILE *transcript;            /* every game is written here as it is left */
    struct game_reader *secrets; /* piped codes, or NULL; when they run out, the maker takes over */
    struct random random;
    const char *seed; /* of `random`, for the puzzles; NULL if it was not given as text */
    int puzzles_made;
    struct setup setup;
    struct match match;
    struct play play;
    struct puzzle_source puzzle;
    int64_t timed_since_ms; /* 0 while the game's clock stands */

    bool ended;               /* the current game is over, and its card has been begun */
    bool recorded;            /* and it has been recorded */
    int64_t flourish_ends_ms; /* 0 when there is none */
    struct card card;
    struct date shown_daily; /* of the last daily that was seen to be over; else empty */
};

/* These leave the current game, which stays saved if it is unfinished. A daily that was begun goes
 * on, and one that is over is shown. */
bool series_start(struct series *series, const struct setup *setup, struct random random,
                  struct problem *problem);
bool series_start_puzzle(struct series *series, const struct setup *setup, struct position rows,
                         struct problem *problem);

/* `file` is NULL for the latest game that can be played. Refuses if there is nothing to resume. */
bool series_resume(struct series *series, const struct path *file, struct problem *problem);

/* Leaves the current game and starts the next. After a match, this starts a rematch. */
bool series_next(struct series *series, struct problem *problem);

/* Supplies a secret if one is needed, steps the play, and saves or records it. */
bool series_step(struct series *series, struct problem *problem);
void series_watch(const struct series *series, struct poll_set *waits);

/* Counts the time since the last call as play, if the game was then on view. */
void series_keep_time(struct series *series, bool on_view);

/* Also records the game, if that was still to do. */
void series_end_flourish(struct series *series);

/* Whether a game is on the board that can still be played. */
bool series_is_playing(const struct series *series);

void series_end(struct series *series);

#endif
