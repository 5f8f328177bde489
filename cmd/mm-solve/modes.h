/* The modes of mm-solve. Each returns the exit status. */
#ifndef MM_SOLVE_MODES_H
#define MM_SOLVE_MODES_H

#include "request.h"

int run_dialogue(struct solve_request *request);

/* --next, --remaining, --list, --facts and --rank. */
int answer_question(struct solve_request *request);

int play_secrets(struct solve_request *request);

/* --stats and --tree. */
int write_whole_strategy(struct solve_request *request);

/* Explains on stderr why no code fits. With `as_facts`, also writes `suspect` lines. */
void explain_contradiction(struct position position, bool as_facts);

#endif
