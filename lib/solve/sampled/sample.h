/* Codes laid out so that a guess is quick to evaluate against them, after one much like it. */
#ifndef SOLVE_SAMPLED_SAMPLE_H
#define SOLVE_SAMPLED_SAMPLE_H

#include "solve/core/code_rows.h"
#include "solve/core/groups.h"
#include "solve/core/shortlist.h"

struct sample {
    const struct rules *rules;
    enum strategy strategy;
    const struct code *codes;
    size_t count;          /* it may be lowered, to use only the first codes */
    struct code_rows rows; /* of colours too, if there are whites */
    uint64_t *group_costs; /* by size */
};

/* A guess and the number of its score against each code. `scores` is padded for whole vectors. */
struct trial {
    struct code guess;
    uint8_t *scores;
    uint64_t cost;
};

/* It borrows the rules and the codes. False when memory runs out; free it either way. */
bool sample_init(struct sample *sample, const struct rules *rules, enum strategy strategy,
                 const struct code *codes, size_t count);
void sample_free(struct sample *sample);

/* Fills the scores and the cost for the trial's guess: quickly if `near`, which may be NULL, is a
 * trial that differs from it in few pegs. */
void sample_evaluate(const struct sample *sample, const struct trial *near, struct trial *trial);

/* Whether the list is full of guesses that give every code a group of its own. */
static inline bool sample_all_perfect(const struct sample *sample, const struct shortlist *list)
{
    return list->count == list->limit && list->best[list->count - 1].cost == sample->group_costs[1];
}

#endif
