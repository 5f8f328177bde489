/* Lower bounds on the total of guesses that a set of codes needs.
 *
 * A guess's merit is its number of groups, plus one if it fits. One guess finds a code only if it
 * fits, and two find at most one code in each group, so n codes need at least 3n - merit guesses.
 * No guess has more merit on a subset than on the whole, so a set's best merit bounds its groups.
 */
#ifndef SOLVE_SEARCH_BOUNDS_H
#define SOLVE_SEARCH_BOUNDS_H

#include <stdbool.h>

#include "base/minmax.h"

enum {
    IMPOSSIBLE = (1 << 22) - 1, /* the total when no strategy is shallow enough */
    ANY_DEPTH = 1 << 20,
};

/* What is proved about a set of codes and a depth. */
struct bound {
    int total;  /* no strategy needs fewer guesses */
    bool exact; /* and one needs just that many */
    int merit;  /* the best of any guess, or 0 if that is not known */
};

/* The most codes that `depth` guesses can find, from 2 up, if none has more than `merit`. One of
 * the `answers` wins. */
static inline int most_codes(int merit, int answers, int depth)
{
    const int groups = min(merit, answers - 1);
    int found = min(merit, answers);
    for (int round = 3; round <= depth && found < IMPOSSIBLE; round++)
        found = (int)min(1 + (long long)found * groups, IMPOSSIBLE);
    return found;
}

/* For `count` codes, on which no guess has more than `merit`, with `depth` guesses left.
 * Each round adds the codes that cannot have been found before it. */
static inline int least_total(int count, int merit, int depth)
{
    if (depth < 2)
        return count <= depth ? count : IMPOSSIBLE;
    int total = max(2 * count - (count > 0), 3 * count - merit);
    for (int round = 3, found = merit; found < count; round++) {
        if (round > depth)
            return IMPOSSIBLE;
        found = (int)min(1 + (long long)found * merit, count);
        total += count - found;
    }
    return min(total, IMPOSSIBLE);
}

#endif
