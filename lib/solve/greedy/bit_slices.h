/* Bit-sliced numbers: vector i of an array holds bit i of 8 * LANES numbers, lowest bit first. */
#ifndef SOLVE_GREEDY_BIT_SLICES_H
#define SOLVE_GREEDY_BIT_SLICES_H

#include "base/vector.h"
#include "game/unroll.h"

enum { COUNT_BITS = 4 }; /* of a number of pegs */

/* How many bits it takes to write a number that is not 0. */
ALWAYS_INLINE int bit_width(uint32_t number)
{
    return 32 - __builtin_clz(number);
}

/* Adds two slices to a third, and returns the carry. */
ALWAYS_INLINE lanes full_add(lanes *sum, lanes a, lanes b)
{
    const lanes carry = lanes_majority(a, b, *sum);
    *sum = lanes_parity(a, b, *sum);
    return carry;
}

/* Adds 1 where `carry` is set, and returns where that overflows. */
ALWAYS_INLINE lanes slices_increment(lanes *number, int bits, lanes carry)
{
    UNROLL_4
    for (int bit = 0; bit < bits; bit++) {
        const lanes before = number[bit];
        number[bit] ^= carry;
        carry &= before;
    }
    return carry;
}

/* `more` has no more bits than `number`. */
ALWAYS_INLINE void slices_add(lanes *number, int bits, const lanes *more, int more_bits)
{
    lanes carry = {0};
    UNROLL
    for (int bit = 0; bit < more_bits; bit++)
        carry = full_add(&number[bit], more[bit], carry);
    slices_increment(number + more_bits, bits - more_bits, carry);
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
            slices[i / 2] = i + 1 < inputs ? full_add(&sum, slices[i], slices[i + 1])
                                           : slices_increment(&sum, 1, slices[i]);
        number[bit] = sum;
    }
}

/* One bit of a plain number, as a slice. */
ALWAYS_INLINE lanes slice_of(uint32_t number, int bit)
{
    typedef uint32_t words __attribute__((vector_size(LANES)));
    return (lanes)((words){0} - (number >> bit & 1));
}

/* Where the number is above a limit that fits in as many bits. */
ALWAYS_INLINE lanes slices_above(const lanes *number, int bits, uint32_t limit)
{
    lanes above = {0};
    UNROLL_4
    for (int bit = 0; bit < bits; bit++)
        above = lanes_majority(number[bit], slice_of(~limit, bit), above);
    return above;
}

/* Where a number of COUNT_BITS has this value. */
ALWAYS_INLINE lanes slices_equal(const lanes *number, int value)
{
    lanes differ = {0};
    UNROLL
    for (int bit = 0; bit < COUNT_BITS; bit++)
        differ |= number[bit] ^ slice_of((uint32_t)value, bit);
    return ~differ;
}

/* How many bits are set. */
ALWAYS_INLINE uint32_t slice_size(lanes slice)
{
    typedef uint64_t words __attribute__((vector_size(LANES)));
    uint32_t size = 0;
    UNROLL
    for (int word = 0; word < LANES / 8; word++)
        size += (uint32_t)__builtin_popcountll(((words)slice)[word]);
    return size;
}

/* Turns eight slices into bytes: vector i gets the numbers that stood at bit i of each lane. */
ALWAYS_INLINE void slices_to_bytes(lanes *vectors)
{
    typedef uint64_t words __attribute__((vector_size(LANES)));
    UNROLL
    for (int step = 4; step > 0; step /= 2) {
        const lanes low = lanes_all(step == 4 ? 0x0f : step == 2 ? 0x33 : 0x55);
        UNROLL
        for (int i = 0; i < 8; i++) {
            if (i & step)
                continue;
            const lanes swap = ((lanes)((words)vectors[i] >> step) ^ vectors[i + step]) & low;
            vectors[i + step] ^= swap;
            vectors[i] ^= (lanes)((words)swap << step);
        }
    }
}

#endif
