/* For each row, the largest group of codes that its guess could have left. */
#ifndef BOARD_QUERIES_WORST_CASES_H
#define BOARD_QUERIES_WORST_CASES_H

#include "game/game.h"
#include "seat/subprocess.h"

/* Starts as all zeros. */
struct worst_cases {
    size_t count;                /* of the rows that have been answered */
    uint64_t largest[MAX_TRIES]; /* 0 where there was no answer */
    struct subprocess subprocess;
};

/* Works through the rows without blocking. */
void worst_cases_step(struct worst_cases *cases, struct position position);
void worst_cases_clear(struct worst_cases *cases);

#endif
