#include "game/code.h"

int code_repeated_color(int pegs, struct code code)
{
    color_mask seen = 0;
    for (int peg = 0; peg < pegs; peg++) {
        if (seen >> code.peg[peg] & 1)
            return code.peg[peg];
        seen |= color_bit(code.peg[peg]);
    }
    return -1;
}

/* The lowest colour from `color` up that the pegs left of `peg` leave for it. */
static int allowed_from(const struct rules *rules, const struct code *code, int peg, int color)
{
    while (rules->unique && memchr(code->peg, color, (size_t)peg))
        color++;
    return color;
}

static void fill_lowest(const struct rules *rules, struct code *code, int from)
{
    for (int peg = from; peg < rules->pegs; peg++)
        code->peg[peg] = (uint8_t)allowed_from(rules, code, peg, 0);
}

struct code code_first(const struct rules *rules)
{
    struct code code = {{0}};
    fill_lowest(rules, &code, 0);
    return code;
}

bool code_next(const struct rules *rules, struct code *code)
{
    for (int peg = rules->pegs - 1; peg >= 0; peg--) {
        const int color = allowed_from(rules, code, peg, code->peg[peg] + 1);
        if (color < rules->colors) {
            code->peg[peg] = (uint8_t)color;
            fill_lowest(rules, code, peg + 1);
            return true;
        }
    }
    return false;
}

struct code code_at(const struct rules *rules, uint64_t rank)
{
    struct code code = {{0}};
    uint64_t endings = rules_code_count(rules);
    for (int peg = 0; peg < rules->pegs; peg++) {
        endings /= (uint64_t)(rules->unique ? rules->colors - peg : rules->colors);
        int color = allowed_from(rules, &code, peg, 0);
        for (; rank >= endings; rank -= endings)
            color = allowed_from(rules, &code, peg, color + 1);
        code.peg[peg] = (uint8_t)color;
    }
    return code;
}
