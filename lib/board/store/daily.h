/* The game of the day under one set of rules: the latest that was finished, and the streak. */
#ifndef BOARD_STORE_DAILY_H
#define BOARD_STORE_DAILY_H

#include "board/play/play.h"

struct daily {
    struct rules rules;
    struct puzzle_name puzzle; /* empty for the daily code */
    struct date date;
    int64_t day; /* the same, counted from 1970 */
    struct snapshot game;
    size_t person;                /* who played it, by their number in the statistics */
    uint64_t streak, best_streak; /* days in a row that were solved without a hint */
};

/* Takes the game, or returns false if it is of no later day than the last or is not whole.
 * `secret` is NULL if it is unknown. */
bool daily_add(struct daily *daily, const struct header *header, const struct game *game,
               const struct code *secret);

/* These take NULL for a daily that was never played. A streak ends when a whole day is missed. */
bool daily_is_over(const struct daily *daily, const struct date *date);
uint64_t daily_streak(const struct daily *daily, const struct date *today);

struct position daily_position(const struct daily *daily);

int daily_seconds_to_next(void);

/* The result as lines to pass on. They show the scores, and no colour. */
void daily_write_share(FILE *out, const struct daily *daily, bool unicode);

#endif
