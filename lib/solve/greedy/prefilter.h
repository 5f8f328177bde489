/* Rules out whole multisets, a vector of them at a time, before any reaches the evaluator. */
#ifndef SOLVE_GREEDY_PREFILTER_H
#define SOLVE_GREEDY_PREFILTER_H

#include "base/kernel.h"
#include "solve/greedy/evaluator.h"
#include "solve/greedy/multisets.h"

/* Of the MAX_LANES multisets from `first` on, those that the symmetries of colours keep and whose
 * classes may meet the pruning bounds, as bits. */
typedef uint64_t prefilter_multisets(const struct evaluator *evaluator,
                                     const struct multiset_table *multisets, size_t first,
                                     const struct pruning_bounds *bounds);

KERNEL_DECLARE(prefilter_multisets);

#endif
