/* One game after another under one setup: where secrets come from, the match's score, and keeping
 * each game. */
#ifndef BOARD_SERIES_H
#define BOARD_SERIES_H

#include "board/archive.h"
#include "board/feed.h"

struct series {
    struct archive *archive;
    FILE *transcript;     /* every game is written here as it is left */
    struct feed *secrets; /* piped codes, or NULL; when they run out, the maker takes over */
    struct random random;
    struct setup setup;
    struct match match;
    struct play play;
    bool recorded; /* the game in play is over, and has been kept */
};

/* Both leave the game in play, which stays saved if it is unfinished. The second also refuses if
 * there is nothing to resume. */
bool series_start(struct series *series, const struct setup *setup, struct random random,
                  struct problem *problem);
bool series_resume(struct series *series, struct problem *problem);

/* Leaves the game for the next one of the match, a rematch, or just another. */
bool series_next(struct series *series, struct problem *problem);

/* Deals a secret, steps the play, and saves or records it. */
bool series_step(struct series *series, struct problem *problem);
void series_watch(const struct series *series, struct poll_set *watch);

/* Whether a game is on the board that can still be played. */
bool series_is_playing(const struct series *series);

void series_end(struct series *series);

#endif
