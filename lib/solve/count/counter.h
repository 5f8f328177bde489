/* The codes that fit a position, on any board, counted without listing them. */
#ifndef SOLVE_COUNT_COUNTER_H
#define SOLVE_COUNT_COUNTER_H

#include "game/random.h"
#include "solve/core/groups.h"

/* Once made, a counter is only read, so threads may share it. Unless a function says otherwise,
 * false or NULL means that memory ran out. */
struct counter;

/* Copies what it needs of the position. */
struct counter *counter_new(struct position position);

void counter_free(struct counter *counter);

uint64_t counter_count(const struct counter *counter);

/* Calls `visit` on each code but the lowest `skip`, ascending, for as long as it returns true. */
void counter_each(const struct counter *counter, uint64_t skip, code_visitor *visit, void *context);

/* Draws `count` codes, at most MAX_LISTED_CODES, in random order. Each is uniform over the codes
 * that fit, of which there must be one. Together they are spread more evenly than by chance: as
 * many as fit gives each of them once. */
void counter_sample(const struct counter *counter, struct random *random, struct code *codes,
                    size_t count);

/* How each of up to MAX_SHORTLIST guesses splits the codes that fit, exactly. Together they are
 * quicker than one by one. */
bool counter_groups(const struct counter *counter, const struct code *guesses, size_t count,
                    struct groups *groups);

/* About how long the groups of one guess take, in pairs of bins. */
uint64_t counter_groups_work(const struct counter *counter);

/* With so few colours the bins are few enough without caps, and a guess's groups, which then split
 * no bin, are always quick to count. */
enum { MAX_UNCAPPED_COLORS = 10 };

/* What holds for every code that fits. */
struct facts {
    color_mask absent;
    color_mask present;
    int fixed[MAX_PEGS]; /* the peg's one colour, or -1 */
};

/* At least one code must fit. */
bool counter_facts(const struct counter *counter, struct facts *facts);

#endif
