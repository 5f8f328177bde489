/* How the solver is asked to play, and how a search can end. */
#ifndef SOLVE_CORE_SETTINGS_H
#define SOLVE_CORE_SETTINGS_H

#include "base/kernel.h"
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

/* Whether the tries are a limit of depth that a search has yet to meet, beyond `max_depth`. */
static inline bool tries_limit_depth(struct position position, int max_depth)
{
    const int tries = position.rules->tries;
    return position.count < (size_t)tries && tries < (max_depth > 0 ? max_depth : UNLIMITED_TRIES);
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
};

enum outcome {
    SOLVED,
    NOTHING_FITS,
    TOO_DEEP, /* no strategy meets max_depth */
    OUT_OF_MEMORY,
};

#endif
