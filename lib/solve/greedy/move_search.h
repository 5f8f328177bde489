/* What both ways to find a move share: the pruning bounds, the symmetries, the threads and the
 * progress reports. */
#ifndef SOLVE_GREEDY_MOVE_SEARCH_H
#define SOLVE_GREEDY_MOVE_SEARCH_H

#include "solve/core/settings.h"
#include "solve/core/symmetry.h"
#include "solve/core/thread_pool.h"

enum { TABLED_SIZES = 4096, TABLED_SPLITS = 256 };

/* A greedy strategy's costs, as tables. */
struct costs {
    enum strategy strategy;
    uint32_t answers; /* no guess has more groups */
    uint32_t tabled;
    uint64_t group[TABLED_SIZES];
    uint64_t even[MAX_PEGS + 2][TABLED_SPLITS];
};

/* What a guess must do to cost no more than `cost`. */
struct pruning_bounds {
    uint64_t cost;
    uint32_t most_in_group;
    uint32_t fewest_groups;
};

void costs_init(struct costs *costs, const struct rules *rules, enum strategy strategy);

static inline uint64_t costs_of_group(const struct costs *costs, uint32_t size)
{
    return size < costs->tabled ? costs->group[size] : group_cost(costs->strategy, size);
}

/* The least that `codes` can cost in `groups` groups. Every cost is convex, so that is the cost of
 * the most even split. */
uint64_t costs_of_even_split(const struct costs *costs, uint32_t codes, uint32_t groups);

/* The least that any guess can cost. Only one that fits can win, which is one more group. */
static inline uint64_t costs_lowest(const struct costs *costs, uint32_t codes, bool fitting)
{
    return costs_of_even_split(costs, codes, costs->answers - !fitting);
}

/* The cost of an even split, quickly, for at most pegs + 1 groups. */
static inline uint64_t costs_of_class(const struct costs *costs, uint32_t codes, uint32_t groups)
{
    return codes < TABLED_SPLITS ? costs->even[groups][codes]
                                 : costs_of_even_split(costs, codes, groups);
}

/* The best guesses that one thread has found, and the pruning bounds that they set. */
struct ranking {
    const struct costs *costs;
    const struct symmetry *symmetry;
    uint32_t candidates;
    bool fitting;         /* the guesses are candidates, which all come before any other guess */
    uint64_t lowest_cost; /* the least that a guess of this pass can cost */

    struct shortlist shortlist;
    struct pruning_bounds to_tie, to_beat; /* the last on the shortlist */
    uint64_t work;                         /* in steps of about one vector against one candidate */
};

/* The choice that a guess must beat; NULL while the shortlist has room. */
static inline const struct choice *ranking_last(const struct ranking *ranking)
{
    const struct shortlist *shortlist = &ranking->shortlist;
    return shortlist->count == shortlist->limit ? &shortlist->best[shortlist->count - 1] : NULL;
}

/* What guesses from `lowest` up must do to make the shortlist; NULL if none of them can. */
static inline const struct pruning_bounds *ranking_bounds(const struct ranking *ranking,
                                                          const struct code *lowest)
{
    const struct choice *last = ranking_last(ranking);
    if (!last || (last->fits == ranking->fitting && code_compare(*lowest, last->guess) < 0))
        return &ranking->to_tie;
    return last->cost > ranking->lowest_cost ? &ranking->to_beat : NULL;
}

void ranking_offer(struct ranking *ranking, struct code guess, uint64_t cost);

struct move_search {
    struct position position;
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

/* Given the fields up to `shortlist`, fills in the rest. False when memory runs out. The caller
 * frees `ranking`. */
bool move_search_start(struct move_search *search, struct board_symmetry board);

/* Runs jobs that offer guesses to their worker's ranking, and adds the best to the shortlist. The
 * candidates go first, with `fitting`: they win ties, and give tight bounds for the others. */
void move_search_pass(const struct move_search *search, bool fitting, size_t jobs, thread_job *job,
                      void *context);

/* After the candidates: whether no other guess can make the shortlist. */
bool move_search_is_over(const struct move_search *search);

/* Tells the listener of a long move that `done` of the `all` parts of this pass are over. */
void move_search_report(const struct move_search *search, int worker, uint64_t done, uint64_t all);

#endif
