/* Finds a move by colour multisets, which needs blacks and whites, and a board without a list. */
#ifndef SOLVE_GREEDY_MULTISET_SEARCH_H
#define SOLVE_GREEDY_MULTISET_SEARCH_H

#include "solve/greedy/move_search.h"
#include "solve/greedy/multisets.h"

/* The kernel that evaluates blocks of guesses. */
enum kernel block_kernel(const struct rules *rules, const struct settings *settings);

/* The table is empty if only candidates may be guessed. False when memory runs out. */
bool multiset_search_run(struct move_search *move, const struct multiset_table *multisets);

#endif
