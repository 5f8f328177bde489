/* The modes of mm-solve. Each returns the exit status. */
#ifndef MM_SOLVE_MODES_H
#define MM_SOLVE_MODES_H

#include "request.h"

int run_dialogue(struct solve_request *request);

/* The one game in the file of --from, or else on stdin. */
struct game read_position(const struct solve_request *request);

/* --next, --remaining, --list, --facts, --explain, --rank, --moves and --totals. */
int answer_question(struct solve_request *request);

/* --explain, --moves and --totals. Each returns whether a code fits. */
bool write_explanation(struct position position);
bool write_moves(const struct solve_request *request, struct position position);
bool write_totals(struct solve_request *request, struct position position);

int play_secrets(struct solve_request *request);

/* --stats and --tree. */
int write_whole_strategy(struct solve_request *request);

/* Explains on stderr why no code fits. With `as_facts`, also writes `suspect` lines. */
void explain_contradiction(struct position position, bool as_facts);

#endif
