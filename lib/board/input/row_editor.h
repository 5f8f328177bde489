/* The row of pegs that a person is filling in. */
#ifndef BOARD_INPUT_ROW_EDITOR_H
#define BOARD_INPUT_ROW_EDITOR_H

#include "base/problem.h"
#include "board/input/key.h"
#include "board/input/symbols.h"
#include "game/code.h"

struct row_editor {
    int color[MAX_PEGS];
    bool held[MAX_PEGS];
    int cursor; /* one past the last hole, once that has been filled */

    /* Typing steps over held pegs, unless it turns out to spell a whole code. */
    int typed[MAX_PEGS];
    int typed_count; /* -1 after any other key */

    /* The name that is being typed. Its peg is placed as soon as no other name starts so, and the
     * rest of its letters are then passed over. */
    char name[MAX_COLOR_NAME + 2];
    bool name_placed;
    bool typing; /* a blank now separates names, rather than holding a peg */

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

/* The row must be full. */
struct code row_as_code(const struct row_editor *row, const struct rules *rules);

/* These refuse a row that may not be guessed, or hidden. The second does not tell what is in it. A
 * code that was chosen elsewhere, or in someone's head, may be one that the lists lack. */
bool row_guess(struct row_editor *row, const struct rules *rules, bool elsewhere, struct code *code,
               struct problem *problem);
bool row_secret(struct row_editor *row, const struct rules *rules, bool elsewhere,
                struct code *code, struct problem *problem);

/* Edits the row, or says why not. Keys that are not for editing do nothing. */
bool row_editor_key(struct row_editor *row, const struct rules *rules, struct key key,
                    struct problem *problem);

#endif
