/* The guesses that might beat a limit at one node. */
#ifndef SOLVE_OPTIMAL_FIELD_H
#define SOLVE_OPTIMAL_FIELD_H

#include "solve/optimal/search.h"

struct contender {
    uint32_t promise; /* lower is likelier to be best; it only orders the search */
    int least;        /* a lower bound on its total */
    uint16_t guess;
    bool fits;
};

struct field {
    struct node node; /* as given, but with its true merit and maybe a sheet of its own */
    struct symmetry symmetry;
    struct contender *contenders; /* most promising first */
    int count;
    int least_left_out; /* a lower bound on every guess that the limit kept out */

    struct member *members;
    uint8_t *merits;
    struct columns columns;
    struct sheet sheet;
};

/* Lists one of each class of guesses that symmetry makes alike. For a `ranking` that is only the
 * symmetry which symmetry_offer() undoes, and guesses that tell nothing are listed too. False when
 * memory runs out. Either way the field must be closed. */
bool field_open(struct field *field, struct worker *worker, const struct node *node, int limit,
                bool ranking);

/* Gives the node a sheet that is quicker to scan, if enough guesses remain to repay that. */
void field_narrow(struct field *field, const struct catalog *catalog, int remaining);

void field_close(struct field *field);

#endif
