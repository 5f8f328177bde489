/* Multisets that the symmetries of a position turn into one another form an orbit. Their guesses
 * have the same costs, so the first to be evaluated gives a lower bound for the others. */
#ifndef SOLVE_GREEDY_ORBITS_H
#define SOLVE_GREEDY_ORBITS_H

#include <stdatomic.h>

#include "solve/core/symmetry.h"

struct orbit {
    atomic_uint_least64_t key;
    atomic_uint_least64_t least_cost; /* none of its guesses costs less */
};

/* Threads may share a table. */
struct orbit_table {
    struct orbit *orbits;
    size_t size;
};

/* The table stays empty if memory runs out. The caller frees its orbits. */
struct orbit_table orbit_table_new(size_t multisets);

/* The orbit of the multiset with this lowest code; NULL if there is no room for it. */
struct orbit *orbit_table_find(const struct orbit_table *table, const struct symmetry *symmetry,
                               const struct code *lowest);

/* Leaves `within` some of the symmetries that turn the multiset into itself. */
void symmetry_within(struct symmetry *within, const struct symmetry *symmetry,
                     const struct code *lowest);

#endif
