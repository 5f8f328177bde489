/* Plays one game after another with one setup. It supplies the secrets, keeps a match's score, and
 * saves and records each game. */
#ifndef BOARD_SERIES_H
#define BOARD_SERIES_H

#include "board/store/game_reader.h"
#include "board/store/storage.h"

struct series {
    struct storage *storage;
    FILE *transcript;            /* every game is written here as it is left */
    struct game_reader *secrets; /* piped codes, or NULL; when they run out, the maker takes over */
    struct random random;
    struct setup setup;
    struct match match;
    struct play play;
    bool recorded; /* the current game is over and has been recorded */
};

/* Both leave the current game, which stays saved if it is unfinished. The second refuses if there
 * is nothing to resume. */
bool series_start(struct series *series, const struct setup *setup, struct random random,
                  struct problem *problem);
bool series_resume(struct series *series, struct problem *problem);

/* Leaves the current game and starts the next. After a match, this starts a rematch. */
bool series_next(struct series *series, struct problem *problem);

/* Supplies a secret if one is needed, steps the play, and saves or records it. */
bool series_step(struct series *series, struct problem *problem);
void series_watch(const struct series *series, struct poll_set *waits);

/* Whether a game is on the board that can still be played. */
bool series_is_playing(const struct series *series);

void series_end(struct series *series);

#endif
