/* The groups into which a guess splits a node, and the bounds on them that need no search. */
#ifndef SOLVE_SEARCH_PARTITION_H
#define SOLVE_SEARCH_PARTITION_H

#include "solve/search/node.h"

struct group {
    struct candidate_set candidates; /* `at` is NULL until they are needed */
    struct bound bound;
    int unsearched; /* its bound by merit and by classes */
    int most_merit; /* no guess has more */
    uint16_t answer;
    bool probed; /* `key` is set, and the transposition table was asked */
    struct position_hash key;
};

struct partition {
    const struct node *node;
    int guess;
    int total; /* a guess for each candidate, plus the groups' totals so far */
    int count;
    struct group *groups;   /* those of three codes or more, largest first */
    uint16_t *answers;      /* each candidate's */
    struct candidate *room; /* where the next group is gathered */
};

/* Bounds the groups by ever costlier methods, and stops when the total reaches the limit. False,
 * with nothing to free, when memory runs out. */
bool partition_init(struct partition *partition, struct worker *worker, const struct node *node,
                    int guess, int limit);

/* Its first step, given the node and the guess: bounds each group by its size alone. If that
 * reaches the limit, lists none. */
bool partition_split(struct partition *partition, const struct code_table *code_table, int limit);

/* Lists a group's candidates, once. This waits, since a few groups refute most guesses. */
void partition_gather(struct partition *partition, const struct code_table *code_table,
                      struct group *group);

void partition_free(struct partition *partition);

/* The node that a group makes, if the total is still below the limit. */
struct node partition_child(const struct partition *partition, const struct code_table *code_table,
                            const struct group *group);

/* Takes in a better bound on a group, and keeps it in the transposition table. */
void partition_improve(struct partition *partition, struct worker *worker, struct group *group,
                       struct bound bound);

#endif
