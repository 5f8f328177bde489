/* Scans a score table for the merits of its guesses, one guess to a lane. */
#include "solve/search/lookups.h"
#include "solve/search/score_table.h"

enum { STRIP_VECTORS = STRIP / LANES };

/* How a scan tells the answers of a column apart: as bits, in so many bytes; or by comparing the
 * rows. It is a constant in each copy of a loop. */
enum scan_method { COMPARE_BYTES, COMPARE_WORDS, TWO_BYTES, THREE_BYTES, FOUR_BYTES, MORE_BYTES };

static enum scan_method scan_method_for(const struct score_table *table, int rows)
{
    const int bytes = (table->code_table->answers + 7) / 8;
    if (table->words)
        return COMPARE_WORDS;
    if (!table->code_table->dense || rows <= 2 * bytes)
        return COMPARE_BYTES;
    return (enum scan_method)min(max(bytes, TWO_BYTES), MORE_BYTES);
}

ALWAYS_INLINE const uint8_t *row_of(const struct score_table *table, struct candidate candidate,
                                    size_t column)
{
    const uint8_t *row = table->cells + column + candidate.row * table->stride;
    __builtin_prefetch(row + PREFETCH_BYTES);
    return row;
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
        const uint8_t *row = row_of(table, candidates.at[i], column);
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

/* Gathers the answers from `first` on as bits, in up to four bytes, and adds how many there are. */
ALWAYS_INLINE void count_answers(const struct score_table *table, struct candidate_set candidates,
                                 size_t column, int first, int bytes, lanes *groups, lanes *fits)
{
    enum { TOGETHER = LANES == 16 ? 1 : STRIP_VECTORS }; /* as many as the registers hold */
    for (int start = 0; start < STRIP_VECTORS; start += TOGETHER) {
        lanes seen[TOGETHER][FOUR_BYTES] = {{{0}}};
#pragma GCC unroll 2
        for (int i = 0; i < candidates.count; i++) {
            const uint8_t *row = row_of(table, candidates.at[i], column);
            UNROLL
            for (int v = 0; v < TOGETHER; v++) {
                const lanes answers = lanes_load(row + (size_t)(start + v) * LANES);
                UNROLL
                for (int byte = 0; byte < bytes; byte++)
                    seen[v][byte] |= answer_bit(answers, first + 8 * byte, bytes == TWO_BYTES);
            }
        }
        UNROLL
        for (int v = 0; v < TOGETHER; v++) {
            if (first == WIN)
                fits[start + v] = seen[v][0] & 1;
            UNROLL
            for (int byte = 0; byte < bytes; byte++)
                groups[start + v] += count_bits(seen[v][byte]);
        }
    }
}

ALWAYS_INLINE void strip_merits(const struct score_table *table, struct candidate_set candidates,
                                size_t column, enum scan_method method, int wanted,
                                lanes merits[STRIP_VECTORS])
{
    if (method <= COMPARE_WORDS) {
        for (int v = 0; v < STRIP_VECTORS; v++)
            merits[v] = merits_by_comparing(table, candidates, column + (size_t)v * LANES,
                                            method == COMPARE_WORDS, wanted);
        return;
    }
    lanes groups[STRIP_VECTORS] = {{0}}, fits[STRIP_VECTORS];
    count_answers(table, candidates, column, WIN, min((int)method, FOUR_BYTES), groups, fits);
    for (int first = 8 * FOUR_BYTES; method == MORE_BYTES && first < table->code_table->answers;
         first += 8 * THREE_BYTES)
        count_answers(table, candidates, column, first, THREE_BYTES, groups, fits);
    UNROLL
    for (int v = 0; v < STRIP_VECTORS; v++)
        merits[v] = merit_of(table, groups[v], fits[v]);
}

ALWAYS_INLINE int raise_best(int best, const lanes merits[STRIP_VECTORS])
{
    lanes top = merits[0];
    UNROLL
    for (int v = 1; v < STRIP_VECTORS; v++)
        top = lanes_max(top, merits[v]);
    return greatest_lane(top, best);
}

/* Scans for as long as a column can reach `wanted`. Without `merits` to write, only the best is of
 * interest, so `wanted` rises with it, and the scan ends at `most`. */
ALWAYS_INLINE int scan(const struct score_table *table, struct candidate_set candidates, int best,
                       int wanted, int most, uint8_t *merits, enum scan_method method)
{
    const struct guess_columns *columns = table->columns;
    size_t column = 0;
    for (; column < columns->width && wanted <= min(most, columns->ceilings[column / STRIP]);
         column += STRIP) {
        lanes strip[STRIP_VECTORS];
        strip_merits(table, candidates, column, method, wanted, strip);
        best = raise_best(best, strip);
        if (merits)
            memcpy(merits + column, strip, STRIP);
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
    default:
        SCAN(MORE_BYTES);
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
