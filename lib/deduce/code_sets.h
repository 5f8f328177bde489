/* Sets of secrets, with a bit for each secret in ascending order.
 *
 * There is a ready set for every fact. A turn's set is added up from those, 64 secrets at a time,
 * so no secret is ever scored by itself. */
#ifndef DEDUCE_CODE_SETS_H
#define DEDUCE_CODE_SETS_H

#include "deduce/notes.h"
#include "game/game.h"

enum { MAX_DEDUCE_CODES = 1 << 20 };

struct code_sets {
    const struct rules *rules;
    size_t words; /* in a set */
    uint64_t *all;
    uint64_t *by_fact;
    uint32_t *used_words;    /* scratch for code_sets_notes() */
    struct code_notes start; /* what holds for every secret */
};

/* Refuses a board that has too many codes for reasoning, or that lacks its lists. */
bool code_sets_check(const struct rules *rules, struct problem *problem);

/* Borrows the rules, which must pass that check. False when memory runs out. */
bool code_sets_init(struct code_sets *sets, const struct rules *rules);
void code_sets_free(struct code_sets *sets);

/* Room for `count` sets, one after the other, or NULL. The caller frees it. */
uint64_t *code_sets_allocate(const struct code_sets *sets, size_t count);

/* The secrets that fit a turn. */
void code_sets_fitting(const struct code_sets *sets, const struct turn *turn, uint64_t *set);

/* Narrows `notes`, which hold for a set that is not empty, to all that holds for it. Returns
 * whether that changed them. */
bool code_sets_notes(const struct code_sets *sets, const uint64_t *set, struct code_notes *notes);

/* A fact holds for the members of `set`, or for the others if `flip` is all ones. */
struct fact_set {
    const uint64_t *set;
    uint64_t flip;
};

struct fact_set set_of_fact(const struct code_sets *sets, struct fact fact);

void set_copy(const struct code_sets *sets, uint64_t *set, const uint64_t *from);

/* Makes `set` the secrets that are in both, and returns whether there are any. */
bool set_intersect(const struct code_sets *sets, uint64_t *set, const uint64_t *a,
                   const uint64_t *b);

/* Keeps the secrets for which the fact holds, and returns whether any was dropped. */
bool set_keep(const struct code_sets *sets, uint64_t *set, struct fact fact);

/* The same for all that `after` has and `before` lacks. */
void set_keep_notes(const struct code_sets *sets, uint64_t *set, const struct code_notes *before,
                    const struct code_notes *after);

/* Whether the fact holds for all of the set. */
bool set_obeys(const struct code_sets *sets, const uint64_t *set, struct fact fact);

bool set_within(const struct code_sets *sets, const uint64_t *set, const uint64_t *other);
uint32_t set_count(const struct code_sets *sets, const uint64_t *set);

/* Finds the first member whose rank is at least `*rank`; false if there is none. */
bool set_next(const struct code_sets *sets, const uint64_t *set, uint32_t *rank);

enum { MAX_NAMED_CODES = 6 };

/* How many members a set has, and the first few. */
struct few_codes {
    uint32_t count;
    struct code at[MAX_NAMED_CODES];
};

struct few_codes few_codes_of(const struct code_sets *sets, const uint64_t *set);

#endif
