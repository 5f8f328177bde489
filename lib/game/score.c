#include "game/score.h"

struct score score_guess(int pegs, const struct code *secret, const struct code *guess)
{
    /* How many pegs of each colour the secret has left to match, four bits to a colour. */
    uint64_t unmatched = 0;
    for (int peg = 0; peg < pegs; peg++)
        unmatched += UINT64_C(1) << 4 * secret->peg[peg];

    int black = 0;
    int matched = 0;
    for (int peg = 0; peg < pegs; peg++) {
        const int shift = 4 * guess->peg[peg];
        const bool found = unmatched >> shift & 15;
        unmatched -= (uint64_t)found << shift;
        matched += found;
        black += secret->peg[peg] == guess->peg[peg];
    }
    return (struct score){(uint8_t)black, (uint8_t)(matched - black)};
}
