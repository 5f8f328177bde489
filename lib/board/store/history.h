/* The history, and the finished games that are on their way to it. No kill, full disk or second
 * board loses such a game or counts it twice. mastermind(5) describes the files. A function that
 * returns false has set errno. */
#ifndef BOARD_STORE_HISTORY_H
#define BOARD_STORE_HISTORY_H

#include "board/store/state_folder.h"
#include "board/store/statistics.h"

/* Starts as all zeros. */
struct history {
    struct held_file latest;          /* the game that is waiting for its skill */
    bool is_due;                      /* a game has come since the last flush */
    struct unwritten_game *unwritten; /* those that no file could take, the oldest first */
    struct timespec changed;          /* when the file was last read */
    bool had_waiting_games;           /* at that time */
    size_t bad_games;
    struct problem first_problem; /* of those, with its line's number */
};

/* Keeps the transcript of a finished game. `saved` is its saved file, or none. That then holds the
 * game `next`, or is deleted and released if that is empty. */
void history_keep(struct history *history, struct held_file *saved, struct text game,
                  struct text next);

/* Adds every game that is waiting and that no other board holds. `skill` is that of the latest, or
 * -1. Those that cannot be added go on waiting. */
bool history_flush(struct history *history, int skill);

/* Completes what a killed board was doing to a saved file. */
void history_recover(struct held_file *saved);

/* Counts the games afresh, the waiting ones too, if they may have changed since the last call. A
 * bad line costs only the game that it is in. */
bool history_count(struct history *history, struct statistics *statistics);

void history_free(struct history *history);

#endif
