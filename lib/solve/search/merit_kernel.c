/* Scans a score table for the merits of its guesses, one guess to a lane. */
#include "solve/search/lookups.h"
#include "solve/search/score_table.h"

/* How a scan tells the answers of a column apart: as bits, in so many bytes; or by comparing the
 * rows. It is a constant in each copy of a loop. */
enum scan_method {
    COMPARE_BYTES,
    COMPARE_WORDS,
    TWO_BYTES,
    THREE_BYTES,
    FOUR_BYTES,
    SIX_BYTES = 6,
    ALL_BYTES = MOST_ANSWER_BYTES
};

static enum scan_method scan_method_for(const struct score_table *table, int rows)
{
    const int bytes = (table->code_table->answers + 7) / 8;
    if (table->words)
        return COMPARE_WORDS;
    if (!table->code_table->dense || rows <= 2 * bytes)
        return COMPARE_BYTES;
    return bytes <= FOUR_BYTES  ? (enum scan_method)max(bytes, TWO_BYTES)
           : bytes <= SIX_BYTES ? SIX_BYTES
                                : ALL_BYTES;
}

/* `fits` is 1 or 0. */
ALWAYS_INLINE lanes merit_of(const struct score_table *table, lanes groups, lanes fits)
{
    return table->code_table->fitting ? (groups + fits) & -fits : groups + fits;
}

/* Counts the rows that differ from all those before them. It gives 0 for every lane as soon as
 * none can reach `wanted`. */
ALWAYS_INLINE lanes merits_by_comparing(const struct score_table *table,
                                        struct candidate_set candidates, size_t column, bool words,
                                        int wanted)
{
    lanes low[MAX_COMPARED], high[MAX_COMPARED];
    lanes never_wins = lanes_all(1), groups = {0};
    for (int i = 0; i < candidates.count; i++) {
        const uint8_t *row = score_table_row(table, candidates.at[i], column);
        const lanes own_low = low[i] = lanes_load(row);
        const lanes own_high =
            words ? (high[i] = lanes_load(row + table->columns->width)) : own_low;
        never_wins = lanes_min(never_wins, own_low | own_high);
        lanes differs = lanes_all(1);
#pragma GCC unroll 4
        for (int other = 0; other < i; other++)
            differs = lanes_min(differs, (own_low ^ low[other]) |
                                             (words ? own_high ^ high[other] : (lanes){0}));
        groups += differs;
        const int needed = wanted - (candidates.count - i);
        if (i % 4 == 3 && needed > 0 &&
            !lanes_bits(lanes_at_most(lanes_all((uint8_t)needed), groups)))
            return (lanes){0};
    }
    return merit_of(table, groups, never_wins ^ 1);
}

/* Gathers the answers as bits, and counts them. */
ALWAYS_INLINE lanes merits_by_bits(const struct score_table *table, struct candidate_set candidates,
                                   size_t column, int bytes)
{
    lanes seen[ALL_BYTES] = {{0}};
    for (int i = 0; i < candidates.count; i += 2) {
        const lanes one = lanes_load(score_table_row(table, candidates.at[i], column));
        const lanes other = lanes_load(
            score_table_row(table, candidates.at[min(i + 1, candidates.count - 1)], column));
        UNROLL
        for (int byte = 0; byte < bytes; byte++)
            seen[byte] |= answer_bit(one, 8 * byte, bytes) | answer_bit(other, 8 * byte, bytes);
    }
    lanes groups = {0};
    UNROLL
    for (int byte = 0; byte < bytes; byte++)
        groups += count_bits(seen[byte]);
    return merit_of(table, groups, seen[0] & 1 << WIN);
}

/* Scans for as long as a column can reach `wanted`. Without `merits` to write, only the best is of
 * interest, so `wanted` rises with it, and the scan ends at `most`. */
ALWAYS_INLINE int scan(const struct score_table *table, struct candidate_set candidates, int best,
                       int wanted, int most, uint8_t *merits, enum scan_method method)
{
    const struct guess_columns *columns = table->columns;
    size_t column = 0;
    for (; column < columns->width && wanted <= min(most, columns->ceilings[column / STRIP]);
         column += LANES) {
        const lanes found =
            method <= COMPARE_WORDS
                ? merits_by_comparing(table, candidates, column, method == COMPARE_WORDS, wanted)
                : merits_by_bits(table, candidates, column, (int)method);
        best = greatest_lane(found, best);
        if (merits)
            lanes_store(merits + column, found);
        else
            wanted = best + 1;
    }
    if (merits)
        memset(merits + column, 0, columns->width - column);
    return best;
}

static int scan_by_best_method(const struct score_table *table, struct candidate_set candidates,
                               int best, int wanted, int most, uint8_t *merits)
{
#define SCAN(method) return scan(table, candidates, best, wanted, most, merits, method)
    switch (scan_method_for(table, candidates.count)) {
        CASE(COMPARE_BYTES, SCAN)
        CASE(COMPARE_WORDS, SCAN)
        CASE(TWO_BYTES, SCAN)
        CASE(THREE_BYTES, SCAN)
        CASE(FOUR_BYTES, SCAN)
        CASE(SIX_BYTES, SCAN)
    default:
        SCAN(ALL_BYTES);
    }
}

int KERNEL(score_table_best_merit)(const struct score_table *table, struct candidate_set candidates,
                                   int least, int most)
{
    return scan_by_best_method(table, candidates, least, least + 1, most, NULL);
}

int KERNEL(score_table_merits)(const struct score_table *table, struct candidate_set candidates,
                               int wanted, uint8_t *merits)
{
    return scan_by_best_method(table, candidates, 0, wanted, MAX_MERIT, merits);
}
