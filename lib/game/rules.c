#include "game/rules.h"

#include <string.h>

enum { FEWEST_DEFAULT_TRIES = 10 };

struct rules rules_of_size(int pegs, int colors)
{
    struct rules rules = {.pegs = pegs, .colors = colors, .tries = pegs + colors};
    if (rules.tries < FEWEST_DEFAULT_TRIES)
        rules.tries = FEWEST_DEFAULT_TRIES;
    /* Colours count from 1 for as long as that leaves them one digit each. */
    static const char digits[] = "0123456789";
    _Static_assert(sizeof digits > MAX_COLORS, "every colour has a default symbol");
    memcpy(rules.symbols, colors <= 9 ? digits + 1 : digits, (size_t)colors);
    return rules;
}

bool rules_have_default_symbols(const struct rules *rules)
{
    const struct rules plain = rules_of_size(rules->pegs, rules->colors);
    return strcmp(rules->symbols, plain.symbols) == 0;
}

bool rules_same_board(const struct rules *a, const struct rules *b)
{
    return a->pegs == b->pegs && a->colors == b->colors && a->unique == b->unique;
}

bool rules_equal(const struct rules *a, const struct rules *b)
{
    return rules_same_board(a, b) && a->tries == b->tries && strcmp(a->symbols, b->symbols) == 0;
}

uint64_t rules_code_count(const struct rules *rules)
{
    uint64_t count = 1;
    for (int peg = 0; peg < rules->pegs; peg++)
        count *= (uint64_t)(rules->unique ? rules->colors - peg : rules->colors);
    return count;
}

/* Not toupper(): symbols are ASCII whatever the locale. */
static int upper(char symbol)
{
    return symbol >= 'a' && symbol <= 'z' ? symbol - 'a' + 'A' : symbol;
}

int rules_color_of(const struct rules *rules, char symbol)
{
    for (int color = 0; color < rules->colors; color++)
        if (upper(rules->symbols[color]) == upper(symbol))
            return color;
    return -1;
}
