/* The score that a person is giving by hand: the blacks, then the whites. */
#ifndef BOARD_SCORING_H
#define BOARD_SCORING_H

#include "base/problem.h"
#include "board/key.h"
#include "game/score.h"

enum scoring_field { FIELD_BLACK, FIELD_WHITE, FIELD_DONE };

/* Starts as all zeros. */
struct scoring {
    int count[FIELD_DONE];
    enum scoring_field field; /* that the next digit fills */
    bool given;               /* so that a stray Enter does not pass for 0 0 */
};

struct scoring scoring_of(struct score score);

/* Refuses a score that was not given, or that no guess can get. */
bool scoring_score(const struct scoring *scoring, int pegs, struct score *score,
                   struct problem *problem);

/* Edits the score, or says why not. Keys that are not for editing do nothing. */
bool scoring_key(struct scoring *scoring, int pegs, struct key key, struct problem *problem);

#endif
