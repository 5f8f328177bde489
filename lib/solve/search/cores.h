/* A core is a few codes that no one guess tells apart. With three guesses left, any guess that
 * leaves a core in one group fails. Lists of words are full of cores, such as catch, hatch, latch
 * and so on, and each rules out many guesses at once, at every node that holds it. */
#ifndef SOLVE_SEARCH_CORES_H
#define SOLVE_SEARCH_CORES_H

#include "solve/search/partition.h"

/* Whether the functions below take this node. */
bool cores_apply(const struct worker *worker, const struct node *node);

/* The guesses that no known core rules out, as a bit for each. The caller frees them. NULL when
 * memory runs out. */
uint64_t *cores_open_guesses(struct worker *worker, const struct node *node);

/* Looks for a core among the groups of a guess. If there is one, keeps it, and takes the guesses
 * that it rules out from those that are `open`. */
bool cores_refute(struct worker *worker, const struct node *node, int guess, uint64_t *open);

void cores_free(struct search *search);

#endif
