/* Finds a move by colour multisets, which needs blacks and whites, and a board without a list. */
#ifndef SOLVE_GREEDY_MULTISET_SEARCH_H
#define SOLVE_GREEDY_MULTISET_SEARCH_H

#include "solve/greedy/move_search.h"
#include "solve/greedy/multisets.h"

/* The kernel that evaluates blocks of guesses. */
enum kernel block_kernel(const struct rules *rules, const struct settings *settings);

/* The table is empty if only candidates may be guessed. False when memory runs out. */
bool multiset_search_run(struct move_search *move, const struct multiset_table *multisets);

/* The rest is for orbits.c and the kernels. */

/* A number that two codes share just if they arrange the same pegs. */
uint64_t multiset_key(int pegs, const struct code *code);

struct orbit {
    _Atomic uint64_t key;
    _Atomic uint64_t least_cost; /* none of its guesses costs less */
};

/* Threads may share a table. */
struct orbit_table {
    struct orbit *orbits;
    size_t size;
};

/* The table stays empty if memory runs out. The caller frees its orbits. */
struct orbit_table orbit_table_new(size_t multisets);

/* The orbit of the multiset with this lowest code; NULL if there is no room for it. */
struct orbit *orbit_table_find(const struct orbit_table *table, const struct symmetry *symmetry,
                               const struct code *lowest);

/* Leaves `within` some of the symmetries that turn the multiset into itself. */
void symmetry_within(struct symmetry *within, const struct symmetry *symmetry,
                     const struct code *lowest);

enum { CHUNK_BITS = 8 };

struct sorted_candidates {
    struct code *codes; /* those of a multiset stand together, as a run */
    uint32_t count;
    /* A set has a bit for each candidate. Set c * pegs + k has those with over k of colour c. */
    uint8_t *sets;
    size_t set_bytes;
    uint32_t runs;
    uint32_t *run_start;  /* one for each run, then the end of the last */
    struct code *earlier; /* for a run's first code: how many pegs before each have its colour */
    /* A chunk is CHUNK_BITS candidates. It has a byte for each peg and colour, in that order, with
     * a bit for each of them that has the colour there. The chunks follow the sets. */
    uint8_t *chunks;
};

/* How the current multiset splits the candidates. Class n shares n pegs with it. */
struct classes {
    uint8_t *members; /* a set of candidates for each class */
    uint32_t size[MAX_PEGS + 1];
    uint32_t most_groups; /* that any guess of the multiset can make */
};

/* One thread's means to find the costs of guesses, a multiset at a time. */
struct evaluator {
    int pegs, colors;
    enum kernel kernel; /* for blocks */
    const struct costs *costs;
    const struct sorted_candidates *candidates;
    struct ranking *ranking;
    struct color_ranks ranks;
    struct classes classes;
    struct guess_blocks batch; /* for guesses that the table has not laid out */
    /* The multiset's first guess, if it has an orbit. The orbit's bound must hold for its other
     * multisets too, so ties are sought as if every guess were this low, until one is found. */
    const struct code *lowest;
    uint64_t least_cost; /* of the guesses that met the bounds */
};

static inline bool evaluator_seeks_tie(const struct evaluator *evaluator)
{
    return evaluator->lowest && evaluator->least_cost > evaluator->ranking->to_tie.cost;
}

/* What the multiset's guesses from `guess` up must do; NULL if none of them can matter. */
static inline const struct pruning_bounds *evaluator_bounds(const struct evaluator *evaluator,
                                                            const struct code *guess)
{
    return ranking_bounds(evaluator->ranking,
                          evaluator_seeks_tie(evaluator) ? evaluator->lowest : guess);
}

/* With every peg shared, one black short of a win cannot be, and only a candidate can win. */
static inline uint32_t groups_in_class(int pegs, int shared, bool fitting)
{
    if (shared < pegs)
        return (uint32_t)shared + 1;
    return (uint32_t)(fitting || pegs == 1 ? pegs : pegs - 1);
}

/* Of the MAX_LANES multisets from `first` on, those that the symmetries of colours keep and whose
 * classes may meet the pruning bounds, as bits. */
typedef uint64_t prefilter_multisets(const struct evaluator *evaluator,
                                     const struct multiset_table *multisets, size_t first,
                                     const struct pruning_bounds *bounds);

/* Sorts the candidates into the classes of a multiset, and says whether its classes leave any of
 * its guesses a chance. */
typedef bool evaluator_classify(struct evaluator *evaluator, const struct code *lowest,
                                const struct pruning_bounds *bounds);

/* Offers the ranking each of these guesses of that multiset that may make it. They are ranks, and
 * ascend. Those that `within` makes lower are left out, unless it is NULL. */
typedef void evaluator_run(struct evaluator *evaluator, struct guess_blocks guesses,
                           const struct symmetry *within);

KERNEL_DECLARE(prefilter_multisets);
KERNEL_DECLARE(evaluator_classify);
KERNEL_DECLARE(evaluator_run);

#endif
