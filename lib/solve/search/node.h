/* The branch and bound. search_node() tries guesses on a set of codes, and search_guess() adds up
 * the groups of one guess; each calls the other. Both are given a limit, and return the exact total
 * if it is below that, or else a lower bound that reaches it. */
#ifndef SOLVE_SEARCH_NODE_H
#define SOLVE_SEARCH_NODE_H

#include <stdatomic.h>

#include "solve/core/symmetry.h"
#include "solve/core/thread_pool.h"
#include "solve/greedy/greedy.h"
#include "solve/search/estimate.h"
#include "solve/search/score_table.h"
#include "solve/search/search_progress.h"
#include "solve/search/transposition.h"
#include "solve/search/widths.h"

/* What all threads share. */
struct search {
    struct code_table code_table;
    struct multiset_index multisets;
    struct guess_columns columns; /* every code */
    struct transposition_table *transpositions;
    struct estimates estimates;
    struct widths widths;
    struct search_progress progress;
    struct greedy *knuth; /* NULL unless there is a `max_depth` */
    int max_depth;        /* the longest game allowed, or 0 for any */
    atomic_bool failed;   /* memory ran out, so totals mean nothing and none is cached */
};

/* One thread's part. */
struct worker {
    struct search *search;
    struct thread_pool *pool; /* NULL inside one of its jobs */
    bool in_job;
    int unreported; /* steps not yet added to the progress */
};

enum { MAX_PATH_TURNS = 6 };

/* The turns so far, for their symmetry. Once there are too many, they are only counted. */
struct search_path {
    size_t count;
    struct turn turns[MAX_PATH_TURNS];
};

/* A set of codes to be told apart. */
struct node {
    struct candidate_set candidates;
    const struct score_table *table; /* with a row for each candidate; NULL if there is none yet */
    int depth;                       /* guesses left */
    int merit;                       /* no guess has more */
    bool merit_is_reached;           /* by some guess */
    int level;                       /* guesses made since the root */
    struct search_path path;
};

/* Improves on what is `known`, which is below the limit and not exact. */
struct bound search_node(struct worker *worker, const struct node *node, struct bound known,
                         int limit);

/* `guess` is a number in the code table. */
int search_guess(struct worker *worker, const struct node *node, int guess, int limit);

enum { NO_GUESS = -1 };

/* What is known beforehand of the best guess at the root. */
struct root_bounds {
    int least, most; /* its total */
    int likeliest;   /* a guess that totals `most` or less, or NO_GUESS */
};

/* Offers the shortlist the guesses that belong on it. */
void search_root(struct worker *worker, const struct node *node, struct root_bounds known,
                 struct shortlist *shortlist);

/* Whether only some of the guesses are tried on so many codes. */
static inline bool search_cuts(const struct search *search, int count)
{
    return search->widths.root > 0 && count > search->widths.proved_codes;
}

/* The key of a set's total, which depends on the width if the set is cut. */
static inline struct position_hash search_key(const struct search *search,
                                              struct candidate_set candidates, int depth)
{
    return canonical_hash(&search->code_table, candidates, depth,
                          search_cuts(search, candidates.count) ? search->widths.below_root : 0);
}

/* Notes that memory ran out, and returns IMPOSSIBLE so that the search unwinds. */
static inline int search_fail(struct worker *worker)
{
    atomic_store(&worker->search->failed, true);
    return IMPOSSIBLE;
}

static inline bool search_failed(const struct worker *worker)
{
    return atomic_load(&worker->search->failed);
}

/* Counts work towards the next progress line. A step is about the evaluation of one guess. */
static inline void search_count(struct worker *worker, int steps)
{
    worker->unreported += steps;
    if (worker->unreported >= PROGRESS_STEPS) {
        search_progress_add(&worker->search->progress, worker->unreported);
        worker->unreported = 0;
    }
}

#endif
