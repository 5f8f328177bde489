/* The state folder, which holds the history and the saved games. An error here never stops play.
 * Each saved game has its own file, locked while a board plays it. So two boards never share a
 * game, and a new game replaces an unfinished one only when every file is taken. */
#ifndef BOARD_STORE_STORAGE_H
#define BOARD_STORE_STORAGE_H

#include "board/store/saved_game.h"
#include "board/store/statistics.h"
#include "sys/store.h"

enum { SAVED_FILES = 9, MAX_HISTORY_BYTES = 256 << 20 };

/* Starts as all zeros. Its owner frees the statistics. */
struct storage {
    struct statistics statistics;
    bool warned;
    struct problem warning; /* the first error; later ones are ignored */
    bool holds_file;
    struct path file;
    struct store_lock lock;
};

/* Reads the history, and computes the statistics from it. */
void storage_load(struct storage *storage);

/* Adds a finished game to the history and the statistics. `secret` may be NULL. */
void storage_record(struct storage *storage, const struct header *header, const struct game *game,
                    const struct code *secret);

/* Saves the current game, in the file that it has or in a new one. */
void storage_save(struct storage *storage, const struct saved_game *saved);

/* Whether any game has been left unfinished. */
bool storage_has_saved(void);

/* Switches to the latest saved game that no board is playing. False if there is none. */
bool storage_resume(struct storage *storage, struct saved_game *saved);

/* The first unlocks the current game's file and keeps it. The second deletes it. */
void storage_release(struct storage *storage);
void storage_discard(struct storage *storage);

#endif
