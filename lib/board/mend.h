/* Finding and mending scores that a person gave wrong. */
#ifndef BOARD_MEND_H
#define BOARD_MEND_H

#include "board/play.h"

/* Whether the row in hand was played before. */
bool mend_is_under_way(const struct play *play);

/* Whether a row is known to be wrong, at AT_CORRECTING, or could be the one that is. */
bool mend_doubts(const struct play *play, size_t row);

/* The first row in doubt, or the count of rows if there is none. */
size_t mend_first_doubt(const struct play *play);

/* Asks which row to mend, starting at `row`. */
bool mend_pick(struct play *play, size_t row, struct problem *problem);

/* Puts a turn in place of the row in hand. */
bool mend_row(struct play *play, struct turn turn, struct problem *problem);

/* Holds the scores against the secret that the person has given, and points out any that differ. */
bool mend_check(struct play *play, struct code secret, struct problem *problem);

/* Scores every row by that secret, and the rest of the game too. */
bool mend_all(struct play *play, struct problem *problem);

/* Goes back to the game with nothing changed. */
void mend_cancel(struct play *play);

#endif
