/* The branch and bound. Each function is given a limit, and finds the exact total if it is below
 * that, or else a lower bound that reaches it. */
#ifndef SOLVE_SEARCH_BRANCH_H
#define SOLVE_SEARCH_BRANCH_H

#include "solve/search/node.h"

enum { NO_GUESS = -1 };

/* Tries the guesses at a node, the `likeliest` first, and offers the best to the shortlist, if
 * there is one. It stops at a total of `least` or less, since none is lower or none is wanted. */
struct bound search_moves(struct worker *worker, const struct node *node, int least, int limit,
                          int likeliest, struct shortlist *shortlist);

/* Adds up the groups of one guess, which is a number in the code table. */
int search_guess(struct worker *worker, const struct node *node, int guess, int limit);

#endif
