/* The games of the day that were finished, and their streaks. */
#ifndef BOARD_STORE_DAILY_H
#define BOARD_STORE_DAILY_H

#include "board/play/setup.h"

struct daily {
    struct date date;
    int64_t day; /* the same, counted from 1970 */
    struct game game;
    struct code secret;
    struct puzzle_name level; /* empty for the daily code */
    int hints, seconds;
    size_t person; /* who played it, by their number in the statistics */
};

/* The daily codes, or the daily puzzles, of one set of codes. */
struct dailies {
    bool puzzle;
    struct daily *days; /* the earliest first; there is at least one */
    size_t count, capacity;
};

/* Copies the daily and its turns, unless that day has one already. False when memory runs out. */
bool dailies_add(struct dailies *dailies, struct daily daily);
void dailies_free(struct dailies *dailies);

/* These take NULL where none was ever finished. The first gives NULL if that day's was not. */
const struct daily *dailies_on(const struct dailies *dailies, const struct date *date);

/* The days in a row, up to this one, that were solved without a hint. It may be still to play. */
uint64_t dailies_streak(const struct dailies *dailies, const struct date *date);
uint64_t dailies_best_streak(const struct dailies *dailies);

int daily_seconds_to_next(void);

/* That day's result, if it has one, as lines to pass on. They show the scores, and no colour. */
void dailies_write_share(FILE *out, const struct dailies *dailies, const struct date *date,
                         bool unicode);

#endif
