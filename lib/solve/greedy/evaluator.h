/* One thread's evaluator: it finds the costs of guesses, a multiset at a time. */
#ifndef SOLVE_GREEDY_EVALUATOR_H
#define SOLVE_GREEDY_EVALUATOR_H

#include "base/kernel.h"
#include "solve/greedy/candidate_layout.h"
#include "solve/greedy/guess_block.h"
#include "solve/greedy/ranking.h"

/* How the current multiset splits the candidates. Class n shares n pegs with it. */
struct classes {
    uint64_t *members; /* a set of candidates for each class */
    uint32_t size[MAX_PEGS + 1];
    uint32_t most_groups; /* that any guess of the multiset can make */
};

struct evaluator {
    int pegs;
    enum kernel kernel; /* for blocks */
    const struct costs *costs;
    const struct candidate_layout *candidates;
    struct ranking *ranking;
    struct color_ranks ranks;
    struct classes classes;
    /* The multiset's first guess, if it has an orbit. The orbit's bound must hold for its other
     * multisets too, so ties are sought as if every guess were this low, until one is found. */
    const struct code *lowest;
    uint64_t least_cost; /* of the guesses that met the bounds */
};

/* What the multiset's guesses from `guess` up must do; NULL if none of them can matter. */
static inline const struct pruning_bounds *evaluator_bounds(const struct evaluator *evaluator,
                                                            const struct code *guess)
{
    const bool seeks_tie =
        evaluator->lowest && evaluator->least_cost > evaluator->ranking->to_tie.cost;
    return ranking_bounds(evaluator->ranking, seeks_tie ? evaluator->lowest : guess);
}

/* With every peg shared, one black short of a win cannot be, and only a candidate can win. */
static inline uint32_t groups_in_class(int pegs, int shared, bool fitting)
{
    if (shared < pegs)
        return (uint32_t)shared + 1;
    return (uint32_t)(fitting || pegs == 1 ? pegs : pegs - 1);
}

/* The kernel. The first sorts the candidates into the classes of a multiset, and says whether its
 * classes leave any of its guesses a chance. The second evaluates guesses of that multiset. */
typedef bool evaluator_classify(struct evaluator *evaluator, const struct code *lowest,
                                const struct pruning_bounds *bounds);
typedef void evaluator_run(struct evaluator *evaluator, const struct guess_block *blocks,
                           uint32_t count);

KERNEL_DECLARE(evaluator_classify);
KERNEL_DECLARE(evaluator_run);

#endif
