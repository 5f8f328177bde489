/* Finds the groups of every guess at a node, and lists the guesses that are worth trying. */
#ifndef SOLVE_SEARCH_MOVE_GENERATOR_H
#define SOLVE_SEARCH_MOVE_GENERATOR_H

#include "solve/search/move_list.h"

/* Adds to the list those of `columns` that its symmetry, limit and cut let through, in any order.
 * They are the columns of the node's score table, if it has one. False when memory runs out. */
bool generate_moves(struct move_list *list, struct worker *worker,
                    const struct guess_columns *columns);

#endif
