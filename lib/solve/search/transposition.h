/* Bounds on sets of codes, in a table that grows as it fills. Threads share it without locks. */
#ifndef SOLVE_SEARCH_TRANSPOSITION_H
#define SOLVE_SEARCH_TRANSPOSITION_H

#include "solve/search/bounds.h"
#include "solve/search/scan/code_table.h"

/* Names a set of codes and a depth. */
struct position_hash {
    uint64_t high, low;
};

/* The order of the candidates does not matter. Sets that differ only by moving pegs and renaming
 * colours have the same total, and nearly always get the same key. With lists, only the pegs and
 * colours that they treat alike are renamed.
 *
 * `context` is a hash of whatever else the total depends on, or 0. With one, nothing is renamed. */
struct position_hash canonical_hash(const struct code_table *code_table,
                                    struct candidate_set candidates, int depth, uint64_t context);

struct transposition_table;

/* It starts small, and doubles only while that takes at most half of what `memory` then returns.
 * NULL when memory runs out. */
struct transposition_table *transposition_new(uint64_t (*memory)(void));

void transposition_free(struct transposition_table *table);

/* False if the key was never stored, or has made way for another. */
bool transposition_probe(const struct transposition_table *table, struct position_hash key,
                         struct bound *bound);

/* Makes way by dropping a low total, which is the cheapest kind to prove again. */
void transposition_store(struct transposition_table *table, struct position_hash key,
                         struct bound bound);

struct saved_bound {
    uint64_t check, data;
};

size_t transposition_capacity(const struct transposition_table *table);

/* Copies out up to `most` entries, those with the highest totals, and returns how many. Other
 * threads may go on using the table. */
size_t transposition_save(const struct transposition_table *table, struct saved_bound *saved,
                          size_t most);

/* No other thread may be using the table. */
void transposition_load(struct transposition_table *table, const struct saved_bound *saved,
                        size_t count);

#endif
