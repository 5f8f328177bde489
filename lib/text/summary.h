/* Totals over many games, as `mm-solve --stats` and `mm-review --summary` print them. */
#ifndef TEXT_SUMMARY_H
#define TEXT_SUMMARY_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* Starts as all zeros. */
struct summary {
    uint64_t games, solved;
    uint64_t total;    /* guesses in solved games */
    size_t longest;    /* guesses in the longest solved game */
    uint64_t *lengths; /* lengths[n - 1] games were solved in n guesses */
    size_t capacity;
};

/* Counts games that were solved in so many guesses, or unsolved for 0. False if out of memory. */
bool summary_add(struct summary *summary, size_t guesses, uint64_t games);

/* `bars` is for terminals: it draws each length's share beside it. */
void summary_write(FILE *out, const struct summary *summary, bool bars);

void summary_free(struct summary *summary);

#endif
