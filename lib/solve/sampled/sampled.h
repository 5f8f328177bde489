/* Greedy moves where the candidates are only counted. At least one code must fit, and false means
 * that memory ran out. */
#ifndef SOLVE_SAMPLED_SAMPLED_H
#define SOLVE_SAMPLED_SAMPLED_H

#include "solve/core/code_rows.h"
#include "solve/core/settings.h"
#include "solve/core/thread_pool.h"
#include "solve/count/counter.h"

/* How many pairs of a guess and a code the hill climbs of one move may score. */
uint64_t effort_pairs(int effort);

/* Estimates the best guesses by hill climbs on a sample. The result depends on the position and the
 * settings alone. */
bool hill_climb_choose(const struct settings *settings, struct thread_pool *pool,
                       struct position position, const struct counter *counter,
                       struct shortlist *shortlist);

/* Finds them exactly, by asking the counter for the groups of every guess that symmetry keeps. */
bool evaluate_every_guess(const struct settings *settings, struct thread_pool *pool,
                          struct position position, const struct counter *counter,
                          struct shortlist *shortlist);

/* Sets the exact cost of up to MAX_SHORTLIST choices. */
bool evaluate_exactly(const struct counter *counter, enum strategy strategy, struct choice *choices,
                      size_t count);

/* Codes laid out so that a guess is quick to evaluate against them, after one much like it. */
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
