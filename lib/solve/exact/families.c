#include "solve/exact/families.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/kernel.h"

static void swap(uint8_t *a, uint8_t *b)
{
    const uint8_t kept = *a;
    *a = *b;
    *b = kept;
}

bool family_next(int pegs, struct code *code)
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

bool family_skip(int pegs, struct code *code, int prefix)
{
    for (int sorted = prefix + 1; sorted < pegs; sorted++)
        for (int at = sorted; at > prefix && code->peg[at - 1] < code->peg[at]; at--)
            swap(&code->peg[at - 1], &code->peg[at]);
    return family_next(pegs, code);
}

struct code family_lowest(int pegs, struct code code)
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

static struct family family_of(int pegs, struct code lowest)
{
    struct family family = {.lowest = lowest, .size = 1};
    uint32_t repeats = 0;
    for (int peg = 0; peg < pegs; peg++) {
        repeats = peg > 0 && lowest.peg[peg] == lowest.peg[peg - 1] ? repeats + 1 : 1;
        family.size = family.size * (uint32_t)(peg + 1) / repeats;
    }
    return family;
}

static void lay_out_columns(struct families *families, const struct rules *rules)
{
    const int pegs = rules->pegs;
    const size_t stride = (size_t)rules_code_count(rules) + MAX_LANES;
    uint8_t *columns = calloc((size_t)pegs, stride);
    uint32_t at = 0;
    for (size_t i = 0; columns && i < families->count; i++) {
        struct code code = families->family[i].lowest;
        families->family[i].first = at;
        do {
            for (int peg = 0; peg < pegs; peg++)
                columns[(size_t)peg * stride + at] = code.peg[peg];
            at++;
        } while (family_next(pegs, &code));
    }
    families->columns = columns;
    families->stride = stride;
}

bool families_start(struct families *families, const struct rules *rules, bool lay_out)
{
    *families = (struct families){0};
    size_t capacity = 0;
    struct code lowest = code_first(rules);
    do {
        struct family *family =
            array_reserve(families->family, &capacity, families->count + 1, sizeof *family);
        if (!family)
            return false;
        families->family = family;
        family[families->count++] = family_of(rules->pegs, lowest);
    } while (next_lowest(rules, &lowest));

    families->tally_stride = families->count + MAX_LANES;
    families->tally = calloc((size_t)rules->colors, families->tally_stride);
    if (!families->tally)
        return false;
    for (size_t i = 0; i < families->count; i++)
        for (int peg = 0; peg < rules->pegs; peg++)
            families->tally[families->family[i].lowest.peg[peg] * families->tally_stride + i]++;
    if (lay_out)
        lay_out_columns(families, rules);
    return true;
}

void families_free(struct families *families)
{
    free(families->family);
    free(families->tally);
    free(families->columns);
}
