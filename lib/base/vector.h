/* Vectors of bytes, for the files whose names end in _kernel.c.
 *
 * The Makefile compiles each of those plainly, which gives SSE2 or NEON, and on x86-64 also for
 * AVX2 and AVX-512. KERNEL(name) keeps the copies apart; kernel.h picks one at run time. */
#ifndef BASE_VECTOR_H
#define BASE_VECTOR_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "base/kernel.h"

#if defined KERNEL_AVX512
#include <immintrin.h>
#define KERNEL(name) name##_avx512
#define LANES 64
#elif defined KERNEL_AVX2
#include <immintrin.h>
#define KERNEL(name) name##_avx2
#define LANES 32
#else
#define KERNEL(name) name##_portable
#define LANES 16
#endif

#if defined __SSE2__
#include <emmintrin.h>
#elif defined __aarch64__
#include <arm_neon.h>
#endif

/* A kernel with everything inlined is slow to build with a sanitizer. Unoptimised, it is too long
 * for the jumps of 32-bit ARM. */
#if defined __OPTIMIZE__ && !defined SANITIZED
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#else
#define ALWAYS_INLINE static inline
#endif

typedef uint8_t lanes __attribute__((vector_size(LANES)));

ALWAYS_INLINE lanes lanes_load(const uint8_t *bytes)
{
    lanes vector;
    memcpy(&vector, bytes, sizeof vector);
    return vector;
}

ALWAYS_INLINE void lanes_store(uint8_t *bytes, lanes vector)
{
    memcpy(bytes, &vector, sizeof vector);
}

ALWAYS_INLINE lanes lanes_all(uint8_t byte)
{
    return (lanes){0} + byte;
}

/* 255 where equal, else 0: subtracting it counts the matches. */
ALWAYS_INLINE lanes lanes_equal(lanes a, lanes b)
{
    return (lanes)(a == b);
}

/* The same where a > b, for values below 128. */
ALWAYS_INLINE lanes lanes_greater(lanes a, lanes b)
{
    typedef int8_t signed_lanes __attribute__((vector_size(LANES)));
    return (lanes)((signed_lanes)a > (signed_lanes)b);
}

ALWAYS_INLINE lanes lanes_min(lanes a, lanes b)
{
#if defined KERNEL_AVX512
    return (lanes)_mm512_min_epu8((__m512i)a, (__m512i)b);
#elif defined KERNEL_AVX2
    return (lanes)_mm256_min_epu8((__m256i)a, (__m256i)b);
#elif defined __SSE2__
    return (lanes)_mm_min_epu8((__m128i)a, (__m128i)b);
#else
    const lanes lower = (lanes)(a < b);
    return (a & lower) | (b & ~lower);
#endif
}

ALWAYS_INLINE lanes lanes_max(lanes a, lanes b)
{
#if defined KERNEL_AVX512
    return (lanes)_mm512_max_epu8((__m512i)a, (__m512i)b);
#elif defined KERNEL_AVX2
    return (lanes)_mm256_max_epu8((__m256i)a, (__m256i)b);
#elif defined __SSE2__
    return (lanes)_mm_max_epu8((__m128i)a, (__m128i)b);
#else
    return a ^ b ^ lanes_min(a, b);
#endif
}

/* Stops at 255. */
ALWAYS_INLINE lanes lanes_add_capped(lanes a, lanes b)
{
#if defined KERNEL_AVX512
    return (lanes)_mm512_adds_epu8((__m512i)a, (__m512i)b);
#elif defined KERNEL_AVX2
    return (lanes)_mm256_adds_epu8((__m256i)a, (__m256i)b);
#else
    return a + lanes_min(~a, b);
#endif
}

/* The same LOOK_UP_BYTES over and over. */
ALWAYS_INLINE lanes lanes_table(const uint8_t *bytes)
{
#if defined KERNEL_AVX512
    return (lanes)_mm512_broadcast_i32x4(_mm_loadu_si128((const void *)bytes));
#elif defined KERNEL_AVX2
    return (lanes)_mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)bytes));
#else
    return lanes_load(bytes);
#endif
}

/* The indexes follow the table. It is out of line, since a kernel has hundreds of look-ups. */
__attribute__((noinline, unused)) static void look_up_by_lanes(uint8_t *table)
{
    for (uint8_t *n = table + LANES; n < table + 2 * LANES; n++)
        *n = table[*n % LOOK_UP_BYTES];
}

