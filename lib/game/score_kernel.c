#include "game/score_lanes.h"

struct score_lanes KERNEL(score_vectors)(const struct rules *rules, const lanes *secret,
                                         const lanes *guess)
{
#define SCORE_PEGS(pegs) return score_lanes(SCORING_PEGS, pegs, secret, guess)
#define SCORE_BLACKS(pegs) return score_lanes(SCORING_BLACKS, pegs, secret, guess)
#define SCORE_MARKS(pegs) return score_lanes(SCORING_MARKS, pegs, secret, guess)
    if (rules->scoring == SCORING_PEGS) {
        WITH_CONSTANT(rules->pegs, SCORE_PEGS)
    } else if (rules->scoring == SCORING_BLACKS) {
        WITH_CONSTANT(rules->pegs, SCORE_BLACKS)
    } else {
        WITH_CONSTANT(rules->pegs, SCORE_MARKS)
    }
    return (struct score_lanes){{0}, {0}};
}
