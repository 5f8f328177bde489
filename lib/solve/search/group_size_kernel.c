/* Counts the groups of a strip of guesses in a dense score table, one guess to a lane. */
#include "base/array.h"
#include "solve/search/lookups.h"
#include "solve/search/score_table.h"

enum {
    PAIRS = 8,  /* one pass over the rows counts so many pairs of answers, each in a byte */
    BATCH = 15, /* the most rows that half a byte can count */
};

/* Counts up to UINT8_MAX rows for the answers from `first` on. */
ALWAYS_INLINE void count_pass(const struct score_table *table, struct candidate_set rows,
                              size_t column, int first, int pairs, bool only_pass,
                              uint8_t (*sizes)[STRIP])
{
    const size_t lane = column % STRIP;
    lanes both[PAIRS] = {{0}}, odd[PAIRS] = {{0}};
    for (int done = 0; done < rows.count; done += BATCH) {
        lanes batch[PAIRS] = {{0}};
        for (int i = done, end = min(done + BATCH, rows.count); i < end; i++) {
            const uint8_t *row = table->cells + column + rows.at[i].row * table->stride;
            __builtin_prefetch(row + PREFETCH_BYTES);
            const lanes answers = only_pass ? lanes_load(row) : window(lanes_load(row), first);
            UNROLL
            for (int pair = 0; pair < pairs; pair++)
                batch[pair] += pair_bit(answers, pair);
        }
        UNROLL
        for (int pair = 0; pair < pairs; pair++) {
            both[pair] += batch[pair];
            odd[pair] += batch[pair] >> 4;
        }
    }
    UNROLL
    for (int pair = 0; pair < pairs; pair++) {
        lanes_store(&sizes[first + 2 * pair][lane], both[pair] - (odd[pair] << 4));
        lanes_store(&sizes[first + 2 * pair + 1][lane], odd[pair]);
    }
}

static void count_rows(const struct score_table *table, struct candidate_set rows, size_t strip,
                       uint8_t (*sizes)[STRIP])
{
    const int answers = table->code_table->answers;
    for (size_t column = strip; column < strip + STRIP; column += LANES) {
        if (answers <= 2 * PAIRS) {
            count_pass(table, rows, column, 0, PAIRS, true, sizes);
            continue;
        }
        for (int first = 0; first < answers; first += 2 * PAIRS) {
            if (answers - first > 6)
                count_pass(table, rows, column, first, PAIRS, false, sizes);
            else
                count_pass(table, rows, column, first, 3, false, sizes);
        }
    }
}

/* Adds more rows to the sizes, which then take two bytes. */
static void add_rows(const struct score_table *table, struct candidate_set rows, size_t strip,
                     struct strip_groups *groups)
{
    uint8_t more[LENGTH(groups->low)][STRIP];
    count_rows(table, rows, strip, more);
    for (int answer = 0; answer < table->code_table->answers; answer++) {
        for (size_t lane = 0; lane < STRIP; lane += LANES) {
            const lanes before = lanes_load(&groups->low[answer][lane]);
            const lanes sum = before + lanes_load(&more[answer][lane]);
            lanes_store(&groups->low[answer][lane], sum);
            lanes_store(&groups->high[answer][lane],
                        lanes_load(&groups->high[answer][lane]) + 1 + lanes_at_most(before, sum));
        }
    }
}

void KERNEL(score_table_count)(const struct score_table *table, struct candidate_set candidates,
                               size_t column, struct strip_groups *groups)
{
    const int answers = table->code_table->answers;
    const bool large = candidates.count > UINT8_MAX;
    count_rows(table, (struct candidate_set){candidates.at, min(candidates.count, UINT8_MAX)},
               column, groups->low);
    if (large)
        memset(groups->high, 0, (size_t)answers * STRIP);
    for (int done = UINT8_MAX; done < candidates.count; done += UINT8_MAX)
        add_rows(
            table,
            (struct candidate_set){candidates.at + done, min(candidates.count - done, UINT8_MAX)},
            column, groups);

    for (size_t lane = 0; lane < STRIP; lane += LANES) {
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
    for (size_t lane = 0; lane < STRIP; lane += LANES) {
        lanes excess = (uint8_t)merit - lanes_load(&groups->merit[lane]);
        for (int answer = WIN + 1; answer < answers; answer++)
            excess += lanes_max(lanes_load(&groups->low[answer][lane]), allowed) - allowed;
        const lanes kept = ~lanes_at_most(too_much, excess);
        below |= lanes_bits(kept) << lane;
        const int known = min(*least_left_out - base, UINT8_MAX);
        const int lowest =
            known > 0 ? UINT8_MAX - greatest_lane(~(excess | kept), UINT8_MAX - known) : known;
        if (lowest < known)
            *least_left_out = base + lowest;
    }
    return below;
}
