/* The classic scoring: blacks and whites. */
#include "game/score.h"

/* Up to this many colours, the unused pegs of each fit in four bits of one register. */
enum { PACKED_COLORS = 16 };

static struct score score_packed(int pegs, const struct code *secret, const struct code *guess)
{
    uint64_t unused = 0;
    for (int peg = 0; peg < pegs; peg++)
        unused += UINT64_C(1) << 4 * secret->peg[peg];
    int blacks = 0, matches = 0;
    for (int peg = 0; peg < pegs; peg++) {
        const int shift = 4 * guess->peg[peg];
        const bool found = unused >> shift & 15;
        unused -= (uint64_t)found << shift;
        matches += found;
        blacks += secret->peg[peg] == guess->peg[peg];
    }
    return score_of(blacks, matches - blacks);
}

static struct score score(const struct rules *rules, const struct code *secret,
                          const struct code *guess)
{
    if (rules->colors <= PACKED_COLORS)
        return score_packed(rules->pegs, secret, guess);
    const int blacks = code_blacks(rules->pegs, secret, guess);
    return score_of(blacks, code_matches(rules->pegs, secret, guess) - blacks);
}

const struct scoring scoring_pegs = {
    .name = "pegs",
    .label = "both counts",
    .form = "two numbers, black then white, as 1 0",
    .meaning = "A score counts the pegs in the right place, and those in a wrong one.",
    .parts = {.blacks = true, .matches = true},
    .score = score,
};
