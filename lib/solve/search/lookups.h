/* Small functions of each lane, for the kernels: a table look-up where the processor has one. */
#ifndef SOLVE_SEARCH_LOOKUPS_H
#define SOLVE_SEARCH_LOOKUPS_H

#include "base/vector.h"

/* LOOK_UP() indexes 16 bytes by each lane, and gives 0 where the lane's top bit is set. */
#if defined KERNEL_AVX512
#define LOOK_UP(table, n) (lanes) _mm512_shuffle_epi8(_mm512_broadcast_i32x4(table), (__m512i)(n))
#elif defined KERNEL_AVX2
#define LOOK_UP(table, n) \
    (lanes) _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(table), (__m256i)(n))
#endif

/* n - `first` where that is below 16; elsewhere something for which the next two give 0. */
ALWAYS_INLINE lanes window(lanes n, int first)
{
#if defined LOOK_UP
    return lanes_min(n - (uint8_t)first, lanes_all(16)) + 0x70;
#else
    return n - (uint8_t)first;
#endif
}

/* Byte `half` of 1 << n, for n below 16. */
ALWAYS_INLINE lanes small_bit(lanes n, int half)
{
#if defined LOOK_UP
    const __m128i low = _mm_setr_epi8(1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0);
    const __m128i high = _mm_setr_epi8(0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, -128);
    return LOOK_UP(half ? high : low, n);
#elif defined __aarch64__
    return (lanes)vshlq_u8(vdupq_n_u8(1), (int8x16_t)(n - (uint8_t)(8 * half)));
#else
    lanes bit = 1 + (n & 1);
    bit += (bit + bit + bit) & lanes_equal(n & 2, lanes_all(2));
    bit ^= (bit ^ bit << 4) & lanes_equal(n & 4, lanes_all(4));
    return bit & lanes_equal(n & 0xf8, lanes_all((uint8_t)(8 * half)));
#endif
}

/* Two counts to a byte: 1 where n is 2 * pair, 16 where it is one more. */
ALWAYS_INLINE lanes pair_bit(lanes n, int pair)
{
#if defined LOOK_UP
    /* Each table is a view of these bytes that has the 1 and the 16 in the right place. */
    static const uint16_t tables[16] = {[8] = 0x1001};
    const __m128i table = _mm_loadu_si128((const __m128i *)&tables[8 - pair]);
    return LOOK_UP(table, n);
#else
    return (lanes_equal(n, lanes_all((uint8_t)(2 * pair))) & 1) |
           (lanes_equal(n, lanes_all((uint8_t)(2 * pair + 1))) & 16);
#endif
}

ALWAYS_INLINE lanes count_bits(lanes bits)
{
#if defined LOOK_UP
    const __m128i table = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
    return LOOK_UP(table, (bits & 15)) + LOOK_UP(table, (bits >> 4));
#elif defined __aarch64__
    return (lanes)vcntq_u8((uint8x16_t)bits);
#else
    bits -= bits >> 1 & 0x55;
    bits = (bits & 0x33) + (bits >> 2 & 0x33);
    return (bits + (bits >> 4)) & 15;
#endif
}

/* n (n + 1) / 2, for n up to MAX_PEGS. */
ALWAYS_INLINE lanes triangle(lanes n)
{
#if defined LOOK_UP
    const __m128i table = _mm_setr_epi8(0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55, 0, 0, 0, 0, 0);
    return LOOK_UP(table, n);
#else
    return n * (n + 1) >> 1;
#endif
}

/* The greater of `least`, below 255, and the greatest lane. Quick when that is not much more. */
ALWAYS_INLINE int greatest_lane(lanes vector, int least)
{
    while (lanes_bits(lanes_equal(lanes_max(vector, lanes_all((uint8_t)(least + 1))), vector)))
        least++;
    return least;
}

#endif
