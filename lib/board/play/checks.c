#include "board/play/checks.h"

#include "text/write.h"

const char *checking_name(enum checking checking)
{
    static const char *const names[CHECKING_COUNT] = {"off", "warn", "hard"};
    return names[checking];
}

size_t row_against(struct position position, struct code guess)
{
    size_t row = 0;
    for (; row < position.count; row++)
        if (code_equal(position.turns[row].guess, guess))
            return row;
    for (row = 0; row < position.count && turn_fits(position.rules, &position.turns[row], &guess);)
        row++;
    return row;
}

struct problem describe_score(const struct rules *rules, struct score score)
{
    struct problem words;
    if (rules->scoring == SCORING_MARKS)
        words = message("%s", format_score(rules, score).text);
    else if (rules->scoring == SCORING_BLACKS)
        words = message("%d black", score_blacks(score));
    else
        words = message("%d black, %d white", score_blacks(score), score_whites(score));
    return words;
}

bool check_guess(struct position position, struct code guess, struct problem *problem)
{
    const size_t row = row_against(position, guess);
    if (row == position.count)
        return true;
    const struct code played = position.turns[row].guess;
    if (code_equal(played, guess))
        return refuse(problem, "That was played already, in row %zu.", row + 1);
    const struct score score = turn_against(position.rules, guess, played).score;
    return refuse(problem, "That contradicts row %zu, which would have got %s%s", row + 1,
                  describe_score(position.rules, score).text,
                  position.rules->scoring == SCORING_MARKS ? " instead." : ".");
}
