/* Counts the members of a class: by peg and colour, and by the blacks that they give the guess in
 * each lane. Only the evaluator's kernel includes this. */
#ifndef SOLVE_GREEDY_CLASS_COUNTS_H
#define SOLVE_GREEDY_CLASS_COUNTS_H

#include "solve/greedy/bit_slices.h"
#include "solve/greedy/multiset_search.h"

enum {
    BATCH_CHUNKS = UINT8_MAX / CHUNK_BITS, /* have no more members than a byte can count */
    MAX_WEIGHED = INT16_MAX,               /* a larger class could overflow its weights */
    MAX_GROUPS = (MAX_PEGS + 1) * (MAX_PEGS + 2) / 2,
};

/* Goes through the chunks that have members of a class. */
struct chunk_cursor {
    const uint8_t *members, *chunks; /* from the current vector of members on */
    size_t chunk_bytes, vectors_left;
    uint64_t rest;
};

ALWAYS_INLINE bool has_chunk(struct chunk_cursor *cursor)
{
    for (; cursor->rest == 0 && cursor->vectors_left > 0; cursor->vectors_left--) {
        cursor->rest = lanes_nonzero(lanes_load(cursor->members += LANES));
        cursor->chunks += LANES * cursor->chunk_bytes;
    }
    return cursor->rest != 0;
}

ALWAYS_INLINE struct chunk_cursor first_chunk(const struct evaluator *evaluator, int pegs,
                                              int shared)
{
    const struct sorted_candidates *candidates = evaluator->candidates;
    const uint8_t *members = evaluator->classes.members + (size_t)shared * candidates->set_bytes;
    struct chunk_cursor cursor = {members, candidates->chunks, (size_t)(pegs * evaluator->colors),
                                  (candidates->count - 1) / (CHUNK_BITS * LANES),
                                  lanes_nonzero(lanes_load(members))};
    has_chunk(&cursor);
    return cursor;
}

/* There must be one. Also writes its members, in every lane. */
ALWAYS_INLINE const uint8_t *take_chunk(struct chunk_cursor *cursor, lanes *members)
{
    const size_t chunk = (size_t)__builtin_ctzll(cursor->rest);
    cursor->rest &= cursor->rest - 1;
    *members = lanes_all(cursor->members[chunk]);
    return cursor->chunks + chunk * cursor->chunk_bytes;
}

/* Looks up a colour for each peg and lane, in bytes that are laid out like a chunk's. */
ALWAYS_INLINE void look_up_pegs(const uint8_t *bytes, int pegs, int colors, const lanes *color,
                                lanes *found)
{
    UNROLL
    for (int peg = 0; peg < pegs; peg++)
        found[peg] = lanes_look_up(lanes_table(bytes + (size_t)peg * (size_t)colors), color[peg]);
    for (int first = LOOK_UP_BYTES; first < colors; first += LOOK_UP_BYTES) {
        UNROLL
        for (int peg = 0; peg < pegs; peg++) {
            const lanes later =
                lanes_look_up(lanes_table(bytes + peg * colors + first), color[peg] & 15);
            found[peg] ^=
                (found[peg] ^ later) & lanes_greater(color[peg], lanes_all((uint8_t)(first - 1)));
        }
    }
}

/* Writes a table for each peg: how many members have each rank's colour there, over 2^shift and
 * rounded up. Where all of them do it has 0, since a black that they all give splits nothing. */
ALWAYS_INLINE void weigh_class(const struct evaluator *evaluator, int pegs, int shared, int shift,
                               lanes *weights)
{
    typedef uint16_t pairs __attribute__((vector_size(LANES)));
    const uint16_t size = (uint16_t)evaluator->classes.size[shared];
    const uint16_t up = (uint16_t)((1 << shift) - 1);
    uint8_t by_color[MAX_PEGS * MAX_BOARD_COLORS + 2 * LANES];
    const struct chunk_cursor start = first_chunk(evaluator, pegs, shared);
    size_t first = 0;
    do {
        pairs low = {0}, high = {0};
        lanes members;
        for (struct chunk_cursor cursor = start; has_chunk(&cursor);) {
            const lanes chunk = lanes_load(take_chunk(&cursor, &members) + first);
            const pairs counts = (pairs)lanes_count_bits(chunk & members);
            low += counts & UINT8_MAX;
            high += counts >> 8;
        }
        low = (low + up) >> shift & (pairs)(low != size);
        high = (high + up) >> shift & (pairs)(high != size);
        lanes_store(by_color + first, (lanes)(low | high << 8));
    } while ((first += LANES) < start.chunk_bytes);
    lanes by_rank[MAX_PEGS];
    UNROLL
    for (int peg = 0; peg < pegs; peg++)
        by_rank[peg] = lanes_table(evaluator->ranks.color);
    look_up_pegs(by_color, pegs, evaluator->colors, by_rank, weights);
}

