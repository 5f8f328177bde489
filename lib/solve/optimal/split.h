/* The groups into which a guess splits a node, and what is proved about each. */
#ifndef SOLVE_OPTIMAL_SPLIT_H
#define SOLVE_OPTIMAL_SPLIT_H

#include "solve/optimal/search.h"

enum { LOCAL_MEMBERS = 256 };

struct group {
    struct members members;
    struct verdict verdict;
    struct key key;
};

struct split {
    const struct node *node;
    int guess;
    int total; /* a guess for each member, plus the groups' totals so far */
    int count;
    struct group groups[MAX_ANSWERS]; /* those not yet exact, largest first */
    void *memory;                     /* for members that `local` cannot hold */
    struct member local[LOCAL_MEMBERS];
};

/* Bounds each group by its size alone. If that reaches the limit, lists none. False when memory
 * runs out. */
bool split_open(struct split *split, const struct catalog *catalog, const struct node *node,
                int guess, int limit);

void split_close(struct split *split);

/* The node that a group makes. */
struct node split_child(const struct split *split, const struct catalog *catalog,
                        const struct group *group);

/* Counts the members that give each answer, and notes the answers unless that is NULL. */
void split_sizes(const struct catalog *catalog, struct members members, int guess, uint8_t *answers,
                 int sizes[MAX_ANSWERS]);

/* A merit that some member reaches as a guess: the best, on boards of up to nine pegs. */
int split_fitting_merit(const struct catalog *catalog, struct members members);

#endif
