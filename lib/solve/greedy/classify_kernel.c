/* The classes of multisets: first their sizes alone, with a multiset in each lane, and then the
 * members for one multiset, with a bit for each candidate. */
#include "solve/greedy/bit_slices.h"
#include "solve/greedy/multiset_search.h"

/* The lanes that skip a colour of the set and then use a higher one; or use more than `most`. */
static uint64_t not_lowest_of(struct code_rows block, color_mask set, int most)
{
    uint64_t skipped = 0;
    uint64_t redundant = 0;
    for (int rank = 1; set; set &= set - 1, rank++) {
        const uint64_t unused = lanes_bits(
            lanes_equal(lanes_load(color_row(&block, __builtin_ctzll(set))), (lanes){0}));
        redundant |= skipped & ~unused;
        skipped |= rank < most ? unused : UINT64_MAX;
    }
    return redundant;
}

/* At best, a class splits evenly into all the groups that it has room for. Only as many candidates
 * are counted as a byte holds, which can still show that a class is too large. */
ALWAYS_INLINE uint64_t classes_allow(int pegs, const struct sorted_candidates *candidates,
                                     struct code_rows block, const struct pruning_bounds *bounds)
{
    lanes size[MAX_PEGS + 1] = {{0}};
    uint32_t run = 0;
    for (; run < candidates->runs && candidates->run_start[run + 1] <= UINT8_MAX; run++) {
        const uint32_t start = candidates->run_start[run];
        const lanes members = lanes_all((uint8_t)(candidates->run_start[run + 1] - start));
        const uint8_t *color = candidates->codes[start].peg;
        lanes in_common = {0};
        UNROLL
        for (int peg = 0; peg < pegs; peg++)
            in_common -= lanes_greater(lanes_load(color_row(&block, color[peg])),
                                       lanes_all(candidates->earlier[run].peg[peg]));
        UNROLL
        for (int shared = 0; shared <= pegs; shared++)
            size[shared] += lanes_equal(in_common, lanes_all((uint8_t)shared)) & members;
    }

    lanes groups = {0};
    lanes small_enough = ~(lanes){0};
    UNROLL
    for (int shared = 0; shared <= pegs; shared++) {
        const uint32_t room = groups_in_class(pegs, shared, false);
        const uint32_t most = room * bounds->most_in_group;
        groups += lanes_min(size[shared], lanes_all((uint8_t)room));
        small_enough &=
            lanes_at_most(size[shared], lanes_all(most < UINT8_MAX ? (uint8_t)most : UINT8_MAX));
    }
    const uint8_t fewest_groups = run == candidates->runs ? (uint8_t)bounds->fewest_groups : 0;
    return lanes_bits(small_enough & lanes_at_most(lanes_all(fewest_groups), groups));
}

static uint64_t prefilter_block(const struct evaluator *evaluator, struct code_rows block,
                                const struct pruning_bounds *bounds)
{
    const struct symmetry *symmetry = evaluator->ranking->symmetry;
    uint64_t kept = UINT64_MAX >> (64 - LANES);
    kept &= ~not_lowest_of(block, symmetry->unguessed, MAX_BOARD_COLORS);
    kept &= ~not_lowest_of(block, symmetry->absent, symmetry->unique ? MAX_BOARD_COLORS : 1);
    /* Where a part of the candidates would rule out little, the evaluator's own check will do. */
    if (kept == 0 || (evaluator->candidates->count > UINT8_MAX &&
                      bounds->most_in_group * (uint32_t)evaluator->pegs > UINT8_MAX / 2))
        return kept;
    evaluator->ranking->work += min(evaluator->candidates->runs, UINT8_MAX);
#define PREFILTER(pegs) kept &= classes_allow(pegs, evaluator->candidates, block, bounds)
    WITH_CONSTANT(evaluator->pegs, PREFILTER)
    return kept;
}

uint64_t KERNEL(prefilter_multisets)(const struct evaluator *evaluator,
                                     const struct multiset_table *multisets, size_t first,
                                     const struct pruning_bounds *bounds)
{
    uint64_t kept = 0;
    for (size_t at = 0; at < MAX_LANES; at += LANES) {
        struct code_rows block = multisets->rows;
        block.colors += first + at;
        kept |= prefilter_block(evaluator, block, bounds) << at;
    }
    const size_t left = multisets->rows.count - first;
    return left < MAX_LANES ? kept & ((UINT64_C(1) << left) - 1) : kept;
}

ALWAYS_INLINE void sort_into_classes(struct evaluator *evaluator, int pegs,
                                     const struct code *lowest)
{
    /* The k-th peg of a colour is shared with the candidates that have k or more of it. */
    const struct sorted_candidates *candidates = evaluator->candidates;
    const size_t bytes = candidates->set_bytes;
    const uint8_t *sets[MAX_PEGS];
    UNROLL
    for (int peg = 0, repeats = 0; peg < pegs; peg++) {
        repeats = (repeats + 1) & -(peg > 0 && lowest->peg[peg] == lowest->peg[peg - 1]);
        sets[peg] = candidates->sets + (size_t)(lowest->peg[peg] * pegs + repeats) * bytes;
    }

    uint8_t *members = evaluator->classes.members;
    const uint32_t count = candidates->count;
    uint32_t size[MAX_PEGS + 1] = {0};
    for (size_t first = 0; first * CHUNK_BITS < count; first += LANES) {
        lanes slices[MAX_PEGS], in_common[COUNT_BITS];
        UNROLL
        for (int peg = 0; peg < pegs; peg++)
            slices[peg] = lanes_load(sets[peg] + first);
        slices_count(slices, pegs, in_common);
        UNROLL
        for (int shared = 1; shared <= pegs; shared++) {
            const lanes alike = slices_equal(in_common, shared, ~(lanes){0});
            lanes_store(members + (size_t)shared * bytes + first, alike);
            size[shared] += count <= 64 ? (uint32_t)__builtin_popcountll(((slice_words)alike)[0])
                                        : slice_size(alike);
        }
        evaluator->ranking->work++;
    }
    /* Class 0 is one group whatever the guess, so only its size matters. */
    size[0] = count;
    UNROLL
    for (int shared = pegs; shared >= 0; shared--) {
        evaluator->classes.size[shared] = size[shared];
        size[0] -= shared > 0 ? size[shared] : 0;
    }
}

ALWAYS_INLINE bool classify(struct evaluator *evaluator, int pegs, const struct code *lowest,
                            const struct pruning_bounds *bounds)
{
    sort_into_classes(evaluator, pegs, lowest);
    const bool by_largest = evaluator->costs->strategy == STRATEGY_KNUTH;
    uint64_t bound = 0;
    uint32_t groups = 0;
    UNROLL
    for (int shared = 0; shared <= pegs; shared++) {
        const uint32_t size = evaluator->classes.size[shared];
        const uint32_t room = groups_in_class(pegs, shared, evaluator->ranking->fitting);
        if (by_largest && size > room * bounds->most_in_group)
            return false;
        if (!by_largest)
            bound += costs_of_class(evaluator->costs, size, room);
        groups += min(size, room);
    }
    evaluator->classes.most_groups = groups;
    if (bound > bounds->cost)
        return false;
    color_ranks_init(&evaluator->ranks, pegs, lowest);
    return true;
}

bool KERNEL(evaluator_classify)(struct evaluator *evaluator, const struct code *lowest,
                                const struct pruning_bounds *bounds)
{
    bool possible = false;
#define CLASSIFY(pegs) possible = classify(evaluator, pegs, lowest, bounds)
    WITH_CONSTANT(evaluator->pegs, CLASSIFY)
    return possible;
}
