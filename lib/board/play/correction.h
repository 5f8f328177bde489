/* Finds and corrects the scores that a person gave wrongly. */
#ifndef BOARD_PLAY_CORRECTION_H
#define BOARD_PLAY_CORRECTION_H

#include "board/play/play.h"

/* Whether the current row is an earlier one that is being corrected. */
bool correction_is_under_way(const struct play *play);

/* Whether a row's score may be wrong. At PHASE_CORRECTING, whether it is wrong. */
bool row_is_suspect(const struct play *play, size_t row);

/* The count of rows if none is suspect. */
size_t first_suspect_row(const struct play *play);

/* Lets the person pick the row to correct, starting at `row`. */
bool correction_pick_row(struct play *play, size_t row, struct problem *problem);

/* Replaces the current row. */
bool correction_set_turn(struct play *play, struct turn turn, struct problem *problem);

/* Checks the scores against the secret that the person revealed, and shows those that differ. */
bool correction_check_secret(struct play *play, struct code secret, struct problem *problem);

/* Scores every row against the revealed secret. The board scores the rest of the game too. */
bool correction_rescore_all(struct play *play, struct problem *problem);

/* Goes back to the game with nothing changed. */
void correction_cancel(struct play *play);

#endif
