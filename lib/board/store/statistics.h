/* How the people at this board have done as breakers. */
#ifndef BOARD_STORE_STATISTICS_H
#define BOARD_STORE_STATISTICS_H

#include "game/game.h"
#include "text/header.h"
#include "text/summary.h"

/* The games of one board, as rules_same_board() tells boards apart. */
struct board_summary {
    struct rules rules; /* of the first of them */
    struct summary summary;
};

/* Starts as all zeros. */
struct statistics {
    uint64_t games, wins;
    uint64_t streak, best_streak; /* games in a row that were solved without a hint */
    struct board_summary *boards; /* by pegs, then by colours */
    size_t board_count, capacity;
};

/* Counts a finished game, if a person broke it. False when memory runs out. */
bool statistics_add(struct statistics *statistics, const struct header *header,
                    const struct game *game);

/* Leaves them as all zeros. */
void statistics_free(struct statistics *statistics);

#endif
