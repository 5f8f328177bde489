/* The state folder, which holds the history, the saved games and the menus' choices. An error here
 * never stops play. Each saved game has its own file, locked while a board plays it, so two boards
 * never share a game. */
#ifndef BOARD_STORE_STORAGE_H
#define BOARD_STORE_STORAGE_H

#include "board/store/choices.h"
#include "board/store/history.h"
#include "board/store/saved_game.h"

enum { MAX_UNFINISHED = 999 };

/* Each kind is given once. */
enum storage_warning {
    STORAGE_UNSAVED,
    STORAGE_UNRECORDED,
    STORAGE_HISTORY,
    STORAGE_SET_ASIDE,
    STORAGE_PASSED_OVER,
    STORAGE_WARNINGS
};

/* Starts as all zeros but for `lists`. */
struct storage {
    struct rule_options lists; /* a saved game only names its lists */
    bool lacks_list;           /* that is why the last resume failed */
    struct choices choices;    /* as this board last loaded or saved them */
    struct history history;
    struct statistics statistics;
    bool warned[STORAGE_WARNINGS];
    int warning_count;
    struct problem warnings[STORAGE_WARNINGS]; /* in the order in which they came */
    struct held_file file;                     /* of the game on the board */
};

/* Completes what a kill or a full disk interrupted, and computes the statistics. */
void storage_load(struct storage *storage);

/* Computes them again if games have been added, as by another board. */
void storage_refresh(struct storage *storage);

void storage_free(struct storage *storage);

/* A file that is missing or damaged gives the defaults. */
struct choices storage_load_choices(struct storage *storage);

/* Stores only what this board has changed, so that the changes of another board stand. */
void storage_save_choices(struct storage *storage, const struct choices *choices);

/* Gives stored rules their lists for a new game. The built-in words replace secrets that no option
 * gives, such as those of the system's dictionary. False if they do not fit the board. */
bool storage_renew_words(const struct storage *storage, struct rules *rules);

/* Keeps and counts a finished game. Its saved file, if it has one, then holds `next`, or is
 * deleted if that is NULL. `secret` is NULL if it is unknown. storage_record() must follow. */
void storage_finish(struct storage *storage, struct held_file *file, const struct header *header,
                    const struct game *game, const struct code *secret,
                    const struct saved_game *next);

/* Adds that game to the history, with its skill unless that is -1. Further calls do nothing. */
void storage_record(struct storage *storage, int skill);

/* Whether the current game has a file, or could be given one. */
bool storage_has_room(const struct storage *storage);

/* Saves the current game, in the file that it has or in a new one. False if there is no room. */
bool storage_save(struct storage *storage, const struct saved_game *saved);

/* For a game that is left while there is no room. */
void storage_warn_of_room(struct storage *storage);

/* Makes room. The oldest game that is not today's daily, and not being played, counts as lost. */
void storage_give_up_oldest(struct storage *storage);

/* What a saved file holds, for a list of them. */
struct unfinished {
    int file;
    struct setup setup; /* of the game in hand, if it is a match */
    size_t rows;
    int games_played; /* of a match */
};

/* The saved games that can be read, the latest first. The caller frees the list. */
size_t storage_list_unfinished(struct unfinished **games);

/* Switches to one of them, or says why not. 0 is the latest that can be played here. */
bool storage_resume(struct storage *storage, int file, struct saved_game *saved,
                    struct problem *problem);

#endif
