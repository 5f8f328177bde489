/* The scans of a score table, one guess to a lane. */
#include "solve/search/lookups.h"
#include "solve/search/score_table.h"

enum {
    STRIP_VECTORS = STRIP / LANES,
    PAIRS = PASS_ANSWERS / 2,
    BATCH = 15, /* the most rows that half a byte can count */
};

/* Gathers the answers that each guess gets as bits, and counts them. `one_pass` is a constant, so
 * boards with few answers get a tighter copy of each loop. */
ALWAYS_INLINE void strip_merits(const struct score_table *table, struct candidate_set candidates,
                                size_t column, bool one_pass, lanes merits[STRIP_VECTORS])
{
    const size_t width = table->columns->width;
    const uint8_t *cells = table->cells + column;
    lanes fits[STRIP_VECTORS];
    int first = 0;
    do {
        lanes low[STRIP_VECTORS] = {{0}}, high[STRIP_VECTORS] = {{0}};
        for (int i = 0; i < candidates.count; i++) {
            const uint8_t *row = cells + candidates.at[i].row * width;
            __builtin_prefetch(row + PREFETCH_BYTES);
#pragma GCC unroll 4
            for (int v = 0; v < STRIP_VECTORS; v++) {
                const lanes answers = lanes_load(row + (size_t)v * LANES);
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
        first += PASS_ANSWERS;
    } while (!one_pass && first < table->code_table->answers);

    if (table->code_table->fitting)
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
    return greatest_lane(top, best);
}

ALWAYS_INLINE int best_merit(const struct score_table *table, struct candidate_set candidates,
                             int best, int most, bool one_pass)
{
    const struct guess_columns *columns = table->columns;
    for (size_t column = 0; column < columns->width; column += STRIP) {
        if (best >= most || best >= columns->ceilings[column / STRIP])
            break;
        lanes merits[STRIP_VECTORS];
        strip_merits(table, candidates, column, one_pass, merits);
        best = raise_best(best, merits);
    }
    return best;
}

int KERNEL(score_table_best_merit)(const struct score_table *table, struct candidate_set candidates,
                                   int least, int most)
{
    return table->code_table->answers <= PASS_ANSWERS
               ? best_merit(table, candidates, least, most, true)
               : best_merit(table, candidates, least, most, false);
}

int KERNEL(score_table_merits)(const struct score_table *table, struct candidate_set candidates,
                               int wanted, uint8_t *merits)
{
    const struct guess_columns *columns = table->columns;
    int best = 0;
    size_t column = 0;
    for (; column < columns->width && columns->ceilings[column / STRIP] >= wanted;
         column += STRIP) {
        lanes strip[STRIP_VECTORS];
        if (table->code_table->answers <= PASS_ANSWERS)
            strip_merits(table, candidates, column, true, strip);
        else
            strip_merits(table, candidates, column, false, strip);
        best = raise_best(best, strip);
        memcpy(merits + column, strip, STRIP);
    }
    memset(merits + column, 0, columns->width - column);
    return best;
}

/* Adds a batch of rows to the sizes of one pass's answers. */
ALWAYS_INLINE void count_batch(const uint8_t *const *rows, int count, size_t width, int first,
                               bool one_pass, uint8_t *sizes)
{
    for (size_t column = 0; column < width; column += LANES) {
        lanes pairs[PAIRS] = {{0}};
        for (int i = 0; i < count; i++) {
            const lanes answers = lanes_load(rows[i] + column);
            const lanes n = one_pass ? answers : window(answers, first);
#pragma GCC unroll 8
            for (int pair = 0; pair < PAIRS; pair++)
                pairs[pair] += pair_bit(n, pair);
        }
#pragma GCC unroll 8
        for (int pair = 0; pair < PAIRS; pair++) {
            uint8_t *even = sizes + (size_t)(first + 2 * pair) * width + column;
            lanes_store(even, lanes_load(even) + (pairs[pair] & 15));
            lanes_store(even + width, lanes_load(even + width) + (pairs[pair] >> 4));
        }
    }
}

static int merits_from_sizes(const struct score_table *table, const uint8_t *sizes, uint8_t *merits)
{
    const size_t width = table->columns->width;
    const size_t answers = (size_t)table->code_table->answers;
    int best = 0;
    for (size_t column = 0; column < width; column += LANES) {
        const lanes fits = lanes_load(sizes + WIN * width + column);
        lanes merit = fits;
        for (size_t answer = 0; answer < answers; answer++)
            merit += lanes_min(lanes_load(sizes + answer * width + column), lanes_all(1));
        if (table->code_table->fitting)
            merit &= -fits;
        lanes_store(merits + column, merit);
        best = greatest_lane(merit, best);
    }
    return best;
}

int KERNEL(score_table_sizes)(const struct score_table *table, struct candidate_set candidates,
                              uint8_t *sizes, uint8_t *merits)
{
    const size_t width = table->columns->width;
    const int answers = table->code_table->answers;
    for (int done = 0; done < candidates.count; done += BATCH) {
        const uint8_t *rows[BATCH];
        int count = 0;
        for (; count < BATCH && done + count < candidates.count; count++)
            rows[count] = table->cells + candidates.at[done + count].row * width;
        if (answers <= PASS_ANSWERS)
            count_batch(rows, count, width, 0, true, sizes);
        else
            for (int first = 0; first < answers; first += PASS_ANSWERS)
                count_batch(rows, count, width, first, false, sizes);
    }
    return merits_from_sizes(table, sizes, merits);
}

void KERNEL(score_table_excess)(const struct score_table *table, const uint8_t *sizes,
                                int allowance, uint8_t *excess)
{
    const size_t width = table->columns->width;
    const size_t answers = (size_t)table->code_table->answers;
    const lanes allowed = lanes_all((uint8_t)allowance);
    for (size_t column = 0; column < width; column += LANES) {
        lanes sum = {0};
        for (size_t answer = WIN + 1; answer < answers; answer++)
            sum += lanes_max(lanes_load(sizes + answer * width + column), allowed) - allowed;
        lanes_store(excess + column, sum);
    }
}
