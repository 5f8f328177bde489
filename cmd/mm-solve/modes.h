/* The modes of mm-solve. Each returns the exit status. */
#ifndef MM_SOLVE_MODES_H
#define MM_SOLVE_MODES_H

#include "request.h"

int hold_dialogue(struct request *request);

/* --next, --remaining, --list, --facts and --rank. */
int answer_question(struct request *request);

int play_secrets(struct request *request);

/* --stats and --tree. */
int survey_strategy(struct request *request);

/* Explains on stderr why no code fits. With `as_facts`, also writes `suspect` lines. */
void explain_contradiction(struct position position, bool as_facts);

#endif
