/* The review: each row of a finished game, with its grade in words. */
#include "board/view/parts.h"
#include "text/write.h"

enum { GOOD_SKILL = 90, FULL_SKILL = 100, SKILL_BAR = 10, ROW_NUMBER = 3 };

static const char *noun(const struct rules *rules)
{
    return symbols_are_alphabet(rules) ? "word" : "code";
}

/* As "1 and 2 were already out". The set must not be empty. */
static struct problem describe_absent(const struct rules *rules, color_mask colors)
{
    const bool several = colors & (colors - 1);
    struct problem list = {""};
    for (int color = 0; color < rules->colors; color++) {
        if (!(colors & color_bit(color)))
            continue;
        colors &= ~color_bit(color);
        list = message("%s%s%s", list.text,
                       !list.text[0] ? ""
                       : colors      ? ", "
                                     : " and ",
                       format_color(rules, color).text);
    }
    return message("%s %s already out", list.text, several ? "were" : "was");
}

static struct problem why_idle(struct position before, struct code guess,
                               const struct row_grade *grade)
{
    const size_t row = row_against(before, guess);
    const color_mask used = code_colors(before.rules->pegs, &guess);
    if (row < before.count && code_equal(before.turns[row].guess, guess))
        return message("it was played already, in row %zu", row + 1);
    if (grade->before == 1)
        return message("only one %s was left", noun(before.rules));
    if (!(used & ~grade->absent))
        return describe_absent(before.rules, used);
    return message("all %s %ss that were left give it that score",
                   format_count((uint64_t)grade->before).text, noun(before.rules));
}

/* How a guess compares with the solver's. A winning one is only questioned if it was poor. */
static struct problem describe_choice(struct position before, struct turn turn,
                                      const struct row_grade *grade, bool hard_mode)
{
    const size_t row = row_against(before, turn.guess);
    const bool won = score_wins(before.rules, turn.score);
    if (grade->skill < 0 || !grade->has_best || (won && grade->skill >= GOOD_SKILL))
        return (struct problem){""};
    if (code_equal(turn.guess, grade->best))
        return message(" It was the solver's choice too.");
    if (grade->skill >= GOOD_SKILL)
        return message(grade->skill == FULL_SKILL ? " It was as good as the solver's."
                                                  : " It was a good guess.");
    const struct formatted best = format_code(before.rules, grade->best);
    if (hard_mode && !position_fits(before, grade->best))
        return message(" The solver's %s is not allowed in hard mode.", best.text);
    if (row < before.count)
        return message(" It contradicts row %zu; %s was better.", row + 1, best.text);
    return message(won ? " %s was the safer guess." : " %s was better.", best.text);
}

static const char *describe_luck(const struct row_grade *grade)
{
    return grade->luck > 0   ? " The score was lucky."
           : grade->luck < 0 ? " The score was unlucky."
                             : "";
}

static struct problem describe_row(struct position position, size_t row,
                                   const struct row_grade *grade, bool hard_mode)
{
    const struct rules *rules = position.rules;
    const struct turn turn = position.turns[row];
    const struct escaped before = format_count((uint64_t)max(grade->before, 0));
    position.count = row;
    const struct problem choice = describe_choice(position, turn, grade, hard_mode);
    if (grade->before <= 0)
        return message("No %s fitted before row %zu.", noun(rules), row + 1);
    if (grade->after <= 0)
        return message("No %s fits row %zu and those above: a score is wrong.", noun(rules),
                       row + 1);
    if (score_wins(rules, turn.score) && grade->before == 1)
        return message("Row %zu was the only %s left.", row + 1, noun(rules));
    if (score_wins(rules, turn.score))
        return message("Row %zu won, at a chance of 1 in %s.%s", row + 1, before.text, choice.text);
    if (grade->after == grade->before)
        return message("Row %zu told you nothing: %s.", row + 1,
                       why_idle(position, turn.guess, grade).text);
    return message("Row %zu cut %s %ss to %s.%s%s", row + 1, before.text, noun(rules),
                   format_count((uint64_t)grade->after).text, choice.text, describe_luck(grade));
}

static void write_row(struct pen *pen, const struct board *board, size_t row)
{
    const struct position position = board_position(board);
    const struct rules *rules = position.rules;
    const struct row_grade *grade = row < board->grades.count ? &board->grades.rows[row] : NULL;
    const bool hard_mode =
        !board->replaying && board->series.play.setup.checking == CHECKING_REFUSES;
    const bool roomy = 6 * rules->pegs + 2 * SKILL_BAR + ROW_NUMBER <= pen->box.width;
    pen_print(pen, INK_LABEL, "%2zu ", row + 1);
    for (int peg = 0; peg < rules->pegs; peg++, pen->x += roomy)
        draw_scored_peg(pen, roomy ? SHAPE_FLAT : SHAPE_NARROW, rules, &position.turns[row], peg);
    pen->x++;
    if (scores_have_tray(rules))
        draw_score(pen, rules, &position.turns[row].score, roomy ? TRAY_SPACED : TRAY_TIGHT);
    if (grade && grade->skill >= 0) {
        pen_print(pen, INK_LABEL, "  Skill ");
        write_skill(pen, grade->skill, SKILL_BAR);
    }
    pen_next_line(pen);
    pen->x += ROW_NUMBER;
    if (grade)
        write_wrapped(pen, INK_LABEL, describe_row(position, row, grade, hard_mode).text);
    else
        pen_print_line(pen, INK_HOLE,
                       subprocess_running(&board->grades.subprocess) ? "Thinking…" : "");
}

void write_review(struct pen *pen, const struct board *board)
{
    const size_t count = min(board_position(board).count, MAX_TRIES);
    const bool spaced = 3 * count + 5 <= (size_t)pen->canvas->height;
    for (size_t row = 0; row < count; row++, pen->y += spaced)
        write_row(pen, board, row);
    write_wrapped(pen, INK_HOLE,
                  "Skill is what a guess could be expected to tell, beside the solver's.");
}
