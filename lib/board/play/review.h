/* What the other tools say about a finished game: a grade for each row, and the tries that the
 * computer takes on the same code. */
#ifndef BOARD_PLAY_REVIEW_H
#define BOARD_PLAY_REVIEW_H

#include "board/play/query.h"
#include "game/strategy.h"

/* A number that could not be computed is -1. */
struct row_grade {
    int64_t before, after; /* codes that fit */
    bool has_best;
    struct code best;
    int skill; /* percent */
    int luck;  /* whole bits gained beyond those due; negative for fewer */
};

/* Starts as all zeros. */
struct game_review {
    size_t count; /* of the rows that have been graded so far */
    struct row_grade rows[MAX_TRIES];
    bool graded;           /* all of them */
    size_t computer_tries; /* 0 while they are unknown */
    struct subprocess grader, solver;
};

/* The strategy gives the best guesses, and must be a greedy one. `secret` is NULL if unknown. */
bool review_start(struct game_review *review, struct position position, const struct code *secret,
                  enum strategy strategy, struct problem *problem);

/* Takes what has been answered so far, without blocking. */
bool review_step(struct game_review *review, const struct rules *rules, struct problem *problem);
bool review_is_pending(const struct game_review *review);
void review_clear(struct game_review *review);

/* The mean of the rows, in percent; -1 until they are all graded. */
int review_skill(const struct game_review *review);

/* Two short sentences about a graded row: what it told, as "1,296 codes down to 256.", and what
 * sort of guess it was, as "2344 was better." The second may be empty. */
struct string review_outcome(const struct game_review *review, struct position position,
                             size_t row);
struct string review_verdict(const struct game_review *review, struct position position,
                             size_t row);

#endif
