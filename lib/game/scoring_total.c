/* Jotto's answer: blacks plus whites, as one number. An anagram of the secret does not win. */
#include "game/score.h"

static struct score score(const struct rules *rules, const struct code *secret,
                          const struct code *guess)
{
    return code_equal(*secret, *guess) ? score_of(rules->pegs, 0)
                                       : score_of(0, code_matches(rules->pegs, secret, guess));
}

const struct scoring scoring_total = {
    .name = "total",
    .label = "one total",
    .form = "one number, the pegs of the right colour in any place, or the word win",
    .meaning = "A score counts the pegs of the right colour in any place, as in Jotto.",
    .parts = {.matches = true},
    .score = score,
};
