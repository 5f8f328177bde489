/* One thread's evaluator. It finds the costs of guesses, a multiset at a time, and keeps the best.
 */
#ifndef SOLVE_GREEDY_EVALUATOR_H
#define SOLVE_GREEDY_EVALUATOR_H

#include "base/kernel.h"
#include "solve/core/symmetry.h"
#include "solve/greedy/candidate_layout.h"
#include "solve/greedy/costs.h"

/* Guesses of one multiset: peg p of guess g is columns[p * stride + g], padded for whole vectors.
 */
struct guess_batch {
    const uint8_t *columns;
    size_t stride;
    uint32_t count;
};

static inline struct code batch_code(const struct guess_batch *batch, int pegs, uint32_t guess)
{
    struct code code = {{0}};
    for (int peg = 0; peg < pegs; peg++)
        code.peg[peg] = batch->columns[(size_t)peg * batch->stride + guess];
    return code;
}

/* How the current multiset splits the candidates. Class n shares n pegs with it. */
struct classes {
    uint64_t *members; /* a set of candidates for each class */
    uint32_t size[MAX_PEGS + 1];
    uint32_t most_groups; /* that any guess of the multiset can make */
};

struct evaluator {
    int pegs;
    enum kernel kernel;
    const struct costs *costs;
    const struct candidate_layout *candidates;
    const struct symmetry *symmetry;
    bool
        fitting; /* the guesses are candidates, all of which are evaluated before any other guess */
    uint64_t lowest_cost; /* the least that a guess which does not fit can cost */

    struct shortlist shortlist;
    struct pruning_bounds to_tie, to_beat; /* the last on the shortlist */
    struct classes classes;
};

/* Works out the pruning bounds afresh, after a change to the shortlist. */
void evaluator_update_bounds(struct evaluator *evaluator);

/* What guesses from `lowest` up must do to make the shortlist; NULL if none of them can. */
const struct pruning_bounds *evaluator_bounds(const struct evaluator *evaluator,
                                              const struct code *lowest);

/* Offers one guess of a batch. */
void evaluator_offer(struct evaluator *evaluator, const struct guess_batch *batch, uint32_t guess,
                     uint64_t cost);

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
typedef void evaluator_run(struct evaluator *evaluator, const struct guess_batch *batch);

KERNEL_DECLARE(evaluator_classify);
KERNEL_DECLARE(evaluator_run);

#endif
