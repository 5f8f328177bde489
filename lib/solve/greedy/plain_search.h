/* Finds a move by scoring each guess against the candidates, under any scoring and lists. */
#ifndef SOLVE_GREEDY_PLAIN_SEARCH_H
#define SOLVE_GREEDY_PLAIN_SEARCH_H

#include "solve/core/code_rows.h"
#include "solve/greedy/move_search.h"

/* Adds the guesses from rank `first` up to `end`, except those that hard mode forbids. */
void lay_out_guesses(struct code_rows *rows, struct position position, uint64_t first,
                     uint64_t end);

/* `guesses` has every guess of the board, or none if each job is to lay out its own. If it is NULL,
 * only the candidates are tried. False when memory runs out. */
bool plain_search_run(struct move_search *move, const struct code_rows *guesses);

/* Sets of candidates, with a bit for each. For each colour there is the set that has it at each
 * peg, and then the sets that have more than 0, 1, 2 and so on of it. */
struct candidate_sets {
    uint8_t *bits; /* NULL if the candidates are few */
    size_t stride;
    int colors;
};

static inline uint8_t *candidate_set(const struct candidate_sets *sets, int number, int color)
{
    return sets->bits + (size_t)(number * sets->colors + color) * sets->stride;
}

/* One thread's means to find the costs of guesses, for the kernel. */
struct plain_evaluator {
    const struct move_search *move;
    struct code_rows candidates;
    struct candidate_sets sets;
    struct ranking *ranking;
    uint32_t *group_size; /* by score; all 0 between guesses */
    uint32_t *scores_met; /* room for every score, and one more */
};

/* Offers the ranking each guess that may make it. The guesses ascend. */
typedef void plain_evaluator_run(const struct plain_evaluator *evaluator,
                                 const struct code_rows *guesses);

KERNEL_DECLARE(plain_evaluator_run);

#endif
