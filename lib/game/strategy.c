#include "game/strategy.h"

#include <string.h>

#include "game/rules.h"

static const char *const names[STRATEGY_COUNT] = {
    [STRATEGY_KNUTH] = "knuth",     [STRATEGY_PARTS] = "parts", [STRATEGY_EXPECTED] = "expected",
    [STRATEGY_ENTROPY] = "entropy", [STRATEGY_FIRST] = "first", [STRATEGY_RANDOM] = "random",
    [STRATEGY_OPTIMAL] = "optimal",
};

const char *strategy_name(enum strategy strategy)
{
    return names[strategy];
}

bool strategy_named(const char *name, enum strategy *strategy)
{
    if (strcmp(name, "minimax") == 0)
        name = names[STRATEGY_KNUTH];
    for (enum strategy each = 0; each < STRATEGY_COUNT; each++) {
        if (strcmp(name, names[each]) == 0) {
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

bool strategy_is_greedy(enum strategy strategy)
{
    return strategy <= STRATEGY_ENTROPY;
}