/* table[n] in each lane where n is below LOOK_UP_BYTES, and anything in the others. */
ALWAYS_INLINE lanes lanes_look_up(lanes table, lanes n)
{
#if defined KERNEL_AVX512
    return (lanes)_mm512_shuffle_epi8((__m512i)table, (__m512i)n);
#elif defined KERNEL_AVX2
    return (lanes)_mm256_shuffle_epi8((__m256i)table, (__m256i)n);
#elif defined __aarch64__
    return (lanes)vqtbl1q_u8((uint8x16_t)table, (uint8x16_t)n);
#else
#if defined __x86_64__
    /* The baseline lacks this instruction, but few processors do. */
    if (__builtin_expect(__builtin_cpu_supports("ssse3") != 0, true)) {
        __asm__ volatile("pshufb %1, %0" : "+x"(table) : "x"(n));
        return table;
    }
#endif
    lanes by_lanes[] = {table, n};
    look_up_by_lanes((uint8_t *)by_lanes);
    return by_lanes[1];
#endif
}

/* How many bits are set in each lane. */
ALWAYS_INLINE lanes lanes_count_bits(lanes bits)
{
#if defined KERNEL_AVX512
    return (lanes)_mm512_popcnt_epi8((__m512i)bits);
#elif defined __aarch64__
    return (lanes)vcntq_u8((uint8x16_t)bits);
#elif defined __x86_64__
    static const uint8_t counts[LOOK_UP_BYTES] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    return lanes_look_up(lanes_table(counts), bits & 15) +
           lanes_look_up(lanes_table(counts), bits >> 4);
#else
    bits -= bits >> 1 & 0x55;
    bits = (bits & 0x33) + (bits >> 2 & 0x33);
    return (bits + (bits >> 4)) & 15;
#endif
}

/* 255 where a <= b, else 0. */
ALWAYS_INLINE lanes lanes_at_most(lanes a, lanes b)
{
    return lanes_equal(lanes_min(a, b), a);
}

/* The sum and the carry of a full adder, in every bit. */
ALWAYS_INLINE lanes lanes_parity(lanes a, lanes b, lanes c)
{
#if defined KERNEL_AVX512
    return (lanes)_mm512_ternarylogic_epi64((__m512i)a, (__m512i)b, (__m512i)c, 0x96);
#else
    return a ^ b ^ c;
#endif
}

ALWAYS_INLINE lanes lanes_majority(lanes a, lanes b, lanes c)
{
#if defined KERNEL_AVX512
    return (lanes)_mm512_ternarylogic_epi64((__m512i)a, (__m512i)b, (__m512i)c, 0xe8);
#else
    return (a & b) | ((a ^ b) & c);
#endif
}

/* A bit for each of the first `count` lanes, of which there is at least one. */
ALWAYS_INLINE uint64_t first_lanes(size_t count)
{
    return UINT64_MAX >> (64 - (count < LANES ? count : LANES));
}

/* A bit for each lane of a comparison's result, the first lane lowest. */
ALWAYS_INLINE uint64_t lanes_bits(lanes mask)
{
#if defined KERNEL_AVX512
    return _mm512_movepi8_mask((__m512i)mask);
#elif defined KERNEL_AVX2
    return (uint32_t)_mm256_movemask_epi8((__m256i)mask);
#elif defined __SSE2__
    return (uint32_t)_mm_movemask_epi8((__m128i)mask);
#elif defined __aarch64__
    const uint8x16_t bits =
        (uint8x16_t)(mask & (lanes){1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128});
    return vaddv_u8(vget_low_u8(bits)) | (uint32_t)vaddv_u8(vget_high_u8(bits)) << 8;
#else
    uint32_t bits = 0;
    for (int lane = 0; lane < LANES; lane++)
        bits |= (uint32_t)(mask[lane] & 1) << lane;
    return bits;
#endif
}

/* A bit for each lane that is not 0. */
ALWAYS_INLINE uint64_t lanes_nonzero(lanes vector)
{
#if defined KERNEL_AVX512
    return _mm512_test_epi8_mask((__m512i)vector, (__m512i)vector);
#else
    return lanes_bits(lanes_equal(vector, (lanes){0})) ^ first_lanes(LANES);
#endif
}

#endif
