/* Codes laid out so that a guess can be weighed against them quickly, after a guess much like it.
 */
#ifndef SOLVE_ESTIMATE_SAMPLE_H
#define SOLVE_ESTIMATE_SAMPLE_H

#include "game/score.h"
#include "game/strategy.h"
#include "solve/shortlist.h"

struct sample {
    int pegs, colors;
    enum strategy strategy;
    const struct code *codes;
    size_t count;           /* may be lowered, to use only the first few */
    size_t stride;          /* the bytes in a row, which has one for each code */
    uint8_t *rows;          /* for each peg its colour, then for each colour its number of pegs */
    const uint64_t *shares; /* from sample_shares(), for at least `count` */
};

/* A guess and its score_slot() against each code. `slots` is as long as a row. */
struct trial {
    struct code guess;
    uint8_t *slots;
    uint64_t cost;
};

/* group_cost() of every size up to `largest`. The caller frees it. NULL when memory runs out. */
uint64_t *sample_shares(enum strategy strategy, size_t largest);

/* Fills `stride` and `rows`, which the caller frees. False when memory runs out. */
bool sample_lay_out(struct sample *sample);

/* Fills the slots and the cost for the trial's guess: quickly if `near`, which may be NULL, is a
 * trial that differs from it in few pegs. */
void sample_weigh(const struct sample *sample, const struct trial *near, struct trial *trial);

/* Whether the list is full of guesses that give every code a group of its own. */
static inline bool sample_all_perfect(const struct sample *sample, const struct shortlist *list)
{
    return list->count == list->limit && list->best[list->count - 1].cost == sample->shares[1];
}

#endif
