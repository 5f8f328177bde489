/* The groups into which a guess splits a node, and what is proved about each. */
#ifndef SOLVE_OPTIMAL_SPLIT_H
#define SOLVE_OPTIMAL_SPLIT_H

#include "solve/optimal/search.h"

enum { LOCAL_MEMBERS = 256 };

struct group {
    struct members members; /* `at` is NULL until split_gather() */
    struct verdict verdict;
    uint8_t answer;
    bool recalled; /* `key` is set, and the cache was asked */
    struct key key;
};

struct split {
    const struct node *node;
    int guess;
    int total; /* a guess for each member, plus the groups' totals so far */
    int count;
    struct group groups[MAX_ANSWERS]; /* those of three codes or more, largest first */

    uint8_t *answers;    /* each member's */
    struct member *room; /* where the next group is gathered */
    void *memory;        /* for both of those, if the arrays below are too short */
    uint8_t local_answers[LOCAL_MEMBERS + MAX_LANES];
    struct member local_room[LOCAL_MEMBERS];
};

/* Bounds each group by its size alone. If that reaches the limit, lists none. False, with nothing
 * to close, when memory runs out. */
bool split_open(struct split *split, const struct catalog *catalog, const struct node *node,
                int guess, int limit);

void split_close(struct split *split);

/* Lists a group's members, once. This waits, since a few groups refute most guesses. */
void split_gather(struct split *split, const struct catalog *catalog, struct group *group);

/* The node that a group makes. */
struct node split_child(const struct split *split, const struct catalog *catalog,
                        const struct group *group);

#endif
