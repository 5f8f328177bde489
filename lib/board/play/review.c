#include "board/play/review.h"

#include <stdlib.h>

#include "base/minmax.h"
#include "board/play/wording.h"
#include "text/notation.h"
#include "text/write.h"

enum { GOOD_SKILL = 90, FULL_SKILL = 100 };

/* Counted from the end of the line, since a score may be one word or two. */
enum { GRADE_LUCK, GRADE_SKILL, GRADE_BEST, GRADE_AFTER, GRADE_BEFORE, GRADE_COLUMNS };

bool review_start(struct game_review *review, struct position position, const struct code *secret,
                  enum strategy strategy, struct problem *problem)
{
    const char *const grader[] = {"mm-review", "--strategy", strategy_name(strategy), NULL};
    const char *const solver[] = {"mm-solve", "--play", NULL};
    struct rules unlimited = *position.rules;
    unlimited.tries = MAX_TRIES;
    review_clear(review);
    position.count = min(position.count, MAX_TRIES);
    return rules_check_searchable(position.rules, problem) &&
           (position.count == 0 || query_start(&review->grader, grader, position, problem)) &&
           (!secret ||
            subprocess_start(&review->solver, &(struct program){.tool = solver}, &unlimited,
                             text_of(format_code(&unlimited, *secret).text), problem));
}

static int64_t number_or_none(struct text text, uint64_t most)
{
    uint64_t number;
    return text_to_number(text, 0, most, &number) ? (int64_t)number : -1;
}

static bool read_grade(struct text line, const struct rules *rules, struct row_grade *grade)
{
    struct text words[GRADE_COLUMNS] = {0};
    if (line.length == 0 || !ascii_is_digit(line.bytes[0]))
        return false;
    while (line.length > 0) {
        memmove(words + 1, words, sizeof words - sizeof *words);
        words[0] = text_take_word(&line);
    }
    grade->before = number_or_none(words[GRADE_BEFORE], INT64_MAX);
    grade->after = number_or_none(words[GRADE_AFTER], INT64_MAX);
    grade->has_best = code_from_text(rules, words[GRADE_BEST], &grade->best, IGNORED_PROBLEM);
    grade->skill = (int)number_or_none(words[GRADE_SKILL], FULL_SKILL);
    grade->luck = (int)strtol(words[GRADE_LUCK].bytes, NULL, 10);
    return true;
}

bool review_step(struct game_review *review, const struct rules *rules, struct problem *problem)
{
    if (subprocess_step(&review->solver) && review->solver.status == 0) {
        const char *rest = review->solver.output;
        for (query_take_line(&rest); *rest; query_take_line(&rest)) /* after the game line */
            review->computer_tries++;
    }
    if (!subprocess_running(&review->grader))
        return true;
    const enum answer answer = query_step(&review->grader, "mm-review", problem);
    review->count = 0;
    for (const char *rest = review->grader.output; strchr(rest, '\n') && review->count < MAX_TRIES;)
        review->count += read_grade(query_take_line(&rest), rules, &review->rows[review->count]);
    review->graded = answer == ANSWER_READY;
    return answer != ANSWER_FAILED;
}

bool review_is_pending(const struct game_review *review)
{
    return subprocess_running(&review->grader) || subprocess_running(&review->solver);
}

void review_clear(struct game_review *review)
{
    subprocess_end(&review->grader);
    subprocess_end(&review->solver);
    *review = (struct game_review){0};
}

int review_skill(const struct game_review *review)
{
    int total = 0, rows = 0;
    for (size_t row = 0; review->graded && row < review->count; row++) {
        total += max(review->rows[row].skill, 0);
        rows += review->rows[row].skill >= 0;
    }
    return rows > 0 ? (total + rows / 2) / rows : -1;
}

struct string review_outcome(const struct game_review *review, struct position position, size_t row)
{
    const struct row_grade *grade = &review->rows[row];
    const struct string before = count_text((uint64_t)max(grade->before, 0));
    const char *noun = code_noun(position.rules);
    if (grade->before <= 0 || grade->after <= 0)
        return string_format("No %s fits: a score is wrong.", noun);
    if (score_wins(position.rules, position.turns[row].score))
        return grade->before == 1 ? string_format("The only %s left.", noun)
                                  : string_format("Won, at 1 chance in %s.", before.text);
    if (grade->after == grade->before)
        return string_format("Told nothing new.");
    const char *luck = grade->luck > 0 ? ": lucky" : ": unlucky";
    return string_format("%s %ss down to %s%s.", before.text, noun,
                         count_text((uint64_t)grade->after).text, grade->luck != 0 ? luck : "");
}

/* A guess that cannot be the secret may be the best there is. So that is only held against one that
 * told nothing, or where the better guess could have been the secret. */
struct string review_verdict(const struct game_review *review, struct position position, size_t row)
{
    const struct row_grade *grade = &review->rows[row];
    const struct turn turn = position.turns[row];
    const bool won = score_wins(position.rules, turn.score);
    position.count = row;
    const size_t against = row_against(position, turn.guess);
    if (against < row && code_equal(position.turns[against].guess, turn.guess))
        return string_format("The same as row %zu.", against + 1);
    if (grade->skill < 0 || !grade->has_best || (won && grade->skill >= GOOD_SKILL))
        return (struct string){""};
    if (code_equal(turn.guess, grade->best))
        return string_format("The computer's choice too.");
    if (grade->skill >= GOOD_SKILL)
        return string_format(grade->skill == FULL_SKILL ? "As good as any." : "A good guess.");
    const struct string best = code_text(position.rules, grade->best);
    if (against < row && position_fits(position, grade->best))
        return string_format("Row %zu ruled it out; %s was better.", against + 1, best.text);
    return string_format(won ? "%s was safer." : "%s was better.", best.text);
}
