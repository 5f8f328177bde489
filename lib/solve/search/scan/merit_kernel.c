/* Scans a score table for the merits of its guesses, one guess to a lane. */
#include "solve/search/scan/lookups.h"
#include "solve/search/scan/score_table.h"

/* `fits` is 1 or 0. */
ALWAYS_INLINE lanes merit_of(const struct score_table *table, lanes groups, lanes fits)
{
    return table->code_table->fitting ? (groups + fits) & -fits : groups + fits;
}

/* Not 0 in the lanes where two rows differ. */
ALWAYS_INLINE lanes difference(const lanes *low, const lanes *high, int a, int b, bool words)
{
    return (low[a] ^ low[b]) | (words ? high[a] ^ high[b] : (lanes){0});
}

/* Counts the rows that differ from all those before them, two at a time. It gives 0 for every lane
 * as soon as none can reach `wanted`. */
ALWAYS_INLINE lanes merits_by_comparing(const struct score_table *table,
                                        struct candidate_set candidates, size_t column, bool words,
                                        int wanted)
{
    lanes low[MAX_COMPARED], high[MAX_COMPARED];
    lanes never_wins = lanes_all(1), groups = {0};
    for (int i = 0; i < candidates.count; i += 2) {
        UNROLL
        for (int own = i; own < i + 2; own++) {
            const uint8_t *row =
                score_table_row(table, candidates.at[min(own, candidates.count - 1)], column);
            low[own] = lanes_load(row);
            if (words)
                high[own] = lanes_load(row + table->columns->width);
            never_wins = lanes_min(never_wins, low[own] | (words ? high[own] : low[own]));
        }
        lanes first = lanes_all(1),
              second = lanes_min(first, difference(low, high, i, i + 1, words));
        for (int other = 0; other < i; other += 2) {
            first = lanes_min(first, lanes_min(difference(low, high, i, other, words),
                                               difference(low, high, i, other + 1, words)));
            second = lanes_min(second, lanes_min(difference(low, high, i + 1, other, words),
                                                 difference(low, high, i + 1, other + 1, words)));
        }
        groups += first + second;
        const int needed = wanted - max(candidates.count - i - 1, 1);
        if (needed > 0 && !lanes_bits(lanes_at_most(lanes_all((uint8_t)needed), groups)))
            return (lanes){0};
    }
    return merit_of(table, groups, never_wins ^ 1);
}

/* Where the rows are too many to compare: ticks off each lane's answers one by one. */
static lanes merits_by_marking(const struct score_table *table, struct candidate_set candidates,
                               size_t column)
{
    uint8_t seen[UINT8_MAX + 1][LANES] __attribute__((aligned(LANES))) = {{0}};
    for (int i = 0; i < candidates.count; i++) {
        const uint8_t *row = score_table_row(table, candidates.at[i], column);
#pragma GCC unroll 16
        for (int lane = 0; lane < LANES; lane++)
            seen[row[lane]][lane] = 1;
    }
    lanes groups = {0};
    const int numbers = score_count(&table->code_table->rules); /* some may be no answer's */
    for (int answer = 0; answer < numbers; answer++)
        groups += lanes_load(seen[answer]);
    return merit_of(table, groups, lanes_load(seen[WIN]));
}

/* Gathers the answers of so many pegs as bits, and counts them. */
ALWAYS_INLINE lanes merits_by_bits(const struct score_table *table, struct candidate_set candidates,
                                   size_t column, int pegs)
{
    const int bytes = (dense_answers(pegs) + 7) / 8;
    lanes seen[MOST_ANSWER_BYTES] = {{0}};
#pragma GCC unroll 2
    for (int i = 0; i < candidates.count; i++) {
        const lanes answers = lanes_load(score_table_row(table, candidates.at[i], column));
        UNROLL
        for (int byte = 0; byte < bytes; byte++)
            seen[byte] |= answer_bit(answers, 8 * byte, bytes);
    }
    lanes groups = {0};
    UNROLL
    for (int byte = 0; byte < bytes; byte++)
        groups += lanes_count_bits(seen[byte]);
    return merit_of(table, groups, seen[0] & 1 << WIN);
}

/* `pegs` is 0 unless the answers are dense. */
ALWAYS_INLINE void scan_in_order(struct merit_scan *scan, int pegs, bool words)
{
    const struct guess_columns *columns = scan->table->columns;
    for (size_t column = 0; column < columns->width &&
                            scan->wanted <= min(scan->most, columns->ceilings[column / STRIP]);
         column += LANES)
        note_merits(
            scan, column,
            pegs ? merits_by_bits(scan->table, scan->candidates, column, pegs)
            : !words && scan->candidates.count > MAX_COMPARED
                ? merits_by_marking(scan->table, scan->candidates, column)
                : merits_by_comparing(scan->table, scan->candidates, column, words, scan->wanted));
}

void KERNEL(scan_cells)(struct merit_scan *request)
{
    struct merit_scan scan = *request; /* a copy can stay in registers */
    const struct score_table *table = scan.table;
#define SCAN(pegs) scan_in_order(&scan, pegs, false)
    if (table->words)
        scan_in_order(&scan, 0, true);
    else if (!table->code_table->dense)
        scan_in_order(&scan, 0, false);
    else
        WITH_CONSTANT(table->code_table->rules.pegs, SCAN)
    *request = scan;
}

void KERNEL(score_table_apart)(const struct score_table *table, struct candidate_set candidates,
                               uint64_t *bits)
{
    memset(bits, 0, table->columns->width / 8);
    for (size_t column = 0; column < table->columns->width; column += LANES) {
        const lanes first = lanes_load(score_table_row(table, candidates.at[0], column));
        lanes differences = {0};
        for (int i = 1; i < candidates.count; i++)
            differences |= first ^ lanes_load(score_table_row(table, candidates.at[i], column));
        bits[column / 64] |= lanes_nonzero(differences) << column % 64;
    }
}
