#include "base/vector.h"
#include "game/unroll.h"
#include "solve/greedy/prefilter.h"

/* A multiset in each lane. */
struct multiset_vector {
    const uint8_t *counts;
    size_t stride;
};

ALWAYS_INLINE lanes pegs_of_color(struct multiset_vector block, int color)
{
    return lanes_load(block.counts + (size_t)color * block.stride);
}

/* The lanes that skip a colour of the set and then use a higher one; or use more than `most`. */
static uint64_t not_lowest_of(struct multiset_vector block, color_mask set, int most)
{
    uint64_t skipped = 0;
    uint64_t redundant = 0;
    for (int rank = 1; set; set &= set - 1, rank++) {
        const uint64_t unused =
            lanes_bits(lanes_equal(pegs_of_color(block, __builtin_ctzll(set)), (lanes){0}));
        redundant |= skipped & ~unused;
        skipped |= rank < most ? unused : UINT64_MAX;
    }
    return redundant;
}

/* At best, a class splits evenly into all the groups that it has room for. Only as many candidates
 * are counted as a byte holds, which can still show that a class is too large. */
ALWAYS_INLINE uint64_t classes_allow(int pegs, const struct candidate_layout *candidates,
                                     struct multiset_vector block,
                                     const struct pruning_bounds *bounds)
{
    const size_t stride = (size_t)candidates->words * WORD_BITS;
    lanes size[MAX_PEGS + 1] = {{0}};
    uint32_t run = 0;
    for (; run < candidates->runs && candidates->run_start[run + 1] <= UINT8_MAX; run++) {
        const uint32_t start = candidates->run_start[run];
        const lanes members = lanes_all((uint8_t)(candidates->run_start[run + 1] - start));
        lanes in_common = {0};
        for (color_mask rest = candidates->colors; rest; rest &= rest - 1) {
            const int color = __builtin_ctzll(rest);
            const uint8_t has = candidates->counts[(size_t)color * stride + start];
            in_common += lanes_min(pegs_of_color(block, color), lanes_all(has));
        }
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

static uint64_t prefilter_block(const struct evaluator *evaluator, struct multiset_vector block,
                                const struct pruning_bounds *bounds)
{
    const struct symmetry *symmetry = evaluator->ranking->symmetry;
    uint64_t kept = UINT64_MAX >> (64 - LANES);
    kept &= ~not_lowest_of(block, symmetry->unguessed, MAX_COLORS);
    kept &= ~not_lowest_of(block, symmetry->absent, symmetry->unique ? MAX_COLORS : 1);
    /* Where a part of the candidates would rule out little, the evaluator's own check will do. */
    if (kept == 0 || (evaluator->candidates->count > UINT8_MAX &&
                      bounds->most_in_group * (uint32_t)evaluator->pegs > UINT8_MAX / 2))
        return kept;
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
        const struct multiset_vector block = {multisets->counts + first + at,
                                              multisets->counts_stride};
        kept |= prefilter_block(evaluator, block, bounds) << at;
    }
    const size_t left = multisets->count - first;
    return left < MAX_LANES ? kept & ((UINT64_C(1) << left) - 1) : kept;
}
