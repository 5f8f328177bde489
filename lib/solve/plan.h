/* The one place that picks an engine for a position, and runs it. */
#ifndef SOLVE_PLAN_H
#define SOLVE_PLAN_H

#include "solve/candidates.h"
#include "solve/core/settings.h"
#include "solve/core/thread_pool.h"

enum engine {
    ENGINE_RANK,     /* plays the candidate of some rank */
    ENGINE_GREEDY,   /* exact, against a list of the candidates */
    ENGINE_SWEEP,    /* exact, where they are too many to list */
    ENGINE_CLIMB,    /* estimated from a sample of them */
    ENGINE_SEARCH,   /* the branch and bound */
    ENGINE_UNLISTED, /* the same, in a game whose secrets are the candidates */
    ENGINE_ENDGAME,  /* and with only the best greedy moves as other guesses */
};

/* On a large board, `lookahead` takes guesses from so many greedy strategies. */
enum { MAX_GREEDY = 2 };

/* What is worked out once for some rules. Threads may share it, unless it plays `optimal`. */
struct plan {
    struct settings settings;
    bool lists; /* the candidates must come as lists, and no move is estimated from a sample */
    struct greedy *greedy[MAX_GREEDY]; /* NULL where no move can afford one */
    struct search *search;
};

/* `whole` is for playing every secret, which pays for listing larger boards. False when memory runs
 * out; free the plan either way. */
bool plan_init(struct plan *plan, const struct rules *rules, const struct settings *settings,
               bool whole);
void plan_free(struct plan *plan);

/* A position for which a move is wanted. At least one code must fit. */
struct move_request {
    struct thread_pool *pool;
    struct position position;
    struct candidates candidates;
};

enum engine plan_engine(const struct plan *plan, const struct move_request *move);

/* Fills the shortlist with the strategy's best guesses. */
enum outcome plan_rank(const struct plan *plan, const struct move_request *move,
                       struct shortlist *shortlist);

/* The guess to play: a scripted one, or else the strategy's. On the last try, it fits. */
enum outcome plan_guess(const struct plan *plan, const struct move_request *move,
                        struct code *guess);

/* Whether `max_depth` can still be met after a guess that was forced. The candidates must be
 * listed. */
enum outcome plan_check_depth(const struct plan *plan, const struct move_request *move,
                              struct code guess);

/* Finds a guess that needs no engine: the secret after a win, the opening, or the book's move
 * unless hard mode forbids it. */
bool scripted_guess(const struct settings *settings, struct position position, struct code *guess);

#endif
