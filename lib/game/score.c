#include "game/score.h"

_Static_assert(4 * MAX_COLORS <= 64 && MAX_PEGS < 16, "a count of each colour fits in a word");

struct score score_guess(const struct rules *rules, const struct code *secret,
                         const struct code *guess)
{
    const int pegs = rules->pegs;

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
    return score_of(black, matched - black);
}
