/* The evil maker, who has no secret and answers so as to keep the most codes alive. */
#ifndef SOLVE_EVIL_H
#define SOLVE_EVIL_H

#include "game/game.h"

/* Ties go to the lowest score. Both fail only when memory runs out. */
bool evil_answer(struct position position, struct code guess, struct score *score);

/* The secret to own up to: the lowest code that fits. */
bool evil_secret(struct position position, struct code *secret);

#endif
