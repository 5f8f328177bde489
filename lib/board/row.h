/* The row of pegs that a person is filling in. */
#ifndef BOARD_ROW_H
#define BOARD_ROW_H

#include "base/problem.h"
#include "board/key.h"
#include "game/code.h"

enum { NO_PEG = -1 };

struct row {
    int color[MAX_PEGS];
    bool held[MAX_PEGS];
    int cursor; /* one past the last hole, once that has been filled */

    /* Typing steps over held pegs, unless it turns out to spell a whole code. */
    int typed[MAX_PEGS];
    int typed_count; /* -1 after any other key */

    /* A click on a colour places it at once; a drag then moves it and puts back what was there. */
    int dragged_from; /* -1 for no drag */
    int covered;
};

struct row row_empty(void);
struct row row_of_code(const struct rules *rules, struct code code);

/* The row that follows this one: empty but for the held pegs. */
struct row row_after(const struct row *row, const struct rules *rules);

bool row_is_empty(const struct row *row, const struct rules *rules);
bool row_is_full(const struct row *row, const struct rules *rules);

/* Refuses a row that is not a legal code, without telling what is in it. */
bool row_code(const struct row *row, const struct rules *rules, struct code *code,
              struct problem *problem);

/* The colour that a typed byte places, or NO_PEG. Digits serve too where the symbols are letters.
 */
int row_color_typed(const struct rules *rules, int byte);

/* Edits the row, or says why not. Keys that are not for editing do nothing. */
bool row_key(struct row *row, const struct rules *rules, struct key key, struct problem *problem);

#endif
