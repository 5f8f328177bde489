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
                                   struct column_range range, int pegs, bool indexed)
{
    const int bytes = (dense_answers(pegs) + 7) / 8;
    lanes seen[MOST_ANSWER_BYTES] = {{0}};
#pragma GCC unroll 2
    for (int i = 0; i < candidates.count; i++) {
        const lanes answers = vector_answers(table, range, candidates.at[i], indexed ? pegs : 0);
        UNROLL
        for (int byte = 0; byte < bytes; byte++)
            seen[byte] |= answer_bit(answers, 8 * byte, bytes);
    }
    lanes groups = {0};
    UNROLL
    for (int byte = 0; byte < bytes; byte++)
        groups += count_bits(seen[byte]);
    return merit_of(table, groups, seen[0] & 1 << WIN);
}

ALWAYS_INLINE void note_merits(struct merit_scan *scan, size_t column, lanes found)
{
    scan->steps += (size_t)scan->candidates.count;
    scan->best = greatest_lane(found, scan->best);
    if (scan->merits)
        lanes_store(scan->merits + column, found | lanes_load(scan->merits + column));
    else
        scan->wanted = scan->best + 1;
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
            pegs ? merits_by_bits(scan->table, scan->candidates,
                                  (struct column_range){.first = column}, pegs, false)
            : !words && scan->candidates.count > MAX_COMPARED
                ? merits_by_marking(scan->table, scan->candidates, column)
                : merits_by_comparing(scan->table, scan->candidates, column, words, scan->wanted));
}

/* Candidates of one multiset. */
struct multiset_run {
    const uint8_t *answers;
    uint8_t count;
};

ALWAYS_INLINE void count_classes(const struct multiset_run *runs, int count, size_t first, int pegs,
                                 struct class_sizes *sizes)
{
    lanes sums[MAX_PEGS + 1] = {{0}};
    for (const struct multiset_run *run = runs; run < runs + count; run++) {
        const lanes answers = lanes_load(run->answers + first);
        UNROLL
        for (int matched = 0; matched <= pegs; matched++)
            sums[matched] = lanes_add_where_equal(
                sums[matched], lanes_all(run->count), answers,
                lanes_all((uint8_t)dense_answer(dense_answers(pegs) - 1, matched, 0)));
    }
    UNROLL
    for (int matched = 0; matched <= pegs; matched++)
        lanes_store(&sizes->of[matched][first], sums[matched]);
}

size_t KERNEL(score_table_classes)(const struct score_table *table, struct candidate_set candidates,
                                   struct class_sizes *sizes)
{
    const struct multiset_index *index = &table->columns->multisets;
    struct multiset_run runs[MAX_INDEXED_MULTISETS];
    int count = 0;
    for (int i = 0, start = 0; i < candidates.count; i++) {
        const bool first = i == 0 || candidates.at[i].row != candidates.at[i - 1].row;
        count += first;
        start = first ? i : start;
        runs[count - 1] =
            (struct multiset_run){index->answers + candidates.at[i].row * index->stride,
                                  (uint8_t)min(i + 1 - start, UINT8_MAX)};
    }
    for (size_t first = 0; first < (size_t)index->count; first += LANES) {
#define COUNT(pegs) count_classes(runs, count, first, pegs, sizes)
        WITH_CONSTANT(table->code_table->rules.pegs, COUNT)
    }
    return (size_t)(count * index->count / LANES);
}

bool KERNEL(classes_may_split)(const struct score_table *table, const struct class_sizes *sizes,
                               int largest)
{
    const int pegs = table->code_table->rules.pegs;
    const size_t count = (size_t)table->columns->multisets.count;
    for (size_t first = 0; first < count; first += LANES) {
        lanes small = ~lanes_from(count - first);
        for (int matched = 0; matched <= pegs; matched++)
            small &= lanes_at_most(lanes_load(&sizes->of[matched][first]),
                                   lanes_all((uint8_t)(min(matched + 1, pegs) * largest)));
        if (lanes_bits(small))
            return true;
    }
    return false;
}

/* Writes for each multiset a merit that none of its guesses exceeds, and returns the highest. With
 * every peg matched, one black short of a win cannot be, but a guess may fit. */
ALWAYS_INLINE int find_ceilings(struct merit_scan *scan, int pegs, uint8_t *ceilings)
{
    struct class_sizes sizes;
    scan->steps += KERNEL(score_table_classes)(scan->table, scan->candidates, &sizes);
    lanes highest = {0};
    for (size_t first = 0; first < (size_t)scan->table->columns->multisets.count; first += LANES) {
        lanes ceiling = lanes_min(lanes_load(&sizes.of[pegs][first]), lanes_all(1));
        UNROLL
        for (int matched = 0; matched <= pegs; matched++)
            ceiling += lanes_min(lanes_load(&sizes.of[matched][first]),
                                 lanes_all((uint8_t)min(matched + 1, pegs)));
        lanes_store(ceilings + first, ceiling);
        highest = lanes_max(highest, ceiling);
    }
    return greatest_lane(highest, 0);
}

/* Takes the multisets with the highest ceilings first. */
ALWAYS_INLINE void scan_by_multisets(struct merit_scan *scan, int pegs)
{
    const struct multiset_index *index = &scan->table->columns->multisets;
    uint8_t ceilings[MAX_INDEXED_MULTISETS];
    for (int ceiling = find_ceilings(scan, pegs, ceilings);
         scan->wanted <= min(scan->most, ceiling); ceiling--) {
        for (size_t first = 0; first < (size_t)index->count; first += LANES) {
            uint64_t level =
                lanes_bits(lanes_equal(lanes_load(ceilings + first), lanes_all((uint8_t)ceiling)));
            for (; level; level &= level - 1) {
                struct column_range range =
                    multiset_columns(index, first + (size_t)__builtin_ctzll(level));
                for (; range.first < range.end; range.first += LANES) {
                    note_merits(scan, range.first,
                                merits_by_bits(scan->table, scan->candidates, range, pegs, true) &
                                    ~lanes_from(range.end - range.first));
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
    const struct score_table *table = scan.table;
    scan.best = scan.wanted - 1;
    if (scan.merits)
        memset(scan.merits, 0, table->columns->width);
#define SCAN(pegs) table->cells ? scan_in_order(&scan, pegs, false) : scan_by_multisets(&scan, pegs)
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
