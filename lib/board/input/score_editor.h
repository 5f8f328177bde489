/* The score that a person is giving by hand: one count or two, or a mark for each peg. A single
 * count is in FIELD_BLACK, whatever it counts. */
#ifndef BOARD_INPUT_SCORE_EDITOR_H
#define BOARD_INPUT_SCORE_EDITOR_H

#include "base/problem.h"
#include "board/input/key.h"
#include "game/game.h"

enum score_field { FIELD_BLACK, FIELD_WHITE, FIELD_DONE };

/* Starts as all zeros. */
struct score_editor {
    int count[FIELD_DONE];
    enum score_field field; /* that the next digit fills */
    enum mark marks[MAX_PEGS];
    int cursor; /* the peg that the next mark is for; one past the last when all have one */
    bool win;   /* where all the pegs may match in a guess that is not the secret */
    bool given; /* so that a stray Enter does not count as a score of nothing */
};

struct score_editor score_editor_of(const struct rules *rules, struct score score);

/* The score as it stands, which may be impossible. */
struct score score_editor_score(const struct score_editor *editor, const struct rules *rules);

/* Refuses a score that was not given, or that the guess cannot get. */
bool score_editor_read(const struct score_editor *editor, const struct rules *rules,
                       struct code guess, struct score *score, struct problem *problem);

/* Whether a typed character is a count or a mark. */
bool score_editor_takes(const struct rules *rules, int typed);

/* Edits the score, or says why not. Keys that are not for editing do nothing. */
bool score_editor_key(struct score_editor *editor, const struct rules *rules, struct key key,
                      struct problem *problem);

#endif
