/* What mm-review says about each row of a finished game. */
#ifndef BOARD_QUERIES_GRADES_H
#define BOARD_QUERIES_GRADES_H

#include "game/game.h"
#include "seat/subprocess.h"

/* A number that could not be computed is -1. */
struct row_grade {
    int64_t left; /* codes that fit after the row */
    bool has_best;
    struct code best;
    int skill; /* percent */
    char luck[16];
};

/* Starts as all zeros. */
struct grades {
    size_t count;
    struct row_grade rows[MAX_TRIES];
    struct subprocess subprocess;
};

bool grades_start(struct grades *grades, struct position position, struct problem *problem);

/* Takes the rows that have been graded so far, without blocking. */
bool grades_step(struct grades *grades, const struct rules *rules, struct problem *problem);

void grades_clear(struct grades *grades);

#endif
