/* The scans of a table whose columns have an index of multisets, and which so has no cells. */
#include "solve/search/scan/lookups.h"
#include "solve/search/scan/score_table.h"

/* Candidates of one multiset. */
struct multiset_run {
    const uint8_t *matched;
    uint8_t count;
};

ALWAYS_INLINE void count_classes(const struct multiset_run *runs, int count, size_t first, int pegs,
                                 struct class_sizes *sizes)
{
    lanes sums[MAX_PEGS + 1] = {{0}};
    for (const struct multiset_run *run = runs; run < runs + count; run++) {
        const lanes classes = lanes_load(run->matched + first);
        UNROLL
        for (int matched = 0; matched <= pegs; matched++)
            sums[matched] = lanes_add_where_equal(sums[matched], lanes_all(run->count), classes,
                                                  lanes_all((uint8_t)matched));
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
    int ends[MAX_INDEXED_MULTISETS], count = 0;
    for (int i = 1; i < candidates.count; i++) {
        ends[count] = i;
        count += candidates.at[i].row != candidates.at[i - 1].row;
    }
    ends[count++] = candidates.count;
    for (int run = 0, start = 0; run < count; start = ends[run++])
        runs[run] = (struct multiset_run){index->matched + candidates.at[start].row * index->stride,
                                          (uint8_t)min(ends[run] - start, UINT8_MAX)};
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

ALWAYS_INLINE void load_guesses(const struct guess_columns *columns, size_t column, int pegs,
                                lanes *guesses)
{
    UNROLL
    for (int peg = 0; peg < pegs; peg++)
        guesses[peg] = lanes_load(columns->planes + (size_t)peg * columns->stride + column);
}

ALWAYS_INLINE lanes blacks_of(const lanes *guesses, const struct code *code, int pegs)
{
    lanes blacks = {0};
    UNROLL
    for (int peg = 0; peg < pegs; peg++)
        blacks = lanes_count_equal(blacks, guesses[peg], lanes_all(code->peg[peg]));
    return blacks;
}

/* Two vectors share the work of reading a candidate. */
enum { TOGETHER = LANES < STRIP ? 2 : 1 };

/* For the first vectors of a range: gathers the blacks of each class as bits, and counts them. */
ALWAYS_INLINE void scan_vectors(struct merit_scan *scan, struct column_range range, int pegs)
{
    const struct guess_columns *columns = scan->table->columns;
    const uint8_t *matched =
        columns->multisets.matched + range.multiset * columns->multisets.stride;
    const struct code *codes = scan->table->code_table->codes;
    const int bytes = pegs / 8 + 1;
    lanes guesses[TOGETHER][MAX_PEGS], seen[MAX_PEGS + 1][2][TOGETHER];
    UNROLL
    for (size_t i = 0; i < TOGETHER; i++) {
        load_guesses(columns, range.first + i * LANES, pegs, guesses[i]);
        UNROLL
        for (int own = 0; own <= pegs; own++)
            seen[own][0][i] = seen[own][bytes - 1][i] = (lanes){0};
    }
    const struct candidate *end = scan->candidates.at + scan->candidates.count;
    for (const struct candidate *at = scan->candidates.at; at < end; at++) {
        lanes(*bits)[TOGETHER] = seen[matched[at->row]];
        lanes blacks[TOGETHER];
        UNROLL
        for (size_t i = 0; i < TOGETHER; i++)
            blacks[i] = blacks_of(guesses[i], &codes[at->code], pegs);
        UNROLL
        for (int byte = 0; byte < bytes; byte++) {
            UNROLL
            for (size_t i = 0; i < TOGETHER; i++)
                bits[byte][i] |= answer_bit(blacks[i], 8 * byte, bytes);
        }
    }
    for (size_t i = 0; i < TOGETHER && range.first < range.end; i++, range.first += LANES) {
        lanes merits = seen[pegs][bytes - 1][i] >> pegs % 8;
        UNROLL
        for (int own = 0; own <= pegs; own++)
            merits += lanes_count_bits(seen[own][0][i]) +
                      (own < 8 ? (lanes){0} : lanes_count_bits(seen[own][1][i]));
        note_merits(scan, range.first, merits & ~lanes_from(range.end - range.first));
    }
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
                for (; range.first < range.end; range.first += TOGETHER * LANES) {
                    scan_vectors(scan, range, pegs);
                    if (scan->wanted > min(scan->most, ceiling))
                        return;
                }
            }
        }
    }
}

void KERNEL(scan_multisets)(struct merit_scan *request)
{
    struct merit_scan scan = *request; /* a copy can stay in registers */
#define SCAN(pegs) scan_by_multisets(&scan, pegs)
    WITH_CONSTANT(scan.table->code_table->rules.pegs, SCAN)
    *request = scan;
}

/* Counts up to UINT8_MAX candidates by their blacks, of which they have at `most` so many. */
ALWAYS_INLINE void count_blacks(const struct score_table *table, struct candidate_set candidates,
                                size_t column, int pegs, int most, lanes *sizes)
{
    const struct code *codes = table->code_table->codes;
    lanes guesses[MAX_PEGS], counts[MAX_PEGS + 1] = {{0}};
    load_guesses(table->columns, column, pegs, guesses);
    for (int i = 0; i < candidates.count; i++) {
        const lanes blacks = blacks_of(guesses, &codes[candidates.at[i].code], pegs);
        UNROLL
        for (int group = 1; group <= most; group++)
            counts[group] = lanes_count_equal(counts[group], blacks, lanes_all((uint8_t)group));
    }
    sizes[0] = lanes_all((uint8_t)candidates.count);
    UNROLL
    for (int group = 1; group <= most; group++)
        sizes[0] -= sizes[group] = counts[group];
}

void KERNEL(class_count)(const struct score_table *table, struct candidate_set members, int matched,
                         size_t column, struct strip_groups *groups)
{
    enum { FEW = 3 };
    const int no_black = dense_answer(table->code_table->answers - 1, matched, 0);
    for (size_t lane = 0; lane < groups->columns; lane += LANES) {
        for (int done = 0; done < members.count; done += UINT8_MAX) {
            const struct candidate_set part = {members.at + done,
                                               min(members.count - done, UINT8_MAX)};
            lanes sizes[MAX_PEGS + 1];
#define COUNT_BLACKS(pegs)                                                      \
    matched <= FEW ? count_blacks(table, part, column + lane, pegs, FEW, sizes) \
                   : count_blacks(table, part, column + lane, pegs, pegs, sizes)
            WITH_CONSTANT(table->code_table->rules.pegs, COUNT_BLACKS)
            for (int blacks = 0; blacks <= matched; blacks++)
                add_to_sizes(groups, no_black - blacks, lane, sizes[blacks]);
        }
    }
}
