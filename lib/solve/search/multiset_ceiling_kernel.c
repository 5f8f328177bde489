/* Bounds the merit of the guesses of each multiset, one multiset to a lane. */
#include "solve/search/lookups.h"
#include "solve/search/multiset_index.h"

/* The candidates that match so many pegs can differ only in their blacks. With every peg matched,
 * one black short of a win cannot be, but a guess may fit. */
ALWAYS_INLINE lanes ceilings_from(const struct multiset_index *index, int pegs,
                                  struct candidate_set candidates, size_t first)
{
    lanes sizes[MAX_PEGS + 1] = {{0}};
    for (int i = 0; i < candidates.count; i++) {
        const lanes matches = lanes_load(index->matches + first +
                                         index->of_code[candidates.at[i].code] * index->stride);
        UNROLL
        for (int matched = 0; matched <= pegs; matched++)
            sizes[matched] =
                lanes_count_equal(sizes[matched], matches, lanes_all((uint8_t)matched));
    }
    lanes ceilings = lanes_min(sizes[pegs], lanes_all(1));
    UNROLL
    for (int matched = 0; matched <= pegs; matched++)
        ceilings += lanes_min(sizes[matched], lanes_all((uint8_t)min(matched + 1, pegs)));
    return ceilings;
}

int KERNEL(multiset_ceilings)(const struct multiset_index *index, int pegs,
                              struct candidate_set candidates, uint8_t *ceilings)
{
    lanes highest = {0};
    for (size_t first = 0; first < index->stride; first += LANES) {
#define BOUND(pegs) lanes_store(ceilings + first, ceilings_from(index, pegs, candidates, first))
        WITH_CONSTANT(pegs, BOUND)
        highest = lanes_max(highest, lanes_load(ceilings + first));
    }
    return greatest_lane(highest, 0);
}
