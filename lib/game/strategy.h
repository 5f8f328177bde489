/* The one table of the strategies that a breaker can follow. lib/solve plays them. */
#ifndef GAME_STRATEGY_H
#define GAME_STRATEGY_H

#include <stdbool.h>

#include "game/rules.h"

/* How a strategy finds its move. */
enum strategy_method {
    METHOD_GREEDY,    /* by the sizes of a guess's groups: see group_cost() */
    METHOD_CANDIDATE, /* by picking a code that fits, without comparing guesses */
    METHOD_SEARCH,    /* by playing guesses out to the end of the game */
};

/* Each row gives a constant, a name, a title, a method, and what "The computer plays". */
#define STRATEGY_TABLE(ROW)                                              \
    ROW(STRATEGY_KNUTH, "knuth", "Knuth's rule", METHOD_GREEDY,          \
        "the guess whose worst answer leaves the fewest codes")          \
    ROW(STRATEGY_PARTS, "parts", "Most groups", METHOD_GREEDY,           \
        "the guess that has the most different answers")                 \
    ROW(STRATEGY_EXPECTED, "expected", "Smallest groups", METHOD_GREEDY, \
        "the guess that leaves the fewest codes on average")             \
    ROW(STRATEGY_ENTROPY, "entropy", "Most information", METHOD_GREEDY,  \
        "the guess that gives the most information")                     \
    ROW(STRATEGY_FIRST, "first", "In order", METHOD_CANDIDATE,           \
        "the lowest code that fits: the easiest to beat")                \
    ROW(STRATEGY_RANDOM, "random", "At random", METHOD_CANDIDATE,        \
        "any code that fits, as a careful person would")                 \
    ROW(STRATEGY_LOOKAHEAD, "lookahead", "Look ahead", METHOD_SEARCH,    \
        "the guess that does best when played out to the end")           \
    ROW(STRATEGY_OPTIMAL, "optimal", "Perfect", METHOD_SEARCH,           \
        "perfectly: no strategy needs fewer tries on average")

#define STRATEGY_CONSTANT(constant, name, ...) constant,
enum strategy { STRATEGY_TABLE(STRATEGY_CONSTANT) STRATEGY_COUNT };

/* A string literal of all the names, with a blank before each. */
#define STRATEGY_NAME(constant, name, ...) " " name
#define STRATEGY_NAMES STRATEGY_TABLE(STRATEGY_NAME)

/* Up to this many codes every move is exact, and `optimal` may be asked for. */
enum { SMALL_BOARD_CODES = 65536 };

extern const struct strategy_row {
    const char *name, *title, *summary;
    enum strategy_method method;
} strategy_table[STRATEGY_COUNT];

const char *strategy_name(enum strategy strategy);
enum strategy_method strategy_method(enum strategy strategy);

/* False if there is no strategy of that name. */
bool strategy_named(const char *name, enum strategy *strategy);

enum strategy strategy_default(const struct rules *rules);

#endif
