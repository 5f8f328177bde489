/* Where the board's puzzles come from: mm-puzzle makes one, or mm-solve finds the answer to one
 * that was given. */
#ifndef BOARD_PUZZLES_H
#define BOARD_PUZZLES_H

#include "board/play/play.h"

/* Starts as all zeros. */
struct puzzle_source {
    bool given;
    struct puzzle_name level;
    struct snapshot game; /* the rows; and the secret, once the puzzle has come */
    struct subprocess subprocess;
};

/* Asks for the puzzle that `mm-puzzle --seed` prints as its `number`th, counted from 1. */
bool puzzle_source_make(struct puzzle_source *source, const struct setup *setup, const char *seed,
                        int number, struct problem *problem);

/* Takes the rows of a puzzle. A winning row is someone's answer, and is left out. */
bool puzzle_source_give(struct puzzle_source *source, const struct setup *setup,
                        struct position rows, struct problem *problem);

/* Does what can be done without blocking. The puzzle has come when `game` has its secret. */
bool puzzle_source_step(struct puzzle_source *source, const struct rules *rules,
                        struct problem *problem);

void puzzle_source_clear(struct puzzle_source *source);

#endif
