/* Counts the groups of a strip of guesses in a dense score table, one guess to a lane. */
#include "base/array.h"
#include "solve/search/scan/lookups.h"
#include "solve/search/scan/score_table.h"

enum { BATCH = 8 }; /* rows that are added at once; wins fill up the last batch */

/* Adds two bits to `*digit`, in every bit of every lane, and returns the carry. */
ALWAYS_INLINE lanes add_bits(lanes *digit, lanes a, lanes b)
{
    const lanes carry = lanes_majority(*digit, a, b);
    *digit = lanes_parity(*digit, a, b);
    return carry;
}

/* Swaps bit i of vector j with bit j of vector i, in every lane. */
ALWAYS_INLINE void transpose_bits(lanes vectors[8])
{
    typedef uint64_t wide __attribute__((vector_size(LANES)));
    static const uint8_t low_halves[] = {0, 0x55, 0x33, 0, 0x0f};
    UNROLL
    for (int step = 1; step < 8; step *= 2) {
        const lanes low = lanes_all(low_halves[step]);
        UNROLL
        for (int i = 0; i < 8; i++) {
            if (i & step)
                continue;
            const lanes a = vectors[i], b = vectors[i + step];
            vectors[i] = (a & low) | ((lanes)((wide)b << step) & ~low);
            vectors[i + step] = ((lanes)((wide)a >> step) & low) | (b & ~low);
        }
    }
}

/* Counts eight answers at once. Each has a bit in every lane, and each binary digit of the counts
 * has a vector, so that a tree of full adders sums a batch of rows (Harley and Seal's method). */
ALWAYS_INLINE void count_eight(const lanes *rows, int count, int first, int bytes, lanes digits[8])
{
    for (const lanes *row = rows; row < rows + count; row += BATCH) {
        lanes carries[BATCH];
        UNROLL
        for (int i = 0; i < BATCH; i++)
            carries[i] = answer_bit(row[i], first, bytes);
        UNROLL
        for (int digit = 0; digit < 3; digit++) {
            const int pairs = BATCH >> (digit + 1);
            UNROLL
            for (int i = 0; i < pairs; i++)
                carries[i] = add_bits(&digits[digit], carries[2 * i], carries[2 * i + 1]);
        }
        UNROLL
        for (int digit = 3; digit < 8; digit++) {
            digits[digit] ^= carries[0];
            carries[0] &= ~digits[digit];
        }
    }
    transpose_bits(digits);
}

/* Counts up to UINT8_MAX rows. */
static void count_rows(const struct score_table *table, struct candidate_set set,
                       struct column_range range, uint8_t (*sizes)[STRIP])
{
    const int answers = table->code_table->answers;
    for (size_t lane = 0; lane < STRIP && range.first < range.end;
         lane += LANES, range.first += LANES) {
        lanes rows[UINT8_MAX + BATCH];
        for (int i = 0; i < set.count; i++)
            rows[i] = lanes_load(score_table_row(table, set.at[i], range.first));
        for (int i = 0; i < BATCH; i++)
            rows[set.count + i] = lanes_all(WIN);
        for (int first = 0; first < answers; first += 8) {
            lanes counts[8] = {{0}};
            if (answers <= 16)
                count_eight(rows, set.count, first, 2, counts);
            else if (answers <= 64)
                count_eight(rows, set.count, first, 8, counts);
            else
                count_eight(rows, set.count, first, MOST_ANSWER_BYTES, counts);
            UNROLL
            for (int i = 0; i < 8; i++)
                lanes_store(&sizes[first + i][lane], counts[i]);
        }
        lanes_store(&sizes[WIN][lane],
                    lanes_load(&sizes[WIN][lane]) - (uint8_t)(-set.count & (BATCH - 1)));
    }
}

void KERNEL(score_table_count)(const struct score_table *table, struct candidate_set candidates,
                               struct column_range range, struct strip_groups *groups)
{
    groups->columns = min(range.end - range.first, STRIP);
    const int answers = table->code_table->answers;
    const bool large = groups->large = candidates.count > UINT8_MAX;
    count_rows(table, (struct candidate_set){candidates.at, min(candidates.count, UINT8_MAX)},
               range, groups->low);
    if (large)
        memset(groups->high, 0, (size_t)answers * STRIP);
    for (int done = UINT8_MAX; done < candidates.count; done += UINT8_MAX) {
        uint8_t more[LENGTH(groups->low)][STRIP];
        count_rows(
            table,
            (struct candidate_set){candidates.at + done, min(candidates.count - done, UINT8_MAX)},
            range, more);
        for (int answer = 0; answer < answers; answer++)
            for (size_t lane = 0; lane < groups->columns; lane += LANES)
                add_to_sizes(groups, answer, lane, lanes_load(&more[answer][lane]));
    }

    for (size_t lane = 0; lane < groups->columns; lane += LANES) {
        lanes merit = lanes_load(&groups->low[WIN][lane]);
        for (int answer = 0; answer < answers; answer++) {
            const lanes high = large ? lanes_load(&groups->high[answer][lane]) : (lanes){0};
            merit += lanes_min(lanes_load(&groups->low[answer][lane]) | high, lanes_all(1));
        }
        lanes_store(&groups->merit[lane], merit);
    }
}

/* Sums need two bytes, so those of the odd and the even lanes are kept apart. */
typedef uint16_t words __attribute__((vector_size(LANES)));

ALWAYS_INLINE words shortfall(words sums, uint16_t needed)
{
    const words lacking = (needed - sums) & (words)(sums < needed);
    return (lacking | (words)(lacking > UINT8_MAX)) & UINT8_MAX;
}

uint64_t KERNEL(strip_saving)(const struct strip_groups *groups, int answers, const uint8_t *merits,
                              int needed, int *least_shortfall)
{
    const uint16_t wanted = (uint16_t)min(max(needed, 0), UINT16_MAX);
    uint64_t enough = 0;
    for (size_t lane = 0; lane < groups->columns; lane += LANES) {
        words both = (words)(3 * lanes_load(&groups->low[WIN][lane])), upper = both >> 8;
        for (int answer = WIN + 1; answer < answers; answer++) {
            lanes size = lanes_load(&groups->low[answer][lane]);
            if (groups->large)
                size |= ~lanes_equal(lanes_load(&groups->high[answer][lane]), (lanes){0});
            const lanes saved =
                lanes_min(size, lanes_all(merits[answer] - 1)) + lanes_min(size, lanes_all(1));
            both += (words)saved;
            upper += (words)saved >> 8;
        }
        const lanes lacking =
            (lanes)(shortfall(both - (upper << 8), wanted) | shortfall(upper, wanted) << 8);
        const lanes beyond = lanes_from(groups->columns - lane);
        const lanes kept = lanes_equal(lacking | beyond, (lanes){0});
        enough |= lanes_bits(kept) << lane;
        if (lanes_bits(~(kept | beyond)))
            *least_shortfall =
                UINT8_MAX - greatest_lane(~(lacking | kept | beyond),
                                          UINT8_MAX - min(*least_shortfall, UINT8_MAX));
    }
    return enough;
}
