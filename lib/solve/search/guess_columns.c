#include "solve/search/guess_columns.h"

#include <stdlib.h>

static bool allocate(struct guess_columns *columns, const struct rules *rules, int count)
{
    const size_t width = ((size_t)count + STRIP - 1) / STRIP * STRIP;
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

/* A counting sort. Each multiset is filled from its end, which leaves its start. */
static bool sort_by_multiset(struct guess_columns *columns, const struct multiset_index *multisets)
{
    int *starts = calloc((size_t)multisets->count + 1, sizeof *starts);
    if (!starts)
        return false;
    for (int code = 0; code < columns->count; code++)
        starts[multisets->of_code[code]]++;
    for (int multiset = 1; multiset <= multisets->count; multiset++)
        starts[multiset] += starts[multiset - 1];
    for (int code = columns->count; code-- > 0;)
        columns->guesses[--starts[multisets->of_code[code]]] = code;
    columns->multisets = multisets;
    columns->multiset_starts = starts;
    return true;
}

bool columns_of_board(struct guess_columns *columns, const struct code_table *code_table,
                      const struct multiset_index *multisets)
{
    if (!allocate(columns, &code_table->rules, code_table->count))
        return false;
    for (int code = 0; code < code_table->count; code++)
        columns->guesses[code] = code;
    if (multisets->count > 0 && !sort_by_multiset(columns, multisets))
        return false;
    lay_out(columns, code_table);
    return true;
}

bool columns_of_candidates(struct guess_columns *columns, const struct code_table *code_table,
                           struct candidate_set candidates)
{
    if (!allocate(columns, &code_table->rules, candidates.count))
        return false;
    for (int i = 0; i < candidates.count; i++)
        columns->guesses[i] = candidates.at[i].code;
    lay_out(columns, code_table);
    return true;
}

bool columns_of_guesses(struct guess_columns *columns, const struct code_table *code_table,
                        const int *guesses, int count)
{
    if (!allocate(columns, &code_table->rules, count))
        return false;
    memcpy(columns->guesses, guesses, (size_t)count * sizeof *guesses);
    lay_out(columns, code_table);
    return true;
}

/* Colours that no candidate has are all alike, so the lowest will do for the rest, or under
 * `unique` the lowest few. A list may lack the guesses that use those. */
static color_mask needless_colors(const struct code_table *code_table,
                                  struct candidate_set candidates)
{
    const struct rules *rules = &code_table->rules;
    color_mask needless =
        (color_bit(rules->colors) - 1) & ~code_table_used_colors(code_table, candidates);
    for (int needed = rules->unique ? rules->pegs - 1 : 1; needed > 0; needed--)
        needless &= needless - 1;
    return rules->secrets.count > 0 ? 0 : needless;
}

/* A counting sort. */
bool columns_by_merit(struct guess_columns *columns, const struct code_table *code_table,
                      const struct guess_columns *all, const uint8_t *merits,
                      struct candidate_set candidates)
{
    const color_mask needless = needless_colors(code_table, candidates);
    int next[MAX_MERIT + 1] = {0};
    for (int i = 0; i < all->count; i++)
        next[merits[i]] += !(code_table->colors[all->guesses[i]] & needless);

    int count = 0;
    for (int merit = MAX_MERIT; merit > USELESS; merit--) {
        count += next[merit];
        next[merit] = count - next[merit];
    }
    if (!allocate(columns, &code_table->rules, count))
        return false;
    for (int i = 0; i < all->count; i++) {
        if (merits[i] <= USELESS || code_table->colors[all->guesses[i]] & needless)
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
    free(columns->multiset_starts);
}
