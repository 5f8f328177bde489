/* How the solver is asked to play, and how a search can end. */
#ifndef SOLVE_CORE_SETTINGS_H
#define SOLVE_CORE_SETTINGS_H

#include "base/kernel.h"
#include "game/hard.h"
#include "game/random.h"
#include "game/strategy.h"
#include "game/tree.h"

enum {
    MIN_EFFORT = 1,
    DEFAULT_EFFORT = 5,
    MAX_EFFORT = 9,
    MAX_LISTED_CODES = 1 << 24, /* the most that are ever held in memory at once */
};

/* Rules with so many tries set no limit. */
enum { UNLIMITED_TRIES = INT32_MAX };

static inline bool is_last_try(struct position position)
{
    return position.count + 1 == (size_t)position.rules->tries;
}

/* Hears how far a long search has come, by one thread at a time. `report` may be NULL.
 * `done` is the share of the work that is over, from 0 to 1, or negative if that is unknown. */
struct progress_listener {
    void (*report)(void *context, const char *line, double done);
    void *context;
};

struct settings {
    enum strategy strategy;
    bool fitting;  /* guess only codes that fit */
    bool exact;    /* never estimate */
    int effort;    /* MIN_EFFORT to MAX_EFFORT */
    int max_depth; /* for a search: the longest game allowed, turns so far included; 0 for any */
    bool has_opening;
    struct code opening;
    const struct tree *book; /* followed for as long as it goes; or NULL */
    struct random seed;
    enum kernel kernel;
    struct progress_listener listener;
    struct transposition_table *proved; /* for a search to use in place of its own; or NULL */
    _Atomic uint64_t *work; /* for tests, or NULL: exact greedy moves add up their steps here */
};

/* The longest game that a search should allow: `max_depth`, or the tries if they are fewer. */
static inline int depth_limit(struct position position, const struct settings *settings)
{
    const int tries = position.rules->tries, depth = settings->max_depth;
    return tries < (depth > 0 ? depth : UNLIMITED_TRIES) ? tries : depth;
}

/* Whether the candidates are the only guesses to choose from. */
static inline bool only_fitting(const struct rules *rules, const struct settings *settings)
{
    return settings->fitting || (hard_means_fitting(rules) && rules->guesses.count == 0);
}

enum outcome {
    SOLVED,
    NOTHING_FITS,
    TOO_DEEP, /* no strategy meets max_depth */
    OUT_OF_MEMORY,
};

#endif
