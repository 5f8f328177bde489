/* Counts the groups that each guess of a block makes of a class. Only the evaluator's kernel
 * includes this. */
#ifndef SOLVE_GREEDY_BLOCK_GROUPS_H
#define SOLVE_GREEDY_BLOCK_GROUPS_H

#include "solve/greedy/bit_slices.h"
#include "solve/greedy/evaluator.h"

enum {
    BLACK_BITS = 4,
    CHUNK_BITS = 4, /* a class is counted in chunks whose counts fit in these */
    CHUNK = (1 << CHUNK_BITS) - 1,
    MAX_SIZE_BITS = 25, /* for up to MAX_LISTED_CODES */
    QUAD = 4,       /* groups that are counted together: their blacks differ in the last two bits */
    ONLY_QUAD = -1, /* quad 0, in a class that has no other */
    MAX_QUADS = MAX_PEGS / QUAD + 1,
};
_Static_assert(MAX_PEGS < 1 << BLACK_BITS, "blacks, and the number of a class, fit in four bits");

/* The blacks that one candidate gives each guess. */
struct sliced_blacks {
    lanes bit[BLACK_BITS];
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
    const lanes *pegs_of[MAX_COLORS]; /* for each peg, the guesses that have this colour there */
    int class_count;
    struct size_class classes[MAX_PEGS]; /* largest first, without class 0 and empty ones */
    lanes sizes[MAX_PEGS * MAX_QUADS * QUAD * MAX_SIZE_BITS];
};

/* A place in the members of a class. */
struct member_cursor {
    const uint64_t *word;
    uint64_t rest;
    const struct code *codes;
};

ALWAYS_INLINE struct member_cursor first_member(const struct evaluator *evaluator, int shared)
{
    const struct candidate_layout *candidates = evaluator->candidates;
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
        lanes number[BLACK_BITS];
        slices_count(right, pegs, number);
        UNROLL
        for (int bit = 0; bit < bits; bit++)
            blacks[i].bit[bit] = number[bit];
    }
    *members = cursor;
}

/* The blacks of the next `count` members. */
static void find_blacks(const struct block_run *run, struct member_cursor *members, uint32_t count,
                        struct sliced_blacks *blacks)
{
#define ADD_UP(pegs) add_up_blacks(run, pegs, BLACK_BITS, members, count, blacks)
    WITH_CONSTANT(run->evaluator->pegs, ADD_UP)
}

/* The same for a class with one quad, which needs only the last two bits. */
static void find_few_blacks(const struct block_run *run, struct member_cursor *members,
                            uint32_t count, struct sliced_blacks *blacks)
{
#define ADD_UP_FEW(pegs) add_up_blacks(run, pegs, 2, members, count, blacks)
    WITH_CONSTANT(run->evaluator->pegs, ADD_UP_FEW)
}

/* Where the blacks are QUAD * quad + last. */
ALWAYS_INLINE lanes has_blacks(const struct sliced_blacks *blacks, int quad, int last)
{
    const lanes *bit = blacks->bit;
    const lanes in_quad = quad == ONLY_QUAD ? ~(lanes){0}
                          : quad == 0       ? ~(bit[2] | bit[3])
                                            : bit[1 + quad];
    return in_quad & (last & 2 ? bit[1] : ~bit[1]) & (last & 1 ? bit[0] : ~bit[0]);
}

/* The inner loop: adds a chunk of candidates to four groups of their class. Those after the
 * first `used` are known to be empty. */
ALWAYS_INLINE void count_quad(const struct size_class *class, int quad, int used,
                              const struct sliced_blacks *blacks, uint32_t count, bool first)
{
    lanes sizes[QUAD][CHUNK_BITS] = {{{0}}};
    UNROLL
    for (int last = 0; last < used; last++)
        sizes[last][0] = has_blacks(blacks, quad, last) & slice_of(count, 0);
    for (uint32_t i = count & 1; i < count; i += 2) {
        UNROLL
        for (int last = 0; last < used; last++) {
            const lanes twos = full_add(&sizes[last][0], has_blacks(&blacks[i], quad, last),
                                        has_blacks(&blacks[i + 1], quad, last));
            slices_increment(&sizes[last][1], CHUNK_BITS - 1, twos);
        }
    }
    const int bits = class->bits;
    lanes *group = class->groups + max(quad, 0) * QUAD * bits;
    UNROLL
    for (int last = 0; last < QUAD; last++, group += bits) {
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

ALWAYS_INLINE void count_quads(const struct size_class *class, int quads,
                               const struct sliced_blacks *blacks, uint32_t count, bool first)
{
    if (class->shared == 1)
        count_quad(class, ONLY_QUAD, 2, blacks, count, first);
    else if (class->shared == 2)
        count_quad(class, ONLY_QUAD, 3, blacks, count, first);
    else if (class->shared == 3)
        count_quad(class, ONLY_QUAD, QUAD, blacks, count, first);
    else
        count_quad(class, 0, QUAD, blacks, count, first);
    if (quads > 1 && class->shared < QUAD + 2)
        count_quad(class, 1, 2, blacks, count, first);
    else if (quads > 1)
        count_quad(class, 1, QUAD, blacks, count, first);
    if (quads > 2)
        count_quad(class, 2, QUAD, blacks, count, first);
}

static void count_groups(const struct block_run *run, const struct size_class *class)
{
    const int quads = class->shared / QUAD + 1;
    if (class->bits > CHUNK_BITS)
        memset(class->groups, 0, (size_t)(quads * QUAD * class->bits) * sizeof(lanes));
    struct member_cursor members = first_member(run->evaluator, class->shared);
    for (uint32_t done = 0; done < class->size; done += CHUNK) {
        struct sliced_blacks blacks[CHUNK];
        const uint32_t count = min(class->size - done, CHUNK);
        (quads > 1 ? find_blacks : find_few_blacks)(run, &members, count, blacks);
        count_quads(class, quads, blacks, count, done == 0);
    }
}

#endif
