/* Sorts the candidates into the classes of a multiset, a vector of candidates at a time. */
#include "base/vector.h"
#include "game/unroll.h"
#include "solve/greedy/evaluator.h"

ALWAYS_INLINE void sort_into_classes(struct evaluator *evaluator, int pegs,
                                     const struct code *lowest)
{
    /* The k-th peg of a colour is shared with the candidates that have k or more of it. */
    const struct candidate_layout *candidates = evaluator->candidates;
    const uint32_t words = candidates->words;
    const uint8_t *counts[MAX_PEGS];
    lanes earlier[MAX_PEGS];
    UNROLL
    for (int peg = 0, repeats = 0; peg < pegs; peg++) {
        repeats = peg > 0 && lowest->peg[peg] == lowest->peg[peg - 1] ? repeats + 1 : 0;
        earlier[peg] = lanes_all((uint8_t)repeats);
        counts[peg] = candidates->counts + (size_t)lowest->peg[peg] * words * WORD_BITS;
    }

    uint32_t size[MAX_PEGS + 1] = {0};
    for (uint32_t word = 0; word < words; word++) {
        uint64_t members[MAX_PEGS + 1] = {0};
        const uint32_t first = word * WORD_BITS;
        const uint32_t count = min(candidates->count - first, WORD_BITS);
        for (uint32_t at = 0; at < count; at += LANES) {
            lanes in_common = {0};
            UNROLL
            for (int peg = 0; peg < pegs; peg++)
                in_common -= lanes_greater(lanes_load(counts[peg] + first + at), earlier[peg]);
            UNROLL
            for (int shared = 1; shared <= pegs; shared++)
                members[shared] |= lanes_bits(lanes_equal(in_common, lanes_all((uint8_t)shared)))
                                   << at;
        }
        UNROLL
        for (int shared = 1; shared <= pegs; shared++) {
            evaluator->classes.members[(size_t)shared * words + word] = members[shared];
            size[shared] += (uint32_t)__builtin_popcountll(members[shared]);
        }
    }
    /* Class 0 is one group whatever the guess, so only its size matters. */
    size[0] = candidates->count;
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
