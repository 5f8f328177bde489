/* Counts the groups that each guess of a block makes of a class. Only the evaluator's kernel
 * includes this. */
#ifndef SOLVE_GREEDY_BLOCK_GROUPS_H
#define SOLVE_GREEDY_BLOCK_GROUPS_H

#include "solve/greedy/bit_slices.h"
#include "solve/greedy/multiset_search.h"

enum {
    CHUNK_BITS = 4, /* a class is counted in chunks whose counts fit in these */
    CHUNK = (1 << CHUNK_BITS) - 1,
    MAX_SIZE_BITS = 25, /* for up to MAX_LISTED_CODES */
    RANGE = 4,       /* groups are counted a range of blacks at a time: 0 to 3, 4 to 7, and so on */
    ONLY_RANGE = -1, /* range 0, in a class that has no other */
    MAX_RANGES = MAX_PEGS / RANGE + 1,
};
_Static_assert(MAX_PEGS < 1 << COUNT_BITS, "blacks, and the number of a class, fit in four bits");

/* The blacks that one candidate gives each guess. */
struct sliced_blacks {
    lanes bit[COUNT_BITS];
};

struct size_class {
    int shared;
    uint32_t size;
    uint32_t later_groups; /* the most that the classes after it can make */
    int bits;              /* of each number in `groups` */
    lanes *groups;         /* the size of each group, by blacks */
};

struct block_run {
    struct evaluator *evaluator;
    const lanes
        *pegs_of[MAX_BOARD_COLORS]; /* for each peg, the guesses that have this colour there */
    int class_count;
    struct size_class classes[MAX_PEGS]; /* largest first, without class 0 and empty ones */
    lanes sizes[MAX_PEGS * MAX_RANGES * RANGE * MAX_SIZE_BITS];
};

/* A place in the members of a class. */
struct member_cursor {
    const uint64_t *word;
    uint64_t rest;
    const struct code *codes;
};

ALWAYS_INLINE struct member_cursor first_member(const struct evaluator *evaluator, int shared)
{
    const struct sorted_candidates *candidates = evaluator->candidates;
    const uint64_t *word = evaluator->classes.members + (size_t)shared * candidates->words;
    return (struct member_cursor){word, *word, candidates->codes};
}

ALWAYS_INLINE const struct code *next_member(struct member_cursor *cursor)
{
    for (; cursor->rest == 0; cursor->codes += WORD_BITS)
        cursor->rest = *++cursor->word;
    const struct code *code = &cursor->codes[__builtin_ctzll(cursor->rest)];
    cursor->rest &= cursor->rest - 1;
    return code;
}

ALWAYS_INLINE void add_up_blacks(const struct block_run *run, int pegs, int bits,
                                 struct member_cursor *members, uint32_t count,
                                 struct sliced_blacks *blacks)
{
    struct member_cursor cursor = *members;
    for (uint32_t i = 0; i < count; i++) {
        const struct code *code = next_member(&cursor);
        lanes right[MAX_PEGS];
        UNROLL
        for (int peg = 0; peg < pegs; peg++)
            right[peg] = run->pegs_of[code->peg[peg]][peg];
        lanes number[COUNT_BITS];
        slices_count(right, pegs, number);
        UNROLL
        for (int bit = 0; bit < bits; bit++)
            blacks[i].bit[bit] = number[bit];
    }
    *members = cursor;
    run->evaluator->ranking->work += count;
}

/* The blacks of the next `count` members. */
static void find_blacks(const struct block_run *run, struct member_cursor *members, uint32_t count,
                        struct sliced_blacks *blacks)
{
#define ADD_UP(pegs) add_up_blacks(run, pegs, COUNT_BITS, members, count, blacks)
    WITH_CONSTANT(run->evaluator->pegs, ADD_UP)
}

/* The same for a class with one range, which needs only the last two bits. */
static void find_few_blacks(const struct block_run *run, struct member_cursor *members,
                            uint32_t count, struct sliced_blacks *blacks)
{
#define ADD_UP_FEW(pegs) add_up_blacks(run, pegs, 2, members, count, blacks)
    WITH_CONSTANT(run->evaluator->pegs, ADD_UP_FEW)
}

/* Where the blacks are RANGE * range + last. */
ALWAYS_INLINE lanes has_blacks(const struct sliced_blacks *blacks, int range, int last)
{
    const lanes *bit = blacks->bit;
    const lanes in_range = range == ONLY_RANGE ? ~(lanes){0}
                           : range == 0        ? ~(bit[2] | bit[3])
                                               : bit[1 + range];
    return in_range & (last & 2 ? bit[1] : ~bit[1]) & (last & 1 ? bit[0] : ~bit[0]);
}

/* The inner loop: adds a chunk of candidates to four groups of their class. Those after the
 * first `used` are known to be empty. */
ALWAYS_INLINE void count_range(const struct size_class *class, int range, int used,
                               const struct sliced_blacks *blacks, uint32_t count, bool first)
{
    lanes sizes[RANGE][CHUNK_BITS] = {{{0}}};
    UNROLL
    for (int last = 0; last < used; last++)
        sizes[last][0] = has_blacks(blacks, range, last) & slice_of(count, 0);
    for (uint32_t i = count & 1; i < count; i += 2) {
        UNROLL
        for (int last = 0; last < used; last++) {
            const lanes twos = full_add(&sizes[last][0], has_blacks(&blacks[i], range, last),
                                        has_blacks(&blacks[i + 1], range, last));
            slices_increment(&sizes[last][1], CHUNK_BITS - 1, twos);
        }
    }
    const int bits = class->bits;
    lanes *group = class->groups + max(range, 0) * RANGE * bits;
    UNROLL
    for (int last = 0; last < RANGE; last++, group += bits) {
        if (!first) {
            if (last < used)
                slices_add(group, bits, sizes[last], CHUNK_BITS);
            continue;
        }
        UNROLL
        for (int bit = 0; bit < CHUNK_BITS; bit++)
            group[bit] = sizes[last][bit];
    }
}

ALWAYS_INLINE void count_ranges(const struct size_class *class, int ranges,
                                const struct sliced_blacks *blacks, uint32_t count, bool first)
{
    if (class->shared == 1)
        count_range(class, ONLY_RANGE, 2, blacks, count, first);
    else if (class->shared == 2)
        count_range(class, ONLY_RANGE, 3, blacks, count, first);
    else if (class->shared == 3)
        count_range(class, ONLY_RANGE, RANGE, blacks, count, first);
    else
        count_range(class, 0, RANGE, blacks, count, first);
    if (ranges > 1 && class->shared < RANGE + 2)
        count_range(class, 1, 2, blacks, count, first);
    else if (ranges > 1)
        count_range(class, 1, RANGE, blacks, count, first);
    if (ranges > 2)
        count_range(class, 2, RANGE, blacks, count, first);
}

static void count_groups(const struct block_run *run, const struct size_class *class)
{
    const int ranges = class->shared / RANGE + 1;
    if (class->bits > CHUNK_BITS)
        memset(class->groups, 0, (size_t)(ranges * RANGE * class->bits) * sizeof(lanes));
    struct member_cursor members = first_member(run->evaluator, class->shared);
    for (uint32_t done = 0; done < class->size; done += CHUNK) {
        struct sliced_blacks blacks[CHUNK];
        const uint32_t count = min(class->size - done, CHUNK);
        (ranges > 1 ? find_blacks : find_few_blacks)(run, &members, count, blacks);
        count_ranges(class, ranges, blacks, count, done == 0);
    }
}

#endif
