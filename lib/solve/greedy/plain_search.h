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

/* The rest is for the kernel. */

struct plain_search {
    const struct move_search *move;
    const struct code_rows *guesses;
    uint64_t job_guesses; /* in a job of the pass over every guess */
    struct code_rows candidates;
    uint8_t *sets; /* see candidate_set(); NULL if the candidates are few */
    size_t set_bytes;
    struct ranking *ranking; /* a worker's copy points to its own of these three */
    uint32_t *group_size;    /* by score; all 0 between guesses */
    uint32_t *scores_met;    /* by one guess */
};

/* A set has a bit for each candidate. For each colour there is the set that has it at each peg, and
 * then the sets that have more than 0, 1, 2 and so on of it. This gives where one starts. */
static inline size_t candidate_set(const struct plain_search *search, int number, int color)
{
    return (size_t)(number * search->move->position.rules->colors + color) * search->set_bytes;
}

/* Offers the ranking each guess that may make it. The guesses ascend. */
typedef void plain_evaluator_run(const struct plain_search *search,
                                 const struct code_rows *guesses);

KERNEL_DECLARE(plain_evaluator_run);

#endif
