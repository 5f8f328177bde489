/* The opening of `lookahead` on a large board: the pattern of repeats with the least estimate. */
#ifndef SOLVE_SAMPLED_OPENING_H
#define SOLVE_SAMPLED_OPENING_H

#include "game/random.h"
#include "solve/sampled/sample.h"

/* A uniform sample of the whole board has too few codes of each multiset to judge by. This keeps
 * its first codes, and replaces the others by shuffles of those. */
void opening_sample(struct code *codes, size_t count, int pegs, struct random *random);

/* Offers each pattern. False when memory runs out. */
bool opening_choose(const struct sample *sample, struct position empty,
                    struct shortlist *shortlist);

#endif
