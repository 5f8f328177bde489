#include "solve/search/scan/code_table.h"

#include <stdlib.h>

#include "game/hard.h"

_Static_assert(MAX_LIST_CODES <= UINT16_MAX + 1, "a secret's number fits in a candidate");

static struct code_bits bits_of(const struct rules *rules, struct code code)
{
    const int pegs = rules->pegs;
    struct code_bits bits = {0, 0};
    uint8_t seen[MAX_COLORS] = {0};
    for (int peg = 0; peg < pegs; peg++) {
        const int color = code.peg[peg];
        bits.places |= UINT64_C(1) << (color * pegs + peg);
        bits.counts |= (uint64_t)scores_count_matches(rules) << (color * pegs + seen[color]++);
    }
    return bits;
}

static void list_codes(struct code_table *code_table)
{
    const struct rules *rules = &code_table->rules;
    struct code code = code_first(rules);
    do
        code_table->codes[code_table->count++] = code;
    while (code_next(rules, &code));
    code_table->secrets = code_table->count;
    for (uint32_t i = 0; i < rules->guesses.count; i++)
        if (!code_is_secret(rules, rules->guesses.codes[i]))
            code_table->codes[code_table->count++] = rules->guesses.codes[i];
}

bool code_table_init(struct code_table *code_table, const struct rules *rules, enum kernel kernel,
                     bool fitting)
{
    const size_t count = (size_t)rules_guess_count(rules) + 1;
    const int pegs = rules->pegs;
    const bool dense = scores_count_blacks(rules);
    const bool has_bits = dense && pegs * rules->colors <= 64;
    fitting |= hard_means_fitting(rules) && rules->guesses.count == 0;
    *code_table = (struct code_table){
        .rules = *rules,
        .symmetry = board_symmetry_of(rules),
        .kernel = kernel,
        .fitting = fitting,
        .hard = rules->hard && !fitting,
        .pegs_apart = !scores_are_marks(rules) && !scores_count_matches(rules) && !rules->unique &&
                      !rules_have_list(rules),
        .dense = dense,
        .answers = score_possibilities(rules),
        .groups = score_possibilities(rules) - (scores_count_whites(rules) && pegs > 1),
        .codes = malloc(count * sizeof *code_table->codes),
        .bits = has_bits ? malloc(count * sizeof *code_table->bits) : NULL,
    };
    if (!code_table->codes || (has_bits && !code_table->bits))
        return false;
    list_codes(code_table);
    for (int i = 0; has_bits && i < code_table->count; i++)
        code_table->bits[i] = bits_of(rules, code_table->codes[i]);
    return true;
}

void code_table_free(struct code_table *code_table)
{
    free(code_table->codes);
    free(code_table->bits);
}

int code_table_find(struct code_table *code_table, struct code code)
{
    const struct code *codes = code_table->codes;
    const size_t secrets = (size_t)code_table->secrets,
                 others = (size_t)code_table->count - secrets;
    const struct code *found = bsearch(&code, codes, secrets, sizeof code, code_order);
    if (!found)
        found = bsearch(&code, codes + secrets, others, sizeof code, code_order);
    if (found)
        return (int)(found - codes);
    code_table->codes[code_table->count] = code;
    if (code_table->bits)
        code_table->bits[code_table->count] = bits_of(&code_table->rules, code);
    return code_table->count;
}
