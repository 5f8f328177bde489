/* The colour multisets of a board's codes. Against one candidate, all the guesses of a multiset
 * match the same number of pegs. That limits their merit, so a scan can skip most multisets. */
#ifndef SOLVE_SEARCH_MULTISET_INDEX_H
#define SOLVE_SEARCH_MULTISET_INDEX_H

#include "solve/search/code_table.h"

enum { MAX_INDEXED_CODES = 1 << 16, MAX_INDEXED_MULTISETS = 2048 };

/* Starts as `{0}`. */
struct multiset_index {
    int count;         /* 0 where the multisets have too few guesses each to be worth skipping */
    size_t stride;     /* `count`, padded to whole vectors */
    uint16_t *of_code; /* by its number in the code table */
    uint8_t *matches;  /* blacks plus whites, with a row for each multiset */
};

/* False when memory runs out. Either way it must be freed. */
bool multiset_index_init(struct multiset_index *index, const struct code_table *code_table);
void multiset_index_free(struct multiset_index *index);

/* Writes for each multiset a merit that none of its guesses exceeds, and returns the highest.
 * It takes at most UINT8_MAX candidates. */
int multiset_ceilings(const struct multiset_index *index, int pegs, struct candidate_set candidates,
                      uint8_t *ceilings);
KERNEL_DECLARE(multiset_ceilings);

#endif
