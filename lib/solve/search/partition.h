/* The groups into which a guess splits a node, and what is proved about each. */
#ifndef SOLVE_SEARCH_PARTITION_H
#define SOLVE_SEARCH_PARTITION_H

#include "solve/search/node.h"

enum { LOCAL_CANDIDATES = 256 };

struct group {
    struct candidate_set candidates; /* `at` is NULL until partition_gather() */
    struct bound bound;
    uint16_t answer;
    bool probed; /* `key` is set, and the transposition table was asked */
    struct position_hash key;
};

struct partition {
    const struct node *node;
    int guess;
    int total; /* a guess for each candidate, plus the groups' totals so far */
    int count;
    struct group *groups; /* those of three codes or more, largest first */

    uint16_t *answers;      /* each candidate's */
    struct candidate *room; /* where the next group is gathered */
    void *memory;           /* for those three, if the arrays below are too short */
    struct group local_groups[LOCAL_CANDIDATES / 3];
    uint16_t local_answers[LOCAL_CANDIDATES + MAX_LANES];
    struct candidate local_room[LOCAL_CANDIDATES];
};

/* Bounds each group by its size alone. If that reaches the limit, lists none. False, with nothing
 * to free, when memory runs out. */
bool partition_init(struct partition *partition, const struct code_table *code_table,
                    const struct node *node, int guess, int limit);

void partition_free(struct partition *partition);

/* Lists a group's candidates, once. This waits, since a few groups refute most guesses. */
void partition_gather(struct partition *partition, const struct code_table *code_table,
                      struct group *group);

/* The node that a group makes. */
struct node partition_child(const struct partition *partition, const struct code_table *code_table,
                            const struct group *group);

/* Copies out the candidates that gave `answer`. `answers` is padded with others to a whole vector.
 */
void gather_group(struct candidate_set candidates, const uint16_t *answers, uint16_t answer,
                  struct candidate *group);
KERNEL_DECLARE(gather_group);

#endif
