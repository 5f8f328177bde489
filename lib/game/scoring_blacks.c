/* Blacks alone. A score has no whites. */
#include "game/score.h"

static struct score score(const struct rules *rules, const struct code *secret,
                          const struct code *guess)
{
    return score_of(code_blacks(rules->pegs, secret, guess), 0);
}

const struct scoring scoring_blacks = {
    .name = "blacks",
    .label = "right place only",
    .form = "one number, the pegs in the right place",
    .meaning = "A score counts only the pegs in the right place, which is harder.",
    .parts = {.blacks = true},
    .score = score,
};
