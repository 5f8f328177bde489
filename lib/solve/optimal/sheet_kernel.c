/* The scans of a sheet, one guess to a lane. */
#include "solve/lanes.h"
#include "solve/optimal/kernels.h"

enum { STRIP_VECTORS = STRIP / LANES, COUNTERS = 8 };

#ifdef KERNEL_AVX2
#define TABLE(...) _mm256_broadcastsi128_si256(_mm_setr_epi8(__VA_ARGS__))
#endif

/* Byte `half` of 1 << n, for n below 16. */
ALWAYS_INLINE lanes small_bit(lanes n, int half)
{
#if defined KERNEL_AVX2
    const __m256i low = TABLE(1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0);
    const __m256i high = TABLE(0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, -128);
    return (lanes)_mm256_shuffle_epi8(half ? high : low, (__m256i)n);
#elif defined __aarch64__
    return (lanes)vshlq_u8(vdupq_n_u8(1), (int8x16_t)(n - (uint8_t)(8 * half)));
#else
    lanes bit = 1 + (n & 1);
    bit += (bit + bit + bit) & lanes_equal(n & 2, lanes_all(2));
    bit ^= (bit ^ bit << 4) & lanes_equal(n & 4, lanes_all(4));
    return bit & lanes_equal(n & 0xf8, lanes_all((uint8_t)(8 * half)));
#endif
}

/* n - `first` where that is below 16; elsewhere something to which small_bit() gives no bit. */
ALWAYS_INLINE lanes window(lanes n, int first)
{
#if defined KERNEL_AVX2
    return lanes_min(n - (uint8_t)first, lanes_all(16)) + 0x70;
#else
    return n - (uint8_t)first;
#endif
}

