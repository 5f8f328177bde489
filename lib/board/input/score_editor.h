/* The score that a person is giving by hand: the blacks, then the whites. */
#ifndef BOARD_INPUT_SCORE_EDITOR_H
#define BOARD_INPUT_SCORE_EDITOR_H

#include "base/problem.h"
#include "board/input/key.h"
#include "game/score.h"

enum score_field { FIELD_BLACK, FIELD_WHITE, FIELD_DONE };

/* Starts as all zeros. */
struct score_editor {
    int count[FIELD_DONE];
    enum score_field field; /* that the next digit fills */
    bool given;             /* so that a stray Enter does not count as 0 0 */
};

struct score_editor score_editor_of(struct score score);

/* Refuses a score that was not given, or that no guess can get. */
bool score_editor_read(const struct score_editor *editor, int pegs, struct score *score,
                       struct problem *problem);

/* Edits the score, or says why not. Keys that are not for editing do nothing. */
bool score_editor_key(struct score_editor *editor, int pegs, struct key key,
                      struct problem *problem);

#endif
