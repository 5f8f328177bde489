/* Names a set of codes and a depth by a hash of 128 bits. */
#ifndef SOLVE_SEARCH_CANONICAL_HASH_H
#define SOLVE_SEARCH_CANONICAL_HASH_H

#include "solve/search/code_table.h"

struct position_hash {
    uint64_t high, low;
};

/* The order of the candidates does not matter. Sets that differ only by moving pegs and renaming
 * colours have the same total, and nearly always get the same key. With lists, only the pegs and
 * colours that they treat alike are renamed.
 *
 * A total of `lookahead` depends on its `width`, and through its ties on the names too. So unless
 * the width is 0, nothing is renamed. */
struct position_hash canonical_hash(const struct code_table *code_table,
                                    struct candidate_set candidates, int depth, int width);

#endif
