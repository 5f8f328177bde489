#include "game/score_lanes.h"

/* `parts` and `pegs` are constants, so that the loops unroll. */
ALWAYS_INLINE struct score_lanes score_lanes(struct score_parts parts, int pegs,
                                             const lanes *secret, const lanes *guess)
{
    /* A peg in the right place becomes 255 in the secret, so that it matches no other peg. */
    lanes right[MAX_PEGS], unused[MAX_PEGS], won = lanes_all(UINT8_MAX);
    UNROLL
    for (int peg = 0; peg < pegs; peg++) {
        right[peg] = lanes_equal(secret[peg], guess[peg]);
        unused[peg] = secret[peg] | right[peg];
        won &= right[peg];
    }

    const bool colors = parts.marks || parts.matches;
    const lanes black = lanes_all(parts.blacks ? SCORE_BASE : 1);
    struct score_lanes score = {{0}, {0}};
    UNROLL
    for (int peg = 0; peg < pegs; peg++) {
        /* The secret's pegs of this colour that the pegs to the left have not taken. */
        lanes spare = {0};
        UNROLL
        for (int other = 0; other < pegs; other++) {
            if (other != peg && colors)
                spare -= lanes_equal(unused[other], guess[peg]);
            if (other < peg && colors)
                spare += lanes_equal(guess[other] | right[other], guess[peg]);
        }
        const lanes elsewhere = lanes_greater(spare, (lanes){0}) & ~right[peg];
        lanes *digits = peg < pegs - LOW_PEGS ? &score.high : &score.low;
        if (parts.marks)
            *digits += *digits + *digits + (right[peg] & MARK_RIGHT) - elsewhere;
        else
            score.low += (right[peg] & black) - elsewhere;
    }
    if (!parts.marks && !parts.blacks)
        score.low += won & lanes_all((uint8_t)(pegs * (SCORE_BASE - 1)));
    return score;
}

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
