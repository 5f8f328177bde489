#include "game/score.h"

int score_count(const struct rules *rules)
{
    return score_win(rules).number + 1;
}

int score_possibilities(const struct rules *rules)
{
    const int pegs = rules->pegs;
    if (rules->scoring == SCORING_MARKS)
        return score_count(rules);
    return rules->scoring == SCORING_BLACKS ? pegs + 1 : (pegs + 1) * (pegs + 2) / 2;
}

struct score score_of_marks(int pegs, const enum mark *marks)
{
    unsigned number = 0;
    for (int peg = 0; peg < pegs; peg++)
        number = number * MARK_COUNT + marks[peg];
    return (struct score){(uint16_t)number};
}

enum mark score_mark(const struct rules *rules, struct score score, int peg)
{
    if (rules->scoring != SCORING_MARKS)
        return MARK_NEITHER;
    for (int later = peg + 1; later < rules->pegs; later++)
        score.number /= MARK_COUNT;
    return (enum mark)(score.number % MARK_COUNT);
}

static struct score score_marks(int pegs, const struct code *secret, const struct code *guess)
{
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

/* Blacks + whites: how many pegs of the guess have a peg of their colour in the secret. */
static int count_matches(int pegs, const struct code *secret, const struct code *guess)
{
    uint8_t unused[MAX_COLORS] = {0};
    for (int peg = 0; peg < pegs; peg++)
        unused[secret->peg[peg]]++;
    int matches = 0;
    for (int peg = 0; peg < pegs; peg++) {
        const bool found = unused[guess->peg[peg]] > 0;
        unused[guess->peg[peg]] -= found;
        matches += found;
    }
    return matches;
}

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

struct score score_guess(const struct rules *rules, const struct code *secret,
                         const struct code *guess)
{
    const int pegs = rules->pegs;
    if (rules->scoring == SCORING_PEGS && rules->colors <= PACKED_COLORS)
        return score_packed(pegs, secret, guess);
    if (rules->scoring == SCORING_MARKS)
        return score_marks(pegs, secret, guess);
    int blacks = 0;
    for (int peg = 0; peg < pegs; peg++)
        blacks += secret->peg[peg] == guess->peg[peg];
    return score_of(
        blacks, rules->scoring == SCORING_PEGS ? count_matches(pegs, secret, guess) - blacks : 0);
}
