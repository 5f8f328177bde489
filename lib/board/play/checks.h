/* Whether the rows so far rule a guess out. */
#ifndef BOARD_PLAY_CHECKS_H
#define BOARD_PLAY_CHECKS_H

#include "game/game.h"

/* What happens to such a guess. */
enum checking { CHECKING_OFF, CHECKING_WARNS, CHECKING_REFUSES, CHECKING_COUNT };

const char *checking_name(enum checking checking);

/* The row that is the same guess, else the first that it contradicts, else the count of rows. */
size_t row_against(struct position position, struct code guess);

/* Refuses a guess that cannot be the secret, and names the row. */
bool check_guess(struct position position, struct code guess, struct problem *problem);

/* As "1 black, 2 white". */
struct problem describe_score(const struct rules *rules, struct score score);

#endif
