/* What mm-review says about each row of a finished game. */
#ifndef BOARD_QUERIES_GRADES_H
#define BOARD_QUERIES_GRADES_H

#include "game/game.h"
#include "game/strategy.h"
#include "seat/subprocess.h"

/* A number that could not be computed is -1. */
struct row_grade {
    int64_t before, after; /* codes that fit */
    bool has_best;
    struct code best;
    int skill;         /* percent */
    int luck;          /* whole bits gained beyond those due; negative for fewer */
    color_mask absent; /* if the row told nothing: the colours that were out before it */
};

/* Starts as all zeros. */
struct grades {
    size_t count;
    struct row_grade rows[MAX_TRIES];
    bool graded;      /* mm-review has finished */
    size_t explained; /* rows whose `absent` is known */
    struct subprocess subprocess;
};

/* The strategy gives the best guesses, and must be a greedy one. */
bool grades_start(struct grades *grades, struct position position, enum strategy strategy,
                  struct problem *problem);

/* Takes the rows that have been graded so far, without blocking. */
bool grades_step(struct grades *grades, struct position position, struct problem *problem);

/* The mean of the rows, in percent; -1 until they are all graded. */
int grades_skill(const struct grades *grades);

void grades_clear(struct grades *grades);

#endif
