/* Which guesses `lookahead` tries at a node: one for each of the lowest few estimates, and the one
 * that `entropy` would play, so that it never does worse than that. Among equals the lowest code is
 * taken, so the cut does not depend on the order in which the guesses come, nor on any limit. */
#ifndef SOLVE_SEARCH_CUT_H
#define SOLVE_SEARCH_CUT_H

#include "solve/search/estimate.h"
#include "solve/search/scan/code_table.h"

/* A proof tries every guess, and has all zeros here. */
struct widths {
    int below_root, root;
    int margin;       /* at the root, in ESTIMATE_UNITs for each candidate */
    int proved_codes; /* a node with no more candidates is proved all the same */
};

/* For the quick lookahead that a proof on so many codes starts from. */
struct widths widths_before_proof(int codes);

/* False when memory runs out. */
bool widths_for(const struct code_table *code_table, int effort, struct widths *widths);

struct move {
    int least;    /* a lower bound on its total */
    int estimate; /* the lowest is likeliest to be best */
    int guess;
    bool fits;
};

struct move_cut {
    int width;  /* how many estimates are kept */
    int narrow; /* beyond so many, only those within `margin` of the lowest */
    int margin;
    struct group_estimate highest; /* a guess that is above both can be passed over */

    struct move *moves; /* ascending; the caller gives room for `width` + 1 */
    int count;
    struct move by_entropy;
    struct choice entropy_choice;
};

void move_cut_init(struct move_cut *cut, struct move *moves, int width, int narrow, int margin);

static inline bool move_cut_may_keep(const struct move_cut *cut, struct group_estimate guess)
{
    return (guess.total <= cut->highest.total) | (guess.entropy_cost <= cut->highest.entropy_cost);
}

/* `entropy` is the same guess with its exact cost to that strategy. */
void move_cut_offer(struct move_cut *cut, struct move move, struct choice entropy);

/* Leaves the moves to try in `moves`, and returns how many. */
int move_cut_finish(struct move_cut *cut);

#endif
