/* A number that two codes share just if they arrange the same pegs: the product of a prime for
 * each peg. */
#ifndef SOLVE_CORE_MULTISET_KEY_H
#define SOLVE_CORE_MULTISET_KEY_H

#include "game/code.h"

/* A key fits in 64 bits on every board within MAX_BOARD_CODES, even if the colours are numbered
 * from MAX_PEGS. */
static inline uint64_t key_prime(int number)
{
    static const uint16_t primes[MAX_PEGS + MAX_COLORS] = {
        2,   3,   5,   7,   11,  13,  17,  19,  23,  29,  31,  37,  41,  43,  47,
        53,  59,  61,  67,  71,  73,  79,  83,  89,  97,  101, 103, 107, 109, 113,
        127, 131, 137, 139, 149, 151, 157, 163, 167, 173, 179, 181, 191, 193, 197,
        199, 211, 223, 227, 229, 233, 239, 241, 251, 257, 263, 269, 271, 277, 281,
        283, 293, 307, 311, 313, 317, 331, 337, 347, 349, 353, 359, 367};
    return primes[number];
}

static inline uint64_t multiset_key(int pegs, const struct code *code)
{
    uint64_t key = 1;
    for (int peg = 0; peg < pegs; peg++)
        key *= key_prime(code->peg[peg]);
    return key;
}

#endif
