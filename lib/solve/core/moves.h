/* The guesses worth trying in a position: those that no known symmetry makes lower. */
#ifndef SOLVE_CORE_MOVES_H
#define SOLVE_CORE_MOVES_H

#include "solve/core/groups.h"
#include "solve/core/symmetry.h"

/* Calls `visit` on each, ascending, for as long as it returns true. The symmetry has its colours
 * and twins. `fewest` also applies those symmetries that symmetry_offer() cannot follow. */
void moves_each(const struct symmetry *symmetry, struct position position, bool fewest,
                code_visitor *visit, void *context);

/* Roughly how many guesses moves_each() visits, on a board without lists. */
double moves_estimate(const struct symmetry *symmetry, struct position position, bool fewest);

#endif
