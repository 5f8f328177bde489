/* One thread's scales: they weigh guesses, a family at a time, and keep the best. */
#ifndef SOLVE_EXACT_SCALES_H
#define SOLVE_EXACT_SCALES_H

#include "solve/exact/candidates.h"
#include "solve/exact/costs.h"
#include "solve/symmetry.h"

/* Guesses of one family: peg p of guess g is columns[p * stride + g], padded for whole vectors. */
struct batch {
    const uint8_t *columns;
    size_t stride;
    uint32_t count;
};

static inline struct code batch_code(const struct batch *batch, int pegs, uint32_t guess)
{
    struct code code = {{0}};
    for (int peg = 0; peg < pegs; peg++)
        code.peg[peg] = batch->columns[(size_t)peg * batch->stride + guess];
    return code;
}

/* How the family on the scales splits the candidates. Class n shares n pegs with it. */
struct classes {
    uint64_t *members; /* a set of candidates for each class */
    uint32_t size[MAX_PEGS + 1];
    uint32_t most_groups; /* that any guess of the family can make */
};

struct scales {
    int pegs;
    const struct costs *costs;
    const struct candidates *candidates;
    const struct symmetry *symmetry;
    bool fitting; /* the guesses are candidates, all of which are weighed before any other guess */
    uint64_t floor; /* the least that a guess which does not fit can cost */

    struct shortlist shortlist;
    struct demands to_tie, to_beat; /* the last on the shortlist */
    struct classes classes;
};

/* Works out the demands afresh, after a change to the shortlist. */
void scales_calibrate(struct scales *scales);

/* What guesses from `lowest` up must do to make the shortlist; NULL if none of them can. */
const struct demands *scales_demands(const struct scales *scales, const struct code *lowest);

/* Offers one guess of a batch. */
void scales_offer(struct scales *scales, const struct batch *batch, uint32_t guess, uint64_t cost);

/* With every peg shared, one black short of a win cannot be, and only a candidate can win. */
static inline uint32_t groups_in_class(int pegs, int shared, bool fitting)
{
    if (shared < pegs)
        return (uint32_t)shared + 1;
    return (uint32_t)(fitting || pegs == 1 ? pegs : pegs - 1);
}

/* The kernel. The first puts a family on the scales, and says whether its classes leave any of its
 * guesses a chance. The second weighs guesses of that family. */
typedef bool scales_load(struct scales *scales, const struct code *lowest,
                         const struct demands *demands);
typedef void scales_weigh(struct scales *scales, const struct batch *batch);

scales_load scales_load_portable, scales_load_avx2;
scales_weigh scales_weigh_portable, scales_weigh_avx2;

#endif
