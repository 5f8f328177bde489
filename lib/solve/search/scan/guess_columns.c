#include "solve/search/scan/guess_columns.h"

#include <stdlib.h>

#include "base/hash_table.h"

enum { GUESSES_WORTH_SKIPPING = 20 }; /* in a multiset, on average */

static bool allocate(struct guess_columns *columns, const struct rules *rules, int count, int spare)
{
    const size_t width = (size_t)(count + spare + STRIP - 1) / STRIP * STRIP;
    *columns = (struct guess_columns){
        .count = count,
        .width = width,
        .stride = stride_for(width),
        .guesses = malloc(width * sizeof *columns->guesses),
        .planes = aligned_alloc(STRIP, stride_for(width) * (size_t)(rules->pegs + rules->colors)),
        .ceilings = malloc(width / STRIP)};
    if (!columns->guesses || !columns->planes || !columns->ceilings)
        return false;
    memset(columns->ceilings, MAX_MERIT, width / STRIP);
    return true;
}

static void lay_out(struct guess_columns *columns, const struct code_table *code_table)
{
    const size_t width = columns->width;
    const struct code *codes = code_table->codes;
    int *guesses = columns->guesses;
    for (size_t column = (size_t)columns->count; column < width; column++)
        guesses[column] = guesses[column - 1];
    for (int peg = 0; peg < code_table->rules.pegs; peg++) {
        uint8_t *plane = columns->planes + (size_t)peg * columns->stride;
        for (size_t column = 0; column < width; column++)
            plane[column] = codes[guesses[column]].peg[peg];
    }
    if (code_table->dense)
        KERNEL_PICK(code_table->kernel, columns_count_colors)(columns, &code_table->rules);
}

/* `counts` has the code_bits.counts of each multiset. */
static bool sort_by_multiset(struct guess_columns *columns, const uint64_t *counts, size_t count)
{
    struct multiset_index *index = &columns->multisets;
    index->count = (int)count;
    index->stride = (count + MAX_LANES - 1) / MAX_LANES * MAX_LANES;
    index->matched = aligned_alloc(MAX_LANES, count * index->stride);
    index->starts = calloc(count + 1, sizeof *index->starts);
    if (!index->matched || !index->starts)
        return false;
    for (size_t a = 0; a < count; a++)
        for (size_t b = 0; b < index->stride; b++)
            index->matched[a * index->stride + b] =
                b < count ? (uint8_t)__builtin_popcountll(counts[a] & counts[b]) : UINT8_MAX;

    /* A counting sort. Each multiset is filled from its end, which leaves its start. */
    for (int code = 0; code < columns->count; code++)
        index->starts[index->of_code[code]]++;
    for (size_t multiset = 1; multiset <= count; multiset++)
        index->starts[multiset] += index->starts[multiset - 1];
    for (int code = columns->count; code-- > 0;)
        columns->guesses[--index->starts[index->of_code[code]]] = code;
    return true;
}

/* Leaves the columns as they are where the multisets are too many. */
static bool index_multisets(struct guess_columns *columns, const struct code_table *code_table)
{
    const size_t most = (size_t)min(columns->count / GUESSES_WORTH_SKIPPING, MAX_INDEXED_MULTISETS);
    uint16_t *of_code = columns->multisets.of_code = calloc(columns->width, sizeof *of_code);
    struct hash_table multisets = {0};
    bool ok = of_code && hash_table_reserve(&multisets, most + 1);
    for (int code = 0; ok && code < columns->count && multisets.count <= most; code++)
        of_code[code] = (uint16_t)hash_table_add(&multisets, code_table->bits[code].counts);
    if (ok && multisets.count <= most)
        ok = sort_by_multiset(columns, multisets.keys, multisets.count);
    hash_table_free(&multisets);
    return ok;
}

bool columns_of_board(struct guess_columns *columns, const struct code_table *code_table)
{
    /* A scan by multisets may start a vector at the last column. */
    if (!allocate(columns, &code_table->rules, code_table->count, STRIP))
        return false;
    for (int code = 0; code < code_table->count; code++)
        columns->guesses[code] = code;
    if (code_table->bits && scores_count_whites(&code_table->rules) && !code_table->fitting &&
        !code_table->hard && !index_multisets(columns, code_table))
        return false;
    lay_out(columns, code_table);
    return true;
}

bool columns_of_guesses(struct guess_columns *columns, const struct code_table *code_table,
                        const int *guesses, int count)
{
    if (!allocate(columns, &code_table->rules, count, 0))
        return false;
    memcpy(columns->guesses, guesses, (size_t)count * sizeof *guesses);
    lay_out(columns, code_table);
    return true;
}

bool columns_of_candidates(struct guess_columns *columns, const struct code_table *code_table,
                           struct candidate_set candidates)
{
    if (!allocate(columns, &code_table->rules, candidates.count, 0))
        return false;
    for (int i = 0; i < candidates.count; i++)
        columns->guesses[i] = candidates.at[i].code;
    lay_out(columns, code_table);
    return true;
}

bool columns_after_turn(struct guess_columns *columns, const struct code_table *code_table,
                        const struct guess_columns *all, const struct turn *turn)
{
    *columns = (struct guess_columns){0};
    int *guesses = malloc(all->width * sizeof *guesses);
    const bool ok =
        guesses && columns_of_guesses(columns, code_table, guesses,
                                      KERNEL_PICK(code_table->kernel, columns_list_allowed)(
                                          all, &code_table->rules, turn, guesses));
    free(guesses);
    return ok;
}

/* A counting sort. */
bool columns_by_merit(struct guess_columns *columns, const struct code_table *code_table,
                      const struct guess_columns *all, const uint8_t *merits)
{
    int next[MAX_MERIT + 1] = {0};
    for (int i = 0; i < all->count; i++)
        next[merits[i]]++;

    int count = 0;
    for (int merit = MAX_MERIT; merit > USELESS; merit--) {
        count += next[merit];
        next[merit] = count - next[merit];
    }
    if (!allocate(columns, &code_table->rules, count, 0))
        return false;
    for (int i = 0; i < all->count; i++) {
        if (merits[i] <= USELESS)
            continue;
        const int column = next[merits[i]]++;
        columns->guesses[column] = all->guesses[i];
        if (column % STRIP == 0)
            columns->ceilings[column / STRIP] = merits[i];
    }
    lay_out(columns, code_table);
    return true;
}

void columns_free(struct guess_columns *columns)
{
    free(columns->guesses);
    free(columns->planes);
    free(columns->ceilings);
    free(columns->multisets.of_code);
    free(columns->multisets.matched);
    free(columns->multisets.starts);
}
