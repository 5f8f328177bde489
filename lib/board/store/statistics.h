/* How the people at this board have done as breakers. */
#ifndef BOARD_STORE_STATISTICS_H
#define BOARD_STORE_STATISTICS_H

#include "game/game.h"
#include "text/header.h"
#include "text/summary.h"

/* Starts as all zeros. */
struct statistics {
    uint64_t games, wins;
    uint64_t streak, best_streak; /* games in a row that were solved without a hint */
    struct summary boards[MAX_PEGS + 1][MAX_COLORS + 1][2]; /* by pegs, colours and `unique` */
};

/* Counts a finished game, if a person broke it. False when memory runs out. */
bool statistics_add(struct statistics *statistics, const struct header *header,
                    const struct game *game);

/* Counts the games of a transcript, up to its first bad line. */
bool statistics_read(struct statistics *statistics, struct text history, struct problem *problem);

/* Leaves them as all zeros. */
void statistics_free(struct statistics *statistics);

#endif
