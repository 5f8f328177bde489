/* Small functions of each lane, for the kernels: a table look-up where the processor has one. */
#ifndef SOLVE_SEARCH_SCAN_LOOKUPS_H
#define SOLVE_SEARCH_SCAN_LOOKUPS_H

#include "base/vector.h"
#include "game/unroll.h"
#include "solve/search/scan/score_table.h"

/* These add 1 to `counts` in each lane where the comparison holds. */
ALWAYS_INLINE lanes lanes_count_equal(lanes counts, lanes a, lanes b)
{
#if defined KERNEL_AVX512
    return (lanes)_mm512_mask_add_epi8((__m512i)counts,
                                       _mm512_cmpeq_epi8_mask((__m512i)a, (__m512i)b),
                                       (__m512i)counts, _mm512_set1_epi8(1));
#else
    return counts - lanes_equal(a, b);
#endif
}

ALWAYS_INLINE lanes lanes_count_greater(lanes counts, lanes a, lanes b)
{
#if defined KERNEL_AVX512
    return (lanes)_mm512_mask_add_epi8((__m512i)counts,
                                       _mm512_cmpgt_epi8_mask((__m512i)a, (__m512i)b),
                                       (__m512i)counts, _mm512_set1_epi8(1));
#else
    return counts - lanes_greater(a, b);
#endif
}

/* Stops at UINT8_MAX. */
ALWAYS_INLINE lanes lanes_add_where_equal(lanes sums, lanes added, lanes a, lanes b)
{
#if defined KERNEL_AVX512
    return (lanes)_mm512_mask_adds_epu8((__m512i)sums,
                                        _mm512_cmpeq_epi8_mask((__m512i)a, (__m512i)b),
                                        (__m512i)sums, (__m512i)added);
#else
    return lanes_add_capped(sums, added & lanes_equal(a, b));
#endif
}

/* 1 << (n - first) where that is from 0 to 7, and else 0. `first` is a multiple of 8, and n is
 * below 8 * `bytes`, which should be a constant. */
ALWAYS_INLINE lanes answer_bit(lanes n, int first, int bytes)
{
    (void)bytes;
#if defined KERNEL_AVX512
    /* Each table is a view of these bytes that has the bits in the right place. */
    static const uint64_t tables[32] = {[16] = UINT64_C(0x8040201008040201)};
    const uint64_t *table = &tables[16 - first / 8];
    if (bytes <= 8)
        return (lanes)_mm512_permutexvar_epi8((__m512i)n, _mm512_loadu_si512(table));
    return (lanes)_mm512_permutex2var_epi8(_mm512_loadu_si512(table), (__m512i)n,
                                           _mm512_loadu_si512(table + 8));
#elif defined KERNEL_AVX2
    /* Here a look-up gives 0 where a lane's top bit is set. */
    static const uint8_t bits[] = {[8] = 1, 2, 4, 8, 16, 32, 64, 128, [23] = 0};
    const lanes from_first = n - (uint8_t)(first / 16 * 16);
    const lanes within = first / 16 == (bytes - 1) / 2 ? from_first
                         : first < 16                  ? from_first + 0x70
                                      : lanes_min(from_first, lanes_all(16)) + 0x70;
    return lanes_look_up(lanes_table(bits + 8 - first % 16), within);
#elif defined __aarch64__
    return (lanes)vshlq_u8(vdupq_n_u8(1), (int8x16_t)(n - (uint8_t)first));
#else
    lanes bit = 1 + (n & 1);
    bit += (bit + bit + bit) & lanes_equal(n & 2, lanes_all(2));
    bit ^= (bit ^ bit << 4) & lanes_equal(n & 4, lanes_all(4));
    return bit & lanes_equal(n & 0xf8, lanes_all((uint8_t)first));
#endif
}

/* n (n + 1) / 2, for n up to MAX_PEGS. */
ALWAYS_INLINE lanes triangle(lanes n)
{
#if LANES > 16
    static const uint8_t triangles[LOOK_UP_BYTES] = {0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55};
    return lanes_look_up(lanes_table(triangles), n);
#else
    return n * (n + 1) >> 1;
#endif
}

/* 255 in the lanes from `first` on. */
ALWAYS_INLINE lanes lanes_from(size_t first)
{
    static const uint64_t edge[16] = {[8] = UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX,
                                      UINT64_MAX,       UINT64_MAX, UINT64_MAX, UINT64_MAX};
    return lanes_load((const uint8_t *)&edge[8] - min(first, LANES));
}

/* The greater of `least` and the greatest lane. */
ALWAYS_INLINE int greatest_lane(lanes vector, int least)
{
    for (uint64_t above; (above = ~lanes_bits(lanes_at_most(vector, lanes_all((uint8_t)least))) &
                                  UINT64_MAX >> (64 - LANES));)
        least = vector[__builtin_ctzll(above)];
    return least;
}

ALWAYS_INLINE void add_to_sizes(struct strip_groups *groups, int answer, size_t lane, lanes more)
{
    const lanes before = lanes_load(&groups->low[answer][lane]), sum = before + more;
    lanes_store(&groups->low[answer][lane], sum);
    if (groups->large)
        lanes_store(&groups->high[answer][lane],
                    lanes_load(&groups->high[answer][lane]) + 1 + lanes_at_most(before, sum));
}

/* Takes in the merits of one vector of guesses. */
ALWAYS_INLINE void note_merits(struct merit_scan *scan, size_t column, lanes found)
{
    scan->steps += (size_t)scan->candidates.count;
    scan->best = greatest_lane(found, scan->best);
    if (scan->merits)
        lanes_store(scan->merits + column, found | lanes_load(scan->merits + column));
    else
        scan->wanted = scan->best + 1;
}

#endif
