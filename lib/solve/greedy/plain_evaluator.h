/* Finds the costs of guesses from their scores alone. */
#ifndef SOLVE_GREEDY_PLAIN_EVALUATOR_H
#define SOLVE_GREEDY_PLAIN_EVALUATOR_H

#include "base/kernel.h"
#include "solve/greedy/guess_batch.h"
#include "solve/greedy/ranking.h"

struct plain_evaluator {
    const struct rules *rules;
    struct guess_batch candidates;
    struct ranking *ranking;
    bool checks_symmetry;
    uint32_t *group_size; /* by score; all 0 between guesses */
    uint32_t *scores_met; /* room for every score, and one more */
};

/* Offers the ranking each guess that may make it. The guesses ascend. */
typedef void plain_evaluator_run(const struct plain_evaluator *evaluator,
                                 const struct guess_batch *guesses);

KERNEL_DECLARE(plain_evaluator_run);

#endif
