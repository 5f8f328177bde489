#include "solve/greedy/multisets.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/kernel.h"

static void swap(uint8_t *a, uint8_t *b)
{
    const uint8_t kept = *a;
    *a = *b;
    *b = kept;
}

bool permutation_next(int pegs, struct code *code)
{
    uint8_t *peg = code->peg;
    int rise = pegs - 2;
    while (rise >= 0 && peg[rise] >= peg[rise + 1])
        rise--;
    if (rise < 0)
        return false;
    int higher = pegs - 1;
    while (peg[higher] <= peg[rise])
        higher--;
    swap(&peg[rise], &peg[higher]);
    for (int left = rise + 1, right = pegs - 1; left < right; left++, right--)
        swap(&peg[left], &peg[right]);
    return true;
}

bool permutation_skip(int pegs, struct code *code, int prefix)
{
    for (int sorted = prefix + 1; sorted < pegs; sorted++)
        for (int at = sorted; at > prefix && code->peg[at - 1] < code->peg[at]; at--)
            swap(&code->peg[at - 1], &code->peg[at]);
    return permutation_next(pegs, code);
}

struct code permutation_lowest(int pegs, struct code code)
{
    for (int sorted = 1; sorted < pegs; sorted++)
        for (int at = sorted; at > 0 && code.peg[at - 1] > code.peg[at]; at--)
            swap(&code.peg[at - 1], &code.peg[at]);
    return code;
}

/* Steps to the next code whose pegs ascend; under `unique`, strictly. */
static bool next_lowest(const struct rules *rules, struct code *code)
{
    const int step = rules->unique;
    for (int peg = rules->pegs - 1; peg >= 0; peg--) {
        if (code->peg[peg] + step * (rules->pegs - 1 - peg) < rules->colors - 1) {
            code->peg[peg]++;
            for (peg++; peg < rules->pegs; peg++)
                code->peg[peg] = (uint8_t)(code->peg[peg - 1] + step);
            return true;
        }
    }
    return false;
}

static struct multiset multiset_from(int pegs, struct code lowest)
{
    struct multiset multiset = {.lowest = lowest, .size = 1};
    uint32_t repeats = 0;
    for (int peg = 0; peg < pegs; peg++) {
        repeats = peg > 0 && lowest.peg[peg] == lowest.peg[peg - 1] ? repeats + 1 : 1;
        multiset.size = multiset.size * (uint32_t)(peg + 1) / repeats;
    }
    return multiset;
}

static void lay_out_columns(struct multiset_table *multisets, const struct rules *rules)
{
    const int pegs = rules->pegs;
    const size_t stride = (size_t)rules_code_count(rules) + MAX_LANES;
    uint8_t *columns = calloc((size_t)pegs, stride);
    uint32_t at = 0;
    for (size_t i = 0; columns && i < multisets->count; i++) {
        struct code code = multisets->multiset[i].lowest;
        multisets->multiset[i].first = at;
        do {
            for (int peg = 0; peg < pegs; peg++)
                columns[(size_t)peg * stride + at] = code.peg[peg];
            at++;
        } while (permutation_next(pegs, &code));
    }
    multisets->columns = columns;
    multisets->stride = stride;
}

bool multiset_table_init(struct multiset_table *multisets, const struct rules *rules, bool lay_out)
{
    *multisets = (struct multiset_table){0};
    size_t capacity = 0;
    struct code lowest = code_first(rules);
    do {
        struct multiset *multiset =
            array_reserve(multisets->multiset, &capacity, multisets->count + 1, sizeof *multiset);
        if (!multiset)
            return false;
        multisets->multiset = multiset;
        multiset[multisets->count++] = multiset_from(rules->pegs, lowest);
    } while (next_lowest(rules, &lowest));

    multisets->counts_stride = multisets->count + MAX_LANES;
    multisets->counts = calloc((size_t)rules->colors, multisets->counts_stride);
    if (!multisets->counts)
        return false;
    for (size_t i = 0; i < multisets->count; i++)
        for (int peg = 0; peg < rules->pegs; peg++)
            multisets
                ->counts[multisets->multiset[i].lowest.peg[peg] * multisets->counts_stride + i]++;
    if (lay_out)
        lay_out_columns(multisets, rules);
    return true;
}

void multiset_table_free(struct multiset_table *multisets)
{
    free(multisets->multiset);
    free(multisets->counts);
    free(multisets->columns);
}
