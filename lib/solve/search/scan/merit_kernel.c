/* Scans a score table for the merits of its guesses, one guess to a lane. */
#include "solve/search/scan/lookups.h"
#include "solve/search/scan/score_table.h"

/* How a scan tells the answers of a column apart: as bits, in so many bytes; or by comparing the
 * rows. It is a constant in each copy of a loop. */
enum scan_method {
    COMPARE_BYTES,
    COMPARE_WORDS,
    TWO_BYTES,
    THREE_BYTES,
    FOUR_BYTES,
    FIVE_BYTES,
    SIX_BYTES,
    SEVEN_BYTES,
    ALL_BYTES = MOST_ANSWER_BYTES
};

static enum scan_method scan_method_for(const struct score_table *table)
{
    const int bytes = (table->code_table->answers + 7) / 8;
    if (table->words)
        return COMPARE_WORDS;
    if (!table->code_table->dense)
        return COMPARE_BYTES;
    return bytes <= SEVEN_BYTES ? (enum scan_method)max(bytes, TWO_BYTES) : ALL_BYTES;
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

ALWAYS_INLINE void scan_vector(struct merit_scan *scan, size_t column, enum scan_method method)
{
    const lanes found = method <= COMPARE_WORDS
                            ? merits_by_comparing(scan->table, scan->candidates, column,
                                                  method == COMPARE_WORDS, scan->wanted)
                            : merits_by_bits(scan->table, scan->candidates, column, (int)method);
    scan->steps += (size_t)scan->candidates.count;
    scan->best = greatest_lane(found, scan->best);
    if (scan->merits)
        lanes_store(scan->merits + column, found);
    else
        scan->wanted = scan->best + 1;
}

ALWAYS_INLINE void scan_in_order(struct merit_scan *scan, enum scan_method method)
{
    const struct guess_columns *columns = scan->table->columns;
    for (size_t column = 0; column < columns->width &&
                            scan->wanted <= min(scan->most, columns->ceilings[column / STRIP]);
         column += LANES)
        scan_vector(scan, column, method);
}

/* The candidates that match so many pegs can differ only in their blacks. With every peg matched,
 * one black short of a win cannot be, but a guess may fit. */
ALWAYS_INLINE lanes ceilings_from(const struct multiset_index *index, int pegs,
                                  struct candidate_set candidates, size_t first)
{
    lanes sizes[MAX_PEGS + 1] = {{0}};
    for (int i = 0; i < candidates.count; i++) {
        const lanes matches = lanes_load(index->matches + first +
                                         index->of_code[candidates.at[i].code] * index->stride);
        UNROLL
        for (int matched = 0; matched <= pegs; matched++)
            sizes[matched] =
                lanes_count_equal(sizes[matched], matches, lanes_all((uint8_t)matched));
    }
    lanes ceilings = lanes_min(sizes[pegs], lanes_all(1));
    UNROLL
    for (int matched = 0; matched <= pegs; matched++)
        ceilings += lanes_min(sizes[matched], lanes_all((uint8_t)min(matched + 1, pegs)));
    return ceilings;
}

/* Writes for each multiset a merit that none of its guesses exceeds, and returns the highest. */
static int multiset_ceilings(const struct multiset_index *index, int pegs,
                             struct candidate_set candidates, uint8_t *ceilings)
{
    lanes highest = {0};
    for (size_t first = 0; first < index->stride; first += LANES) {
#define BOUND(pegs) lanes_store(ceilings + first, ceilings_from(index, pegs, candidates, first))
        WITH_CONSTANT(pegs, BOUND)
        highest = lanes_max(highest, lanes_load(ceilings + first));
    }
    return greatest_lane(highest, 0);
}

/* Takes the multisets with the highest ceilings first. */
ALWAYS_INLINE void scan_by_multisets(struct merit_scan *scan, enum scan_method method)
{
    const struct multiset_index *multisets = &scan->table->columns->multisets;
    uint8_t ceilings[MAX_INDEXED_MULTISETS];
    uint64_t seen[MAX_INDEXED_CODES / LANES / 64] = {0}; /* since multisets share vectors */
    int ceiling = multiset_ceilings(multisets, scan->table->code_table->rules.pegs,
                                    scan->candidates, ceilings);
    for (; scan->wanted <= min(scan->most, ceiling); ceiling--) {
        for (size_t first = 0; first < (size_t)multisets->count; first += LANES) {
            uint64_t level =
                lanes_bits(lanes_equal(lanes_load(ceilings + first), lanes_all((uint8_t)ceiling)));
            for (; level; level &= level - 1) {
                const int *start = &multisets->starts[first + (size_t)__builtin_ctzll(level)];
                for (int vector = start[0] / LANES; vector * LANES < start[1]; vector++) {
                    if (!(seen[vector / 64] >> vector % 64 & 1))
                        scan_vector(scan, (size_t)vector * LANES, method);
                    seen[vector / 64] |= UINT64_C(1) << vector % 64;
                    if (scan->wanted > min(scan->most, ceiling))
                        return;
                }
            }
        }
    }
}

void KERNEL(score_table_scan)(struct merit_scan *request)
{
    struct merit_scan scan = *request; /* a copy can stay in registers */
    scan.best = scan.wanted - 1;
    if (scan.merits)
        memset(scan.merits, 0, scan.table->columns->width);
    const bool by_multisets =
        scan.table->columns->multisets.count > 0 && scan.candidates.count <= UINT8_MAX;
#define SCAN(method) by_multisets ? scan_by_multisets(&scan, method) : scan_in_order(&scan, method)
    switch (scan_method_for(scan.table)) {
        CASE(COMPARE_BYTES, SCAN)
        CASE(COMPARE_WORDS, SCAN)
        CASE(TWO_BYTES, SCAN)
        CASE(THREE_BYTES, SCAN)
        CASE(FOUR_BYTES, SCAN)
        CASE(FIVE_BYTES, SCAN)
        CASE(SIX_BYTES, SCAN)
        CASE(SEVEN_BYTES, SCAN)
    default:
        SCAN(ALL_BYTES);
    }
    *request = scan;
}
