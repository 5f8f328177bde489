/* The branch and bound. search_node() tries guesses on a set of codes, and search_guess() adds up
 * the groups of one guess; each calls the other. Both are given a limit, and return the exact total
 * if it is below that, or else a lower bound that reaches it. */
#ifndef SOLVE_OPTIMAL_SEARCH_H
#define SOLVE_OPTIMAL_SEARCH_H

#include <stdatomic.h>

#include "solve/optimal/cache.h"
#include "solve/optimal/news.h"
#include "solve/optimal/sheet.h"
#include "solve/pool.h"
#include "solve/symmetry.h"

/* What all threads share. */
struct search {
    struct catalog catalog;
    struct columns columns; /* every code */
    struct cache cache;
    struct news news;
    atomic_bool failed; /* memory ran out, so totals mean nothing and none is cached */
};

/* One thread's part. */
struct worker {
    struct search *search;
    struct pool *pool; /* NULL inside one of its jobs */
    bool in_job;
    int unreported; /* steps that the news has not heard of */
};

enum { MAX_HISTORY = 6 };

/* The guesses so far, for their symmetry. Once there are too many, they are only counted. */
struct history {
    size_t count;
    struct turn turns[MAX_HISTORY];
};

/* A set of codes to be told apart. */
struct node {
    struct members members;
    const struct sheet *sheet; /* with a row for each member; NULL if there is none yet */
    int depth;                 /* guesses left */
    int merit;                 /* no guess has more */
    int level;                 /* guesses made since the root */
    struct history history;
};

/* Improves on what is `known`, which is below the limit and not exact. */
struct verdict search_node(struct worker *worker, const struct node *node, struct verdict known,
                           int limit);

/* `guess` is a number in the catalog. */
int search_guess(struct worker *worker, const struct node *node, int guess, int limit);

/* Offers the shortlist the guesses that belong on it. The first is known to total from `least` to
 * `most`. */
void search_root(struct worker *worker, const struct node *node, int least, int most,
                 struct shortlist *shortlist);

/* The first guess and the total of a good strategy that takes little finding: IMPOSSIBLE if that
 * is too deep. A total of at most twice the codes is the best choice, by the rule for ties too. */
struct choice search_greedily(struct worker *worker, const struct node *node);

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

/* Counts work towards the next news. A step is about the weighing of one guess. */
static inline void search_count(struct worker *worker, int steps)
{
    worker->unreported += steps;
    if (worker->unreported >= NEWS_STEPS) {
        news_add(&worker->search->news, worker->unreported);
        worker->unreported = 0;
    }
}

#endif