ALWAYS_INLINE lanes count_bits(lanes bits)
{
#if defined KERNEL_AVX2
    const __m256i table = TABLE(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
    return (lanes)_mm256_shuffle_epi8(table, (__m256i)(bits & 15)) +
           (lanes)_mm256_shuffle_epi8(table, (__m256i)(bits >> 4));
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
#if defined KERNEL_AVX2
    const __m256i table = TABLE(0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55, 0, 0, 0, 0, 0);
    return (lanes)_mm256_shuffle_epi8(table, (__m256i)n);
#else
    return n * (n + 1) >> 1;
#endif
}

ALWAYS_INLINE bool any_above(lanes vector, int value)
{
    return lanes_bits(lanes_equal(lanes_max(vector, lanes_all((uint8_t)(value + 1))), vector));
}

ALWAYS_INLINE void fill_row(const struct sheet *sheet, struct member member, int pegs)
{
    const size_t width = sheet->columns->width;
    const uint8_t *planes = sheet->columns->planes;
    const struct code code = sheet->catalog->codes[member.code];
    const lanes last = lanes_all((uint8_t)(sheet->catalog->answers - 1));
    uint8_t *row = sheet->cells + member.row * width;

    /* A peg is matched if the guess has more of its colour than the pegs to its left have. */
    typedef int8_t signed_lanes __attribute__((vector_size(LANES)));
    lanes colors[MAX_PEGS], earlier[MAX_PEGS];
    const uint8_t *counts[MAX_PEGS];
    uint8_t seen[MAX_COLORS] = {0};
#pragma GCC unroll 4
    for (int peg = 0; peg < pegs; peg++) {
        colors[peg] = lanes_all(code.peg[peg]);
        earlier[peg] = lanes_all(seen[code.peg[peg]]++);
        counts[peg] = planes + (size_t)(pegs + code.peg[peg]) * width;
    }
    for (size_t column = 0; column < width; column += LANES) {
        lanes answer = last, matched = {0};
#pragma GCC unroll 4
        for (int peg = 0; peg < pegs; peg++) {
            answer += lanes_equal(lanes_load(planes + (size_t)peg * width + column), colors[peg]);
            matched -= (lanes)((signed_lanes)lanes_load(counts[peg] + column) >
                               (signed_lanes)earlier[peg]);
        }
        lanes_store(row + column, answer - triangle(matched));
    }
}

void KERNEL(fill_row)(const struct sheet *sheet, struct member member)
{
    if (sheet->catalog->rules.pegs == DEFAULT_PEGS)
        fill_row(sheet, member, DEFAULT_PEGS);
    else
        fill_row(sheet, member, sheet->catalog->rules.pegs);
}

/* Gathers the answers that each guess gets as bits, sixteen answers to a pass, and counts them. */
ALWAYS_INLINE void strip_merits(const struct sheet *sheet, struct members members, size_t column,
                                bool one_pass, lanes merits[STRIP_VECTORS])
{
    const size_t width = sheet->columns->width;
    const uint8_t *cells = sheet->cells + column;
    lanes fits[STRIP_VECTORS];
    int first = 0;
    do {
        lanes low[STRIP_VECTORS] = {{0}}, high[STRIP_VECTORS] = {{0}};
        for (int i = 0; i < members.count; i++) {
            const uint8_t *row = cells + members.at[i].row * width;
#pragma GCC unroll 4
            for (int v = 0; v < STRIP_VECTORS; v++) {
                const lanes answers = lanes_load(row + v * LANES);
                const lanes n = one_pass ? answers : window(answers, first);
                low[v] |= small_bit(n, 0);
                high[v] |= small_bit(n, 1);
            }
        }
#pragma GCC unroll 4
        for (int v = 0; v < STRIP_VECTORS; v++) {
            if (first == 0)
                merits[v] = fits[v] = low[v] & 1 << WIN;
            merits[v] += count_bits(low[v]) + count_bits(high[v]);
        }
        first += 16;
    } while (!one_pass && first < sheet->catalog->answers);

    if (sheet->catalog->fitting)
#pragma GCC unroll 4
        for (int v = 0; v < STRIP_VECTORS; v++)
            merits[v] &= -fits[v];
}

ALWAYS_INLINE int raise_best(int best, const lanes merits[STRIP_VECTORS])
{
    lanes top = merits[0];
#pragma GCC unroll 4
    for (int v = 1; v < STRIP_VECTORS; v++)
        top = lanes_max(top, merits[v]);
    while (any_above(top, best))
        best++;
    return best;
}

ALWAYS_INLINE int best_merit(const struct sheet *sheet, struct members members, int best, int most,
                             bool one_pass)
{
    const struct columns *columns = sheet->columns;
    for (size_t column = 0; column < columns->width; column += STRIP) {
        if (best >= most || best >= columns->ceilings[column / STRIP])
            break;
        lanes merits[STRIP_VECTORS];
        strip_merits(sheet, members, column, one_pass, merits);
        best = raise_best(best, merits);
    }
    return best;
}

int KERNEL(best_merit)(const struct sheet *sheet, struct members members, int known, int most)
{
    return sheet->catalog->answers <= 16 ? best_merit(sheet, members, known, most, true)
                                         : best_merit(sheet, members, known, most, false);
}

int KERNEL(merits)(const struct sheet *sheet, struct members members, int wanted, uint8_t *merits)
{
    const struct columns *columns = sheet->columns;
    int best = 0;
    size_t column = 0;
    for (; column < columns->width && columns->ceilings[column / STRIP] >= wanted;
         column += STRIP) {
        lanes strip[STRIP_VECTORS];
        if (sheet->catalog->answers <= 16)
            strip_merits(sheet, members, column, true, strip);
        else
            strip_merits(sheet, members, column, false, strip);
        best = raise_best(best, strip);
        memcpy(merits + column, strip, STRIP);
    }
    memset(merits + column, 0, columns->width - column);
    return best;
}

void KERNEL(sizes)(const struct sheet *sheet, struct members members, uint8_t *sizes)
{
    const size_t width = sheet->columns->width;
    const int answers = sheet->catalog->answers;
    for (size_t column = 0; column < width; column += LANES) {
        for (int first = 0; first < answers; first += COUNTERS) {
            lanes counters[COUNTERS] = {{0}};
            for (int i = 0; i < members.count; i++) {
                const lanes n =
                    lanes_load(sheet->cells + members.at[i].row * width + column) - (uint8_t)first;
#pragma GCC unroll 8
                for (int k = 0; k < COUNTERS; k++)
                    counters[k] -= lanes_equal(n, lanes_all((uint8_t)k));
            }
#pragma GCC unroll 8
            for (int k = 0; k < COUNTERS; k++)
                if (first + k < answers)
                    lanes_store(sizes + (size_t)(first + k) * width + column, counters[k]);
        }
    }
}

void KERNEL(excess)(const struct sheet *sheet, const uint8_t *sizes, int allowance, uint8_t *excess)
{
    const size_t width = sheet->columns->width;
    const size_t answers = (size_t)sheet->catalog->answers;
    const lanes allowed = lanes_all((uint8_t)allowance);
    for (size_t column = 0; column < width; column += LANES) {
        lanes sum = {0};
        for (size_t answer = WIN + 1; answer < answers; answer++)
            sum += lanes_max(lanes_load(sizes + answer * width + column), allowed) - allowed;
        lanes_store(excess + column, sum);
    }
}
