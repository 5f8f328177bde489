#include "solve/search/multiset_index.h"

#include <stdlib.h>

#include "base/hash_table.h"

enum { FEWEST_GUESSES = 48 }; /* for each multiset, on average */

/* Notes a code of each multiset. Gives up, with a count of 0, if there are over `most`. */
static bool number_multisets(struct multiset_index *index, const struct code_table *code_table,
                             uint32_t most, int *examples)
{
    struct hash_table numbers = {0};
    const bool ready = hash_table_reserve(&numbers, most + 1);
    for (int code = 0; ready && code < code_table->count && numbers.count <= most; code++) {
        const uint32_t number = hash_table_add(&numbers, code_table->bits[code].counts);
        index->of_code[code] = (uint16_t)number;
        examples[number] = code;
    }
    index->count = numbers.count <= most ? (int)numbers.count : 0;
    hash_table_free(&numbers);
    return ready;
}

bool multiset_index_init(struct multiset_index *index, const struct code_table *code_table)
{
    const struct code_bits *bits = code_table->bits;
    if (!bits || code_table->fitting || code_table->count > MAX_INDEXED_CODES)
        return true;
    int examples[MAX_INDEXED_MULTISETS + 1] = {0};
    const int most = min(code_table->count / FEWEST_GUESSES, MAX_INDEXED_MULTISETS);
    index->of_code = malloc((size_t)code_table->count * sizeof *index->of_code);
    if (!index->of_code || !number_multisets(index, code_table, (uint32_t)most, examples))
        return false;
    const size_t count = (size_t)index->count;
    if (count == 0)
        return true;
    index->stride = (count + MAX_LANES - 1) / MAX_LANES * MAX_LANES;
    index->matches = aligned_alloc(MAX_LANES, count * index->stride);
    if (!index->matches)
        return false;
    memset(index->matches, UINT8_MAX, count * index->stride);
    for (size_t a = 0; a < count; a++)
        for (size_t b = 0; b < count; b++)
            index->matches[a * index->stride + b] =
                (uint8_t)__builtin_popcountll(bits[examples[a]].counts & bits[examples[b]].counts);
    return true;
}

void multiset_index_free(struct multiset_index *index)
{
    free(index->of_code);
    free(index->matches);
}
