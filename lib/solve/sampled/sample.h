/* Codes laid out so that a guess can be evaluated against them quickly, after a guess much like it.
 */
#ifndef SOLVE_SAMPLED_SAMPLE_H
#define SOLVE_SAMPLED_SAMPLE_H

#include "game/score.h"
#include "game/strategy.h"
#include "solve/core/shortlist.h"
#include "solve/sampled/total_estimate.h"

struct sample {
    int pegs, colors;
    bool whites; /* the scores count them */
    enum strategy strategy;
    const struct code *codes;
    size_t count;
    size_t stride; /* the bytes in a row, which has one for each code */
    uint8_t *rows; /* for each peg its colour, then for each colour its number of pegs */
    const uint64_t *group_costs; /* from sample_group_costs(), for at least `count` */

    /* Only for `lookahead`. `alike` has room for every code. */
    const struct total_costs *total_costs;
    struct alike_code *alike;
    size_t alike_count;
};

/* A guess and the number of its score against each code. `scores` is as long as a row. */
struct trial {
    struct code guess;
    uint8_t *scores;
    uint64_t cost;
};

/* group_cost() of every size up to `largest`. The caller frees it. NULL when memory runs out. */
uint64_t *sample_group_costs(enum strategy strategy, size_t largest);

/* Fills `stride` and `rows`. False when memory runs out. Either way, sample_free() must
 * follow. */
bool sample_lay_out(struct sample *sample);
void sample_free(struct sample *sample);

/* Readies the first `count` of the codes that were laid out, for sample_evaluate(). */
void sample_use_first(struct sample *sample, size_t count);

/* Fills the scores and the cost for the trial's guess: quickly if `near`, which may be NULL, is a
 * trial that differs from it in few pegs. */
void sample_evaluate(const struct sample *sample, const struct trial *near, struct trial *trial);

/* Whether the list is full of guesses that give every code a group of its own. */
static inline bool sample_all_perfect(const struct sample *sample, const struct shortlist *list)
{
    return list->count == list->limit && list->best[list->count - 1].cost == sample->group_costs[1];
}

#endif
