/* Bit-sliced numbers: vector i of an array holds bit i of 8 * LANES numbers, lowest bit first. */
#ifndef SOLVE_GREEDY_BIT_SLICES_H
#define SOLVE_GREEDY_BIT_SLICES_H

#include "base/vector.h"
#include "game/unroll.h"

enum { COUNT_BITS = 4 }; /* of a number of pegs */

typedef uint64_t slice_words __attribute__((vector_size(LANES)));

/* Adds two slices to a third, and returns the carry. */
ALWAYS_INLINE lanes full_add(lanes *sum, lanes a, lanes b)
{
    const lanes carry = lanes_majority(a, b, *sum);
    *sum = lanes_parity(a, b, *sum);
    return carry;
}

/* Writes how many of a constant number of slices are set, in COUNT_BITS. It uses up the slices. */
ALWAYS_INLINE void slices_count(lanes *slices, int count, lanes *number)
{
    UNROLL
    for (int bit = 0; bit < COUNT_BITS; bit++) {
        /* The carries take the place of the slices, as the input for the next bit. */
        const int inputs = count >> bit;
        lanes sum = inputs > 0 ? slices[0] : (lanes){0};
        UNROLL
        for (int i = 1; i < inputs; i += 2)
            slices[i / 2] = full_add(&sum, slices[i], i + 1 < inputs ? slices[i + 1] : (lanes){0});
        number[bit] = sum;
    }
}

/* Those bits of `among` at which a number of COUNT_BITS has this value. */
ALWAYS_INLINE lanes slices_equal(const lanes *number, int value, lanes among)
{
    UNROLL
    for (int bit = COUNT_BITS - 1; bit >= 0; bit--)
        among &= number[bit] ^ lanes_all((uint8_t)((value >> bit & 1) - 1));
    return among;
}

/* How many bits are set. */
ALWAYS_INLINE uint32_t slice_size(lanes slice)
{
    uint32_t size = 0;
    UNROLL
    for (int word = 0; word < LANES / 8; word++)
        size += (uint32_t)__builtin_popcountll(((slice_words)slice)[word]);
    return size;
}

#endif
