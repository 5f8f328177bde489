/* What both ways to find a move share: the symmetries, the threads and the progress reports. */
#ifndef SOLVE_GREEDY_MOVE_SEARCH_H
#define SOLVE_GREEDY_MOVE_SEARCH_H

#include "solve/core/settings.h"
#include "solve/core/thread_pool.h"
#include "solve/greedy/ranking.h"

struct move_search {
    const struct rules *rules;
    const struct settings *settings;
    const struct costs *costs;
    const struct code *candidates;
    uint32_t count;
    uint64_t guesses; /* on the board; 0 if there are none to try but the candidates */
    struct thread_pool *pool;
    struct shortlist *shortlist;

    struct symmetry symmetry;
    bool checks_symmetry; /* it pays to hold single guesses against the symmetries */
    bool reports;
    struct ranking *ranking; /* for each worker */
};

/* Given the fields up to `shortlist`, fills in the rest. False when memory runs out. */
bool move_search_start(struct move_search *search, struct board_symmetry board,
                       struct position position);

void move_search_free(struct move_search *search);

/* Runs jobs that offer guesses to their worker's ranking, and adds the best to the shortlist. The
 * candidates go first, with `fitting`: they win ties, and give tight bounds for the others. */
void move_search_pass(const struct move_search *search, bool fitting, size_t jobs, thread_job *job,
                      void *context);

/* After the candidates: whether no other guess can make the shortlist. */
bool move_search_is_over(const struct move_search *search);

/* Tells the listener of a long move that `done` of the `all` parts of this pass are over. */
void move_search_report(const struct move_search *search, int worker, uint64_t done, uint64_t all);

#endif
