#include "solve/optimal/catalog.h"

#include <stdlib.h>

#include "solve/optimal/kernels.h"

static struct marks marks_of(int pegs, struct code code)
{
    struct marks marks = {0, 0};
    int seen[MAX_COLORS] = {0};
    for (int peg = 0; peg < pegs; peg++) {
        const int color = code.peg[peg];
        marks.places |= UINT64_C(1) << (color * pegs + peg);
        marks.counts |= UINT64_C(1) << (color * pegs + seen[color]++);
    }
    return marks;
}

bool catalog_open(struct catalog *catalog, const struct rules *rules, enum kernel kernel,
                  bool fitting)
{
    const size_t count = (size_t)rules_code_count(rules);
    *catalog = (struct catalog){.rules = *rules,
                                .kernel = kernel,
                                .fitting = fitting,
                                .answers = (rules->pegs + 1) * (rules->pegs + 2) / 2,
                                .count = (int)count,
                                .codes = malloc(count * sizeof *catalog->codes),
                                .marks = malloc(count * sizeof *catalog->marks)};
    if (!catalog->codes || !catalog->marks)
        return false;
    struct code code = code_first(rules);
    for (size_t i = 0; i < count; i++, code_next(rules, &code)) {
        catalog->codes[i] = code;
        catalog->marks[i] = marks_of(rules->pegs, code);
    }
    return true;
}

void catalog_close(struct catalog *catalog)
{
    free(catalog->codes);
    free(catalog->marks);
}

uint16_t catalog_find(const struct catalog *catalog, struct code code)
{
    int low = 0;
    for (int high = catalog->count - 1; low < high;) {
        const int middle = (low + high) / 2;
        if (code_compare(catalog->codes[middle], code) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return (uint16_t)low;
}

unsigned catalog_live_colors(const struct catalog *catalog, struct members members)
{
    uint64_t counts = 0;
    for (int i = 0; i < members.count; i++)
        counts |= catalog->marks[members.at[i].code].counts;
    unsigned live = 0;
    for (int color = 0; color < catalog->rules.colors; color++)
        live |= (unsigned)(counts >> color * catalog->rules.pegs & 1) << color;
    return live;
}

void catalog_answers(const struct catalog *catalog, struct members members, int guess,
                     uint8_t *answers, int sizes[MAX_ANSWERS])
{
    KERNEL_PICK(catalog->kernel, catalog_answers)(catalog, members, guess, answers, sizes);
}

int catalog_fitting_merit(const struct catalog *catalog, struct members members)
{
    return KERNEL_PICK(catalog->kernel, catalog_fitting_merit)(catalog, members);
}
