#include "solve/search/code_table.h"

#include <stdlib.h>

static struct code_bits bits_of(int pegs, struct code code)
{
    struct code_bits bits = {0, 0};
    int seen[MAX_COLORS] = {0};
    for (int peg = 0; peg < pegs; peg++) {
        const int color = code.peg[peg];
        bits.places |= UINT64_C(1) << (color * pegs + peg);
        bits.counts |= UINT64_C(1) << (color * pegs + seen[color]++);
    }
    return bits;
}

bool code_table_init(struct code_table *code_table, const struct rules *rules, enum kernel kernel,
                     bool fitting)
{
    const size_t count = (size_t)rules_code_count(rules);
    *code_table = (struct code_table){.rules = *rules,
                                      .symmetry = board_symmetry_of(rules),
                                      .kernel = kernel,
                                      .fitting = fitting,
                                      .answers = (rules->pegs + 1) * (rules->pegs + 2) / 2,
                                      .count = (int)count,
                                      .codes = malloc(count * sizeof *code_table->codes),
                                      .bits = malloc(count * sizeof *code_table->bits)};
    if (!code_table->codes || !code_table->bits)
        return false;
    struct code code = code_first(rules);
    for (size_t i = 0; i < count; i++, code_next(rules, &code)) {
        code_table->codes[i] = code;
        code_table->bits[i] = bits_of(rules->pegs, code);
    }
    return true;
}

void code_table_free(struct code_table *code_table)
{
    free(code_table->codes);
    free(code_table->bits);
}

uint16_t code_table_find(const struct code_table *code_table, struct code code)
{
    int low = 0;
    for (int high = code_table->count - 1; low < high;) {
        const int middle = (low + high) / 2;
        if (code_compare(code_table->codes[middle], code) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return (uint16_t)low;
}

color_mask code_table_used_colors(const struct code_table *code_table,
                                  struct candidate_set candidates)
{
    uint64_t counts = 0;
    for (int i = 0; i < candidates.count; i++)
        counts |= code_table->bits[candidates.at[i].code].counts;
    color_mask used = 0;
    for (int color = 0; color < code_table->rules.colors; color++)
        used |= (color_mask)(counts >> color * code_table->rules.pegs & 1) << color;
    return used;
}
