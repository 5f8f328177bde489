/* The guesses that might beat a limit at one node. */
#ifndef SOLVE_OPTIMAL_FIELD_H
#define SOLVE_OPTIMAL_FIELD_H

#include "solve/optimal/search.h"

struct contender {
    int least;  /* a lower bound on its total */
    int burden; /* the lightest is likeliest to be best */
    uint16_t guess;
    bool fits;
};

/* What a group of some size adds to a contender. */
struct charge {
    int least, burden;
};

struct field {
    struct node node; /* as given, but maybe with a truer merit and a sheet of its own */
    int limit;
    bool ranking;
    struct symmetry symmetry;
    struct contender *contenders; /* the lightest first */
    int count;
    int least_left_out; /* a lower bound on every guess that a limit kept out */

    struct charge *charges; /* by size */
    uint8_t *merits;        /* by column */
    struct member *members; /* the rest is for that sheet */
    struct columns columns;
    struct sheet sheet;
};

/* Lists one of each class of guesses that symmetry makes alike. For a `ranking` that is only the
 * symmetry which symmetry_offer() undoes, and guesses that tell nothing are listed too. False when
 * memory runs out. Either way the field must be closed. */
bool field_open(struct field *field, struct worker *worker, const struct node *node, int limit,
                bool ranking);

/* Drops the first contender, and those that cannot get below `limit`, and sorts the rest. If they
 * are many, gives the node a sheet that is quicker to scan. */
void field_narrow(struct field *field, const struct catalog *catalog, int limit);

void field_close(struct field *field);

#endif
