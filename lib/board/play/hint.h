/* Hints, one fact for each press: a step of reasoning, how many codes fit, something certain, and
 * a guess. A word game has no reasoning, and its certain fact is a letter. */
#ifndef BOARD_PLAY_HINT_H
#define BOARD_PLAY_HINT_H

#include "board/play/advice.h"

/* A hint's text wraps into this many lines or fewer, of this width or more. */
enum { HINT_LINES = 5, HINT_COLUMNS = 17 };

enum hint_stage { HINT_NONE, HINT_STEP, HINT_COUNT, HINT_FACT, HINT_GUESS };

/* Starts as all zeros. */
struct hint {
    int columns;          /* a page may set this, if it has more room than HINT_COLUMNS */
    struct string text;   /* on view; empty for none */
    bool rows[MAX_TRIES]; /* that the text reasons from, while there is one */
    bool noted;           /* what it says has been added to the notes */
    /* At HINT_GUESS the guess is in the advice, and the next press puts it in the row. Until then,
     * there is more to tell. */
    enum hint_stage stage;
    int presses; /* that are still to be answered */

    enum hint_stage next;
    struct subprocess explainer;
    struct text untold; /* of the step on view, in the explainer's output */
    const char *unread; /* the output that follows that step's line; NULL until there is any */
};

/* The game that a hint is for. */
struct hinted_game {
    struct position position;
    const struct code *secret; /* NULL if the board does not know it */
    bool is_puzzle;            /* it gets every step of reasoning; a game gets one for each row */
    struct player_notes *notes;
    struct advice *advice; /* the caller steps it */
};

/* Answers the presses that can be answered without blocking. Returns how many hints that gave away.
 * The parts of one step count as one. */
int hint_step(struct hint *hint, const struct hinted_game *game);

/* The first takes the hint off the screen, and drops any presses. The second is for a new position.
 */
void hint_hide(struct hint *hint);
void hint_clear(struct hint *hint);

#endif
