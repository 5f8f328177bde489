/* Finds a move by scoring each guess against the candidates, under any scoring and lists. */
#ifndef SOLVE_GREEDY_PLAIN_SEARCH_H
#define SOLVE_GREEDY_PLAIN_SEARCH_H

#include "solve/greedy/guess_batch.h"
#include "solve/greedy/move_search.h"

/* Every legal guess, ascending. */
struct guess_table {
    struct rules rules; /* with the guesses as its secrets */
    uint8_t *columns;   /* as in a batch; NULL if each move lays them out as it goes */
    size_t stride;
};

/* The columns are left out if there is no room for them. The caller frees them. */
void guess_table_init(struct guess_table *table, const struct rules *rules, bool lay_out);

/* Without `guesses`, it tries only the candidates. False when memory runs out. */
bool plain_search_run(struct move_search *move, const struct guess_table *guesses);

#endif
