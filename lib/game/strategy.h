/* The strategies a breaker can follow, by name. lib/solve plays them. */
#ifndef GAME_STRATEGY_H
#define GAME_STRATEGY_H

#include <stdbool.h>

enum strategy {
    STRATEGY_KNUTH,    /* smallest largest group */
    STRATEGY_PARTS,    /* most groups */
    STRATEGY_EXPECTED, /* smallest sum of squared group sizes */
    STRATEGY_ENTROPY,  /* most information */
    STRATEGY_FIRST,    /* lowest code that fits */
    STRATEGY_RANDOM,   /* any code that fits */
    STRATEGY_OPTIMAL,  /* least total, proved */
    STRATEGY_COUNT,
};

/* Up to this many codes every move is exact, and `optimal` may be asked for. */
enum { SMALL_BOARD_CODES = 65536 };

struct rules;

const char *strategy_name(enum strategy strategy);

/* False if there is no strategy of that name. */
bool strategy_named(const char *name, enum strategy *strategy);

enum strategy strategy_default(const struct rules *rules);

/* Whether it picks a guess by the sizes of its groups alone. */
bool strategy_is_greedy(enum strategy strategy);

#endif
