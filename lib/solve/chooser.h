/* Chooses moves, by any strategy and exactly, where the codes that fit can be listed. */
#ifndef SOLVE_CHOOSER_H
#define SOLVE_CHOOSER_H

#include "solve/pool.h"
#include "solve/settings.h"
#include "solve/shortlist.h"

/* Threads may share one, unless the strategy is `optimal`. */
struct chooser {
    struct settings settings;
    struct exact *exact;
    struct optimal *optimal;
};

/* The codes that fit a position, ascending. */
struct listed {
    struct code *codes;
    size_t count;
};

/* Every legal code; the caller frees them. NULL codes when memory runs out. */
struct listed list_all_codes(const struct rules *rules);

/* False when memory runs out. */
bool chooser_start(struct chooser *chooser, const struct rules *rules,
                   const struct settings *settings);

void chooser_free(struct chooser *chooser);

/* The strategy's best guesses. At least one code must fit. */
enum outcome chooser_rank(const struct chooser *chooser, struct pool *pool,
                          struct position position, struct listed fitting,
                          struct shortlist *shortlist);

/* A guess that needs no search: the secret after a win, the opening, or the book's move. */
bool scripted_guess(const struct settings *settings, struct position position, struct code *guess);

/* For `first` and `random`: the rank, among the `count` codes that fit, of the one to play. */
uint64_t unweighed_rank(const struct settings *settings, struct position position, uint64_t count);

#endif
