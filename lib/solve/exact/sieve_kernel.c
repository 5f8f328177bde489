#include "base/vector.h"
#include "solve/exact/sieve.h"
#include "solve/exact/unroll.h"

/* A family in each lane. */
struct block {
    const uint8_t *tally;
    size_t stride;
};

ALWAYS_INLINE lanes pegs_of_color(struct block block, int color)
{
    return lanes_load(block.tally + (size_t)color * block.stride);
}

/* The lanes that skip a colour of the set and then use a higher one; or use more than `most`. */
static uint32_t not_lowest_of(struct block block, unsigned set, int most)
{
    uint32_t skipped = 0;
    uint32_t flawed = 0;
    for (int rank = 1; set; set &= set - 1, rank++) {
        const uint32_t unused =
            lanes_bits(lanes_equal(pegs_of_color(block, __builtin_ctz(set)), (lanes){0}));
        flawed |= skipped & ~unused;
        skipped |= rank < most ? unused : UINT32_MAX;
    }
    return flawed;
}

/* At best, a class splits evenly into all the groups that it has room for. */
ALWAYS_INLINE uint32_t classes_allow(int pegs, const struct candidates *candidates,
                                     struct block block, const struct demands *demands)
{
    const size_t stride = (size_t)candidates->words * WORD_BITS;
    lanes size[MAX_PEGS + 1] = {{0}};
    for (uint32_t run = 0; run < candidates->runs; run++) {
        const uint32_t start = candidates->run_start[run];
        const lanes members = lanes_all((uint8_t)(candidates->run_start[run + 1] - start));
        lanes in_common = {0};
        for (unsigned rest = candidates->colors; rest; rest &= rest - 1) {
            const int color = __builtin_ctz(rest);
            const uint8_t has = candidates->tally[(size_t)color * stride + start];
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
        const uint32_t most = room * demands->most_in_group;
        groups += lanes_min(size[shared], lanes_all((uint8_t)room));
        small_enough &=
            lanes_at_most(size[shared], lanes_all(most < UINT8_MAX ? (uint8_t)most : UINT8_MAX));
    }
    return lanes_bits(small_enough &
                      lanes_at_most(lanes_all((uint8_t)demands->fewest_groups), groups));
}

static uint32_t sieve_block(const struct scales *scales, struct block block,
                            const struct demands *demands)
{
    const struct symmetry *symmetry = scales->symmetry;
    uint32_t kept = UINT32_MAX >> (32 - LANES);
    kept &= ~not_lowest_of(block, symmetry->fresh, MAX_COLORS);
    kept &= ~not_lowest_of(block, symmetry->dead, symmetry->unique ? MAX_COLORS : 1);
    /* Beyond a byte, the scales' own look at a family is cheap beside the weighing. */
    if (kept == 0 || scales->candidates->count > UINT8_MAX)
        return kept;
#define SIEVE(pegs) kept &= classes_allow(pegs, scales->candidates, block, demands)
    WITH_CONSTANT(scales->pegs, SIEVE)
    return kept;
}

uint32_t KERNEL(sieve_families)(const struct scales *scales, const struct families *families,
                                size_t first, const struct demands *demands)
{
    uint32_t kept = 0;
    for (size_t at = 0; at < MAX_LANES; at += LANES) {
        const struct block block = {families->tally + first + at, families->tally_stride};
        kept |= sieve_block(scales, block, demands) << at;
    }
    const size_t left = families->count - first;
    return left < MAX_LANES ? kept & ((1U << left) - 1) : kept;
}
