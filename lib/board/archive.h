/* The state folder: the history, and the saved games. Trouble with it never stops play.
 *
 * A saved game has a file of its own, locked while a board plays it. So two boards never meet, and
 * a new game does not cost an unfinished one until every file is taken. */
#ifndef BOARD_ARCHIVE_H
#define BOARD_ARCHIVE_H

#include "board/saved.h"
#include "board/statistics.h"
#include "sys/store.h"

enum { SAVED_FILES = 9, MAX_HISTORY_BYTES = 256 << 20 };

/* Starts as all zeros. */
struct archive {
    struct statistics statistics;
    bool warned;
    struct problem warning; /* the first trouble met; later ones are passed over */
    bool holds_file;
    struct path file;
    struct store_lock lock;
};

/* Counts the history afresh. */
void archive_load(struct archive *archive);

/* Adds a finished game to the history and the statistics. `secret` may be NULL. */
void archive_record(struct archive *archive, const struct header *header, const struct game *game,
                    const struct code *secret);

/* Saves the game in play, in the file that it has or in a new one. */
void archive_save(struct archive *archive, const struct saved *saved);

/* Whether any game has been left unfinished. */
bool archive_has_saved(void);

/* Takes up the latest that no board is playing, in place of the game in play. False if none is. */
bool archive_resume(struct archive *archive, struct saved *saved);

/* The game in play is left for later, or is over and needs its file no more. */
void archive_release(struct archive *archive);
void archive_discard(struct archive *archive);

void archive_close(struct archive *archive);

#endif
