/* Who broke codes best: the one rule for ranking breakers. It links no search. */
#ifndef REVIEW_STANDINGS_H
#define REVIEW_STANDINGS_H

#include "base/hash_table.h"

/* How one game went for its breaker. */
struct result {
    size_t guesses;
    int tries; /* that the rules allowed */
    bool solved;
    bool forfeited;
    int hints;
};

/* One breaker's games. Starts as all zeros. */
struct totals {
    uint64_t games, solved, forfeits, hints;
    uint64_t total; /* guesses, an unsolved game counting as tries + 1 */
};

void totals_add(struct totals *totals, struct result result);

/* Negative if `a` has the lower mean, which is the better; 0 for a tie. Exact. */
int totals_compare(const struct totals *a, const struct totals *b);

struct standing {
    char *name;
    struct totals totals;
    uint64_t solved_guesses;
    size_t arrival; /* the order of first appearance */
    size_t rank;    /* from 1, set by standings_rank() */
};

/* The totals of any number of breakers, by name. Starts as all zeros. */
struct standings {
    struct standing *rows;
    size_t count, capacity;
    uint64_t most_tries;     /* that any game allowed, or took to win */
    struct hash_table index; /* from the hash of a name to the number of its row */
};

/* False when memory runs out. */
bool standings_add(struct standings *standings, const char *name, struct result result);

/* Sorts the rows, best first. Equal means share a rank, in order of first appearance.
 * An unsolved game counts as one more than `most_tries`, so that every win beats every loss.
 * No game may be added afterwards. */
void standings_rank(struct standings *standings);

void standings_free(struct standings *standings);

#endif
