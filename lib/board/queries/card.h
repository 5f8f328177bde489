/* What the card after a game needs from the other tools: the grades, and the solver's tries on the
 * same secret. Either may be missing, and the card does without it. */
#ifndef BOARD_QUERIES_CARD_H
#define BOARD_QUERIES_CARD_H

#include "board/queries/grades.h"

/* Starts as all zeros. */
struct card {
    struct grades grades;
    size_t solver_tries; /* 0 while they are unknown */
    struct subprocess solver;
};

/* `secret` is NULL if it is unknown. */
void card_start(struct card *card, struct position position, const struct code *secret);
void card_step(struct card *card, struct position position);
void card_watch(const struct card *card, struct poll_set *waits);
void card_clear(struct card *card);

#endif
