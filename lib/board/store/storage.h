/* The state folder, which holds the history, the saved games and the menu's choices. An error here
 * never stops play. Each saved game has its own file, locked while a board plays it. So two boards
 * never share a game, and a new game replaces an unfinished one only when every file is taken. That
 * one then counts as lost. */
#ifndef BOARD_STORE_STORAGE_H
#define BOARD_STORE_STORAGE_H

#include "board/store/choices.h"
#include "board/store/dictionary.h"
#include "board/store/saved_game.h"
#include "board/store/statistics.h"
#include "sys/store.h"

enum { SAVED_FILES = 9 };

/* Each kind is given once. */
enum storage_warning {
    STORAGE_UNSAVED,
    STORAGE_HISTORY,
    STORAGE_SET_ASIDE,
    STORAGE_PASSED_OVER,
    STORAGE_WARNINGS
};

/* Starts as all zeros but for `lists`. */
struct storage {
    struct rule_options lists; /* a saved game only names its lists */
    bool lacks_list;           /* that is why the last resume failed */
    struct dictionary dictionary;
    struct statistics statistics;
    struct timespec history_changed; /* when the statistics were computed from it */
    bool warned[STORAGE_WARNINGS];
    int warning_count;
    struct problem warnings[STORAGE_WARNINGS]; /* in the order in which they came */
    bool holds_file;
    struct path file;
    struct store_lock lock;
};

/* Completes what a kill interrupted, and computes the statistics from the history. */
void storage_load(struct storage *storage);

/* The same, if the history has changed since, as it does when another board adds a game. */
void storage_refresh(struct storage *storage);

void storage_free(struct storage *storage);

/* A file that is missing or damaged gives the defaults, and a list that has gone the usual rules.
 */
struct choices storage_load_choices(const struct storage *storage);
void storage_save_choices(struct storage *storage, const struct choices *choices);

/* Adds the current game, which is finished, to the history and the statistics. Its saved file then
 * holds `next`, or is deleted if that is NULL. `game` is NULL if there is nothing to
 * add, and `secret` if it is unknown. */
void storage_record(struct storage *storage, const struct header *header, const struct game *game,
                    const struct code *secret, const struct saved_game *next);

/* Saves the current game, in the file that it has or in a new one. */
void storage_save(struct storage *storage, const struct saved_game *saved);

/* What a saved file holds, for a list of them. */
struct unfinished {
    struct path file;
    struct setup setup; /* of the game in hand, if it is a match */
    size_t rows;
    int games_played; /* of a match */
};

/* The saved games that can be read, the latest first. Returns how many there are. */
int storage_list_unfinished(struct unfinished games[SAVED_FILES]);

/* Switches to one of them, or says why not. */
bool storage_resume_file(struct storage *storage, const struct path *file, struct saved_game *saved,
                         struct problem *problem);

/* Switches to the latest saved game that can be played here, or says why there is none. */
bool storage_resume(struct storage *storage, struct saved_game *saved, struct problem *problem);

/* Unlocks the current game's file, and keeps it. */
void storage_release(struct storage *storage);

#endif
