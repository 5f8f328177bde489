/* The rules of a game: the size of the board, its symbols and the number of tries. */
#ifndef GAME_RULES_H
#define GAME_RULES_H

#include <stdbool.h>
#include <stdint.h>

enum {
    MAX_PEGS = 10,
    MIN_COLORS = 2,
    MAX_COLORS = 10,
    MAX_TRIES = 99,
    DEFAULT_PEGS = 4,
    DEFAULT_COLORS = 6,
};

/* A set of colours, with a bit for each. */
typedef uint64_t color_mask;
_Static_assert(MAX_COLORS < 64, "a set of colours fits in a word");

static inline color_mask color_bit(int color)
{
    return (color_mask)1 << color;
}

struct rules {
    int pegs;
    int colors;
    int tries;
    bool unique; /* no colour twice, in secrets and in guesses */
    char symbols[MAX_COLORS + 1];
};

/* A board of this size with repeats allowed, and the default symbols and tries. */
struct rules rules_of_size(int pegs, int colors);

bool rules_have_default_symbols(const struct rules *rules);

/* Whether both allow the same codes: the same pegs, colours and `unique`. */
bool rules_same_board(const struct rules *a, const struct rules *b);

bool rules_equal(const struct rules *a, const struct rules *b);

uint64_t rules_code_count(const struct rules *rules);

/* The colour that a symbol stands for, in either case, or -1. */
int rules_color_of(const struct rules *rules, char symbol);

#endif
