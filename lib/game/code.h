/* Codes, and their ascending order. */
#ifndef GAME_CODE_H
#define GAME_CODE_H

#include <string.h>

#include "game/rules.h"

/* Colours count from 0, leftmost peg first. Pegs beyond the board's are 0. */
struct code {
    uint8_t peg[MAX_PEGS];
};

static inline int code_compare(struct code a, struct code b)
{
    for (int peg = 0; peg < MAX_PEGS; peg++)
        if (a.peg[peg] != b.peg[peg])
            return a.peg[peg] - b.peg[peg];
    return 0;
}

static inline bool code_equal(struct code a, struct code b)
{
    return memcmp(a.peg, b.peg, MAX_PEGS) == 0;
}

static inline color_mask code_colors(int pegs, const struct code *code)
{
    color_mask colors = 0;
    for (int peg = 0; peg < pegs; peg++)
        colors |= color_bit(code->peg[peg]);
    return colors;
}

/* How many pegs are the same in both codes. */
static inline int code_blacks(int pegs, const struct code *a, const struct code *b)
{
    int blacks = 0;
    for (int peg = 0; peg < pegs; peg++)
        blacks += a->peg[peg] == b->peg[peg];
    return blacks;
}

/* How many pegs of one code can be paired with a peg of their colour in the other. */
int code_matches(int pegs, const struct code *a, const struct code *b);

/* A colour that stands twice in the code, or -1. */
int code_repeated_color(int pegs, struct code code);

/* For qsort() and bsearch(). */
int code_order(const void *a, const void *b);

/* Sorts the codes where they are, and drops those that are repeated. False when memory runs out. */
bool codes_sort(int pegs, struct code *codes, size_t *count);

/* The same for a few codes, as a list with no checksum. */
struct code_list code_list_of(struct code *codes, size_t count);

/* Whether the lists allow a code of the board as a secret, or as a guess. Any code passes where
 * there is no list, or where it has not been read. With built-in words, any guess passes if
 * there is no dictionary to check it by. */
bool code_is_secret(const struct rules *rules, struct code code);
bool code_is_guess(const struct rules *rules, struct code code);

/* The lowest secret. */
struct code code_first(const struct rules *rules);

/* Steps to the next secret; false after the highest. */
bool code_next(const struct rules *rules, struct code *code);

/* The secret that has `rank` others below it. */
struct code code_at(const struct rules *rules, uint64_t rank);

/* The same rules, but with every legal guess as a secret, so that the above go through those. */
struct rules rules_of_guesses(const struct rules *rules);

#endif
