#include "solve/greedy/multisets.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/minmax.h"

enum { MAX_PART = 1 << 17 };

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
    unsigned pattern = 0;
    for (int peg = 1; peg < pegs; peg++)
        pattern |= (unsigned)(lowest.peg[peg] != lowest.peg[peg - 1]) << (peg - 1);
    return (struct multiset){lowest, (uint16_t)pattern};
}

static uint32_t count_permutations(int pegs, const struct code *lowest)
{
    uint32_t count = 1;
    for (uint32_t peg = 0, repeats = 0; peg < (uint32_t)pegs; peg++) {
        repeats = peg > 0 && lowest->peg[peg] == lowest->peg[peg - 1] ? repeats + 1 : 1;
        count = count * (peg + 1) / repeats;
    }
    return count;
}

static void lay_out_pattern(struct guess_blocks *blocks, int pegs, enum kernel kernel,
                            struct code guess)
{
    struct color_ranks ranks;
    color_ranks_init(&ranks, pegs, &guess);
    const size_t room = (count_permutations(pegs, &guess) - 1) / MAX_LANES + 1;
    const size_t bytes = room * MAX_LANES * (size_t)pegs;
    if (!(blocks->bytes = aligned_alloc(MAX_LANES, bytes)))
        return;
    do
        blocks_add(blocks, kernel, pegs, &ranks, &guess);
    while (permutation_next(pegs, &guess));
}

void multiset_table_lay_out(struct multiset_table *multisets, int pegs, enum kernel kernel)
{
    for (size_t i = 0; i < multisets->rows.count; i++) {
        struct guess_blocks *pattern = &multisets->patterns[multisets->multiset[i].pattern];
        if (!pattern->bytes)
            lay_out_pattern(pattern, pegs, kernel, multisets->multiset[i].lowest);
    }
}

static void fill_part(struct multiset_table *multisets, const struct rules *rules,
                      struct code lowest)
{
    struct code_rows *rows = &multisets->rows;
    memset(rows->colors, 0, (size_t)rules->colors * rows->stride);
    for (rows->count = 0; rows->count < min(multisets->all - multisets->before, MAX_PART);) {
        multisets->multiset[rows->count] = multiset_from(rules->pegs, lowest);
        code_rows_add(rows, rules->pegs, &lowest, 1);
        next_lowest(rules, &lowest);
    }
}

bool multiset_table_init(struct multiset_table *multisets, const struct rules *rules)
{
    const size_t pegs = (size_t)rules->pegs;
    const size_t choices = (size_t)rules->colors + (rules->unique ? 0 : pegs - 1);
    size_t all = 1;
    for (size_t peg = 0; peg < pegs; peg++)
        all = all * (choices - peg) / (peg + 1);

    const size_t room = min(all, MAX_PART);
    *multisets =
        (struct multiset_table){.multiset = malloc(room * sizeof(struct multiset)), .all = all};
    if (!multisets->multiset || !code_rows_init(&multisets->rows, rules, room, COLOR_ROWS))
        return false;
    fill_part(multisets, rules, code_first(rules));
    return true;
}

bool multiset_table_advance(struct multiset_table *multisets, const struct rules *rules)
{
    struct code lowest = multisets->multiset[multisets->rows.count - 1].lowest;
    if (!next_lowest(rules, &lowest))
        return false;
    multisets->before += multisets->rows.count;
    fill_part(multisets, rules, lowest);
    return true;
}

void multiset_table_free(struct multiset_table *multisets)
{
    free(multisets->multiset);
    code_rows_free(&multisets->rows);
    for (size_t i = 0; i < LENGTH(multisets->patterns); i++)
        free(multisets->patterns[i].bytes);
}
