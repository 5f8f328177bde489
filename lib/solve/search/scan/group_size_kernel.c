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
    typedef uint64_t words __attribute__((vector_size(LANES)));
    static const uint8_t low_halves[] = {0, 0x55, 0x33, 0, 0x0f};
    UNROLL
    for (int step = 1; step < 8; step *= 2) {
        const lanes low = lanes_all(low_halves[step]);
        UNROLL
        for (int i = 0; i < 8; i++) {
            if (i & step)
                continue;
            const lanes a = vectors[i], b = vectors[i + step];
            vectors[i] = (a & low) | ((lanes)((words)b << step) & ~low);
            vectors[i + step] = ((lanes)((words)a >> step) & low) | (b & ~low);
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

ALWAYS_INLINE void read_rows(const struct score_table *table, struct candidate_set set,
                             struct column_range range, lanes *restrict rows, int pegs)
{
    for (int i = 0; i < set.count; i++)
        rows[i] = vector_answers(table, range, set.at[i], pegs);
}

/* Counts up to UINT8_MAX rows. */
static void count_rows(const struct score_table *table, struct candidate_set set,
                       struct column_range range, uint8_t (*sizes)[STRIP])
{
    const int answers = table->code_table->answers;
    for (size_t lane = 0; lane < STRIP && range.first < range.end;
         lane += LANES, range.first += LANES) {
        lanes rows[UINT8_MAX + BATCH];
#define READ(pegs) read_rows(table, set, range, rows, pegs)
        if (table->cells)
            READ(0);
        else
            WITH_CONSTANT(table->code_table->rules.pegs, READ)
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

/* Adds more rows to the sizes, which then take two bytes. */
static void add_rows(const struct score_table *table, struct candidate_set rows,
                     struct column_range range, struct strip_groups *groups)
{
    uint8_t more[LENGTH(groups->low)][STRIP];
    count_rows(table, rows, range, more);
    for (int answer = 0; answer < table->code_table->answers; answer++) {
        for (size_t lane = 0; lane < groups->columns; lane += LANES) {
            const lanes before = lanes_load(&groups->low[answer][lane]);
            const lanes sum = before + lanes_load(&more[answer][lane]);
            lanes_store(&groups->low[answer][lane], sum);
            lanes_store(&groups->high[answer][lane],
                        lanes_load(&groups->high[answer][lane]) + 1 + lanes_at_most(before, sum));
        }
    }
}

void KERNEL(score_table_count)(const struct score_table *table, struct candidate_set candidates,
                               struct column_range range, struct strip_groups *groups)
{
    groups->columns = min(range.end - range.first, STRIP);
    const int answers = table->code_table->answers;
    const bool large = candidates.count > UINT8_MAX;
    count_rows(table, (struct candidate_set){candidates.at, min(candidates.count, UINT8_MAX)},
               range, groups->low);
    if (large)
        memset(groups->high, 0, (size_t)answers * STRIP);
    for (int done = UINT8_MAX; done < candidates.count; done += UINT8_MAX)
        add_rows(
            table,
            (struct candidate_set){candidates.at + done, min(candidates.count - done, UINT8_MAX)},
            range, groups);

    for (size_t lane = 0; lane < groups->columns; lane += LANES) {
        const lanes fits = lanes_load(&groups->low[WIN][lane]);
        lanes merit = fits;
        for (int answer = 0; answer < answers; answer++) {
            const lanes high = large ? lanes_load(&groups->high[answer][lane]) : (lanes){0};
            merit += lanes_min(lanes_load(&groups->low[answer][lane]) | high, lanes_all(1));
        }
        lanes_store(&groups->merit[lane], table->code_table->fitting ? merit & -fits : merit);
    }
}

uint64_t KERNEL(strip_below_limit)(const struct strip_groups *groups, int answers, int candidates,
                                   int merit, int limit, int *least_left_out)
{
    /* A bound is this, plus the merit that the guess lacks, plus the codes that its groups have
     * beyond their first two rounds. Those two add up to less than a full byte. */
    const int base = 3 * candidates - merit;
    const lanes allowed = lanes_all((uint8_t)(merit - 1));
    const lanes too_much = lanes_all((uint8_t)min(max(limit - base, 0), UINT8_MAX));
    uint64_t below = 0;
    for (size_t lane = 0; lane < groups->columns; lane += LANES) {
        lanes excess = (uint8_t)merit - lanes_load(&groups->merit[lane]);
        for (int answer = WIN + 1; answer < answers; answer++)
            excess += lanes_max(lanes_load(&groups->low[answer][lane]), allowed) - allowed;
        const lanes kept = ~lanes_at_most(too_much, excess) | lanes_from(groups->columns - lane);
        below |= lanes_bits(kept) << lane;
        const int known = min(*least_left_out - base, UINT8_MAX);
        const int lowest =
            known > 0 ? UINT8_MAX - greatest_lane(~(excess | kept), UINT8_MAX - known) : known;
        if (lowest < known)
            *least_left_out = base + lowest;
    }
    return below;
}
