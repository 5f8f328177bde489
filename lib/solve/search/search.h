/* The branch and bound, on boards of up to SMALL_BOARD_CODES. `optimal` tries every guess, and so
 * proves the least total; `lookahead` tries the most promising. */
#ifndef SOLVE_SEARCH_SEARCH_H
#define SOLVE_SEARCH_SEARCH_H

#include "solve/core/groups.h"
#include "solve/core/settings.h"
#include "solve/core/thread_pool.h"

/* Remembers what it has proved, so the later moves of a strategy cost little. Under `lookahead`,
 * threads may share it, as long as each asks for one guess. */
struct search;

/* NULL when memory runs out. */
struct search *search_new(const struct rules *rules, const struct settings *settings);

void search_free(struct search *search);

/* The work done so far. On one thread and one kernel, it is the same in every run. */
uint64_t search_steps(const struct search *search);

struct search_request {
    struct thread_pool *pool;
    struct position position;
    const struct code *codes; /* all that fit the position, at least one, in any order */
    size_t count;
    int max_depth; /* the longest game allowed, turns so far included; 0 for any */
};

/* Fills the shortlist. A choice's cost is the least total of guesses found, from this one on. */
enum outcome search_best(struct search *search, const struct search_request *request,
                         struct shortlist *shortlist);

/* Sets the cost of one choice, in the same sense. It starts as a limit: TOO_DEEP means that the
 * guess does not get below that. */
enum outcome search_cost(struct search *search, const struct search_request *request,
                         struct choice *choice);

/* For `optimal`: the least `max_depth` that some strategy meets. It starts with the `first` guess,
 * unless that is NULL. */
enum outcome search_least_depth(struct search *search, const struct search_request *request,
                                const struct code *first, int *depth);

#endif
