#include "game/score_lanes.h"

struct score_lanes KERNEL(score_vectors)(const struct rules *rules, const lanes *secret,
                                         const lanes *guess)
{
#define SCORE(pegs, ...) return score_lanes((struct score_parts){__VA_ARGS__}, pegs, secret, guess)
#define BOTH(pegs) SCORE(pegs, .blacks = true, .matches = true)
#define MARKS(pegs) SCORE(pegs, .marks = true)
#define BLACKS(pegs) SCORE(pegs, .blacks = true)
#define MATCHES(pegs) SCORE(pegs, .matches = true)
    if (scores_count_whites(rules)) {
        WITH_CONSTANT(rules->pegs, BOTH)
    } else if (scores_are_marks(rules)) {
        WITH_CONSTANT(rules->pegs, MARKS)
    } else if (scores_count_blacks(rules)) {
        WITH_CONSTANT(rules->pegs, BLACKS)
    } else {
        WITH_CONSTANT(rules->pegs, MATCHES)
    }
    return (struct score_lanes){{0}, {0}};
}
