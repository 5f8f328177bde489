/* The row of pegs that a person is filling in. */
#ifndef BOARD_INPUT_ROW_EDITOR_H
#define BOARD_INPUT_ROW_EDITOR_H

#include "base/problem.h"
#include "board/input/key.h"
#include "game/code.h"

enum { NO_PEG = -1 };

struct row_editor {
    int color[MAX_PEGS];
    bool held[MAX_PEGS];
    int cursor; /* one past the last hole, once that has been filled */

    /* Typing steps over held pegs, unless it turns out to spell a whole code. */
    int typed[MAX_PEGS];
    int typed_count; /* -1 after any other key */

    /* A click on a colour places it at once. A drag then moves it, and restores the peg that it
     * covered. */
    int dragged_from; /* -1 for no drag */
    int covered;
};

struct row_editor row_empty(void);
struct row_editor row_of_code(const struct rules *rules, struct code code);

/* The row that follows this one: empty but for the held pegs. */
struct row_editor row_after(const struct row_editor *row, const struct rules *rules);

bool row_is_empty(const struct row_editor *row, const struct rules *rules);
bool row_is_full(const struct row_editor *row, const struct rules *rules);

/* Refuses a row that is not a legal code, without telling what is in it. */
bool row_code(const struct row_editor *row, const struct rules *rules, struct code *code,
              struct problem *problem);

/* The colour that a typed byte places, or NO_PEG. Digits also work if the symbols are letters. */
int row_color_typed(const struct rules *rules, int byte);

/* Edits the row, or says why not. Keys that are not for editing do nothing. */
bool row_editor_key(struct row_editor *row, const struct rules *rules, struct key key,
                    struct problem *problem);

#endif
