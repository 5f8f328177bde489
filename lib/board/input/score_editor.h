/* The score that a person is giving by hand. Its fields are a mark for each peg, or one count or
 * two. A single count is in FIELD_BLACK, whatever it counts. */
#ifndef BOARD_INPUT_SCORE_EDITOR_H
#define BOARD_INPUT_SCORE_EDITOR_H

#include "base/problem.h"
#include "board/input/key.h"
#include "game/game.h"

enum { FIELD_BLACK, FIELD_WHITE };

/* Starts as all zeros. */
struct score_editor {
    int value[MAX_PEGS]; /* where a win is no count, it is one more than the pegs */
    int cursor;          /* the field that the next key fills; one past the last when all are */
    bool given;          /* so that a stray Enter does not count as a score of nothing */
};

struct score_editor score_editor_of(const struct rules *rules, struct score score);

/* The score as it stands, which may be impossible. */
struct score score_editor_score(const struct score_editor *editor, const struct rules *rules);

/* Refuses a score that was not given, or that the guess cannot get. */
bool score_editor_read(const struct score_editor *editor, const struct rules *rules,
                       struct code guess, struct score *score, struct problem *problem);

/* Whether a typed character is a count or a mark. */
bool score_editor_takes(const struct rules *rules, wchar_t typed);

/* Edits the score, or says why not. Keys that are not for editing do nothing. */
bool score_editor_key(struct score_editor *editor, const struct rules *rules, struct key key,
                      struct problem *problem);

#endif
