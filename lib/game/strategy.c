#include "game/strategy.h"

#include <string.h>

#define STRATEGY_ROW(constant, name, title, method, summary) \
    {name, title, "The computer plays " summary ".", method},
const struct strategy_row strategy_table[] = {STRATEGY_TABLE(STRATEGY_ROW)};

const char *strategy_name(enum strategy strategy)
{
    return strategy_table[strategy].name;
}

enum strategy_method strategy_method(enum strategy strategy)
{
    return strategy_table[strategy].method;
}

bool strategy_named(const char *name, enum strategy *strategy)
{
    if (strcmp(name, "minimax") == 0)
        name = strategy_name(STRATEGY_KNUTH);
    for (enum strategy each = 0; each < STRATEGY_COUNT; each++) {
        if (strcmp(name, strategy_name(each)) == 0) {
            *strategy = each;
            return true;
        }
    }
    return false;
}

enum strategy strategy_default(const struct rules *rules)
{
    return rules_code_count(rules) <= SMALL_BOARD_CODES ? STRATEGY_KNUTH : STRATEGY_ENTROPY;
}