/* The groups of the guess in each lane, in the classes so far. */
struct lane_groups {
    int count;
    lanes largest, used;               /* the size of the largest, and how many are not empty */
    lanes size[MAX_GROUPS + MAX_PEGS]; /* like `largest`, these stop at 255 */
    uint32_t whole[MAX_GROUPS][LANES]; /* the sizes, if the candidates are many */
};

ALWAYS_INLINE bool many_candidates(const struct evaluator *evaluator)
{
    return evaluator->candidates->count > BATCH_CHUNKS * CHUNK_BITS;
}

/* Adds a batch to the whole sizes of a group, and returns the lanes in which it is too large. */
static uint64_t add_batch(struct lane_groups *groups, int group, bool first, uint32_t most)
{
    lanes size = groups->size[group], above;
    for (int lane = 0; lane < LANES; lane++) {
        const uint32_t whole = (groups->whole[group][lane] & -(uint32_t)!first) + size[lane];
        groups->whole[group][lane] = whole;
        size[lane] = (uint8_t)min(whole, UINT8_MAX);
        above[lane] = whole > most;
    }
    groups->size[group] = size;
    return lanes_nonzero(above);
}

/* Writes which members of the next chunk give each guess no black, one black, and so on. */
ALWAYS_INLINE void split_chunk(struct chunk_cursor *cursor, int pegs, int colors,
                               const lanes *guesses, lanes *groups)
{
    lanes members, right[MAX_PEGS], blacks[COUNT_BITS];
    look_up_pegs(take_chunk(cursor, &members), pegs, colors, guesses, right);
    slices_count(right, pegs, blacks);
    UNROLL
    for (int n = 0; n <= pegs; n++)
        groups[n] = slices_equal(blacks, n, members);
}

/* How many groups each guess makes of a class, which is quicker to find than their sizes. */
ALWAYS_INLINE lanes count_groups(struct chunk_cursor cursor, int pegs, int colors,
                                 const lanes *guesses)
{
    lanes any[MAX_PEGS + 1], group[MAX_PEGS + 1], used = {0};
    split_chunk(&cursor, pegs, colors, guesses, any);
    while (has_chunk(&cursor)) {
        split_chunk(&cursor, pegs, colors, guesses, group);
        UNROLL
        for (int n = 0; n <= pegs; n++)
            any[n] |= group[n];
    }
    UNROLL
    for (int n = 0; n <= pegs; n++)
        used += lanes_min(any[n], lanes_all(1));
    return used;
}

/* Adds the groups of a class while any guess has none above `most`, and returns those guesses. */
ALWAYS_INLINE uint64_t size_groups(const struct evaluator *evaluator, int pegs, int shared,
                                   const lanes *guesses, uint64_t alive, uint32_t most,
                                   struct lane_groups *groups)
{
    struct chunk_cursor cursor = first_chunk(evaluator, pegs, shared);
    lanes *stored = groups->size + groups->count;
    for (bool first = true; alive && has_chunk(&cursor); first = false) {
        lanes size[MAX_PEGS + 1] = {{0}}, group[MAX_PEGS + 1];
        for (int taken = 0; taken < BATCH_CHUNKS && has_chunk(&cursor); taken++) {
            split_chunk(&cursor, pegs, evaluator->colors, guesses, group);
            UNROLL
            for (int n = 0; n <= pegs; n++)
                if (n <= 2 || n <= shared) /* a test would not pay for the first few */
                    size[n] += lanes_count_bits(group[n]);
        }
        UNROLL
        for (int n = 0; n <= pegs; n++)
            stored[n] = size[n];
        for (int n = 0; many_candidates(evaluator) && n <= shared; n++)
            alive &= ~add_batch(groups, groups->count + n, first, most);
    }
    lanes largest = groups->largest, used = groups->used;
    UNROLL
    for (int n = 0; n <= pegs; n++) {
        largest = lanes_max(largest, stored[n]);
        used += lanes_min(stored[n], lanes_all(1));
    }
    groups->largest = largest;
    groups->used = used;
    groups->count += shared + 1;
    return alive & lanes_bits(lanes_at_most(largest, lanes_all((uint8_t)min(most, UINT8_MAX))));
}

#endif
