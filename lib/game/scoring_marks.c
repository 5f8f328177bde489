/* A mark for each peg, as in Wordle. Of two pegs of one colour, the left is marked first. */
#include "game/score.h"

static struct score score(const struct rules *rules, const struct code *secret,
                          const struct code *guess)
{
    const int pegs = rules->pegs;
    uint8_t unused[MAX_COLORS] = {0};
    for (int peg = 0; peg < pegs; peg++)
        if (secret->peg[peg] != guess->peg[peg])
            unused[secret->peg[peg]]++;

    enum mark marks[MAX_PEGS];
    for (int peg = 0; peg < pegs; peg++) {
        const uint8_t color = guess->peg[peg];
        const bool right = secret->peg[peg] == color;
        const bool elsewhere = !right && unused[color] > 0;
        unused[color] -= elsewhere;
        marks[peg] = right ? MARK_RIGHT : elsewhere ? MARK_ELSEWHERE : MARK_NEITHER;
    }
    return score_of_marks(pegs, marks);
}

const struct scoring scoring_marks = {
    .name = "marks",
    .label = "mark each peg",
    .form = "a mark for each peg: G if right, Y if elsewhere, and . if neither",
    .meaning = "Each peg is marked as right, elsewhere or neither, which is easier.",
    .parts = {.marks = true},
    .score = score,
};
