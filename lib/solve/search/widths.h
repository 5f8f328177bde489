/* How many guesses `lookahead` tries, for a board and an effort. */
#ifndef SOLVE_SEARCH_WIDTHS_H
#define SOLVE_SEARCH_WIDTHS_H

#include "solve/search/code_table.h"

/* A proof tries every guess, and has all zeros here. move_cut.h says how the guesses are picked. */
struct widths {
    int below_root, root;
    int margin;       /* at the root, in ESTIMATE_UNITs for each candidate */
    int proved_codes; /* a node with no more candidates is proved all the same */
};

/* For the quick lookahead that a proof on so many codes starts from. */
struct widths widths_before_proof(int codes);

/* False when memory runs out. */
bool widths_for(const struct code_table *code_table, int effort, struct widths *widths);

#endif
