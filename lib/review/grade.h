/* Grades the turns of a game: how good each guess was, and how lucky. */
#ifndef REVIEW_GRADE_H
#define REVIEW_GRADE_H

#include "solve/solver.h"

struct grade {
    uint64_t before, after; /* codes that fit */
    bool unlisted;          /* those after it are guesses, as no secret of the list fits */
    /* These two need `before` above 0. */
    struct code best; /* what the strategy would play */
    int skill;        /* the guess's expected information, as a percentage of that one's */
    double luck;      /* bits gained less bits expected; needs `after` above 0 */
};

/* Starts as all zeros but for the first two fields. */
struct grader {
    enum strategy strategy; /* a greedy one */
    int threads;
    /* These two are kept from game to game while the board is the same. */
    struct solver *solver;
    struct past_grade *past; /* a cache of fixed size */
    uint64_t positions;      /* numbered so far; 0 is the opening */
    uint64_t position;       /* the number of the game's */
    struct game game;
    bool nothing_fits;
};

/* These two return false when memory runs out. */
bool grader_open_game(struct grader *grader, const struct rules *rules);

/* Grades the game's next turn, taking its score on trust. */
bool grader_grade(struct grader *grader, struct turn turn, struct grade *grade);

void grader_free(struct grader *grader);

#endif
