/* The guesses worth trying in a position: those that no known symmetry makes lower. */
#ifndef SOLVE_CORE_MOVES_H
#define SOLVE_CORE_MOVES_H

#include "solve/core/symmetry.h"

typedef bool move_visitor(void *context, struct code guess);

/* Calls `visit` on each, ascending, for as long as it returns true. The symmetry has its colours
 * and twins. `fewest` also applies those symmetries that symmetry_offer() cannot follow. */
void moves_each(const struct symmetry *symmetry, struct position position, bool fewest,
                move_visitor *visit, void *context);

/* Roughly how many guesses moves_each() visits, on a board without lists. */
double moves_estimate(const struct symmetry *symmetry, struct position position, bool fewest);

#endif
