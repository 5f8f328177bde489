/* The pages that report: the hand-over, a match's result, the review and the statistics. */
#include <inttypes.h>

#include "board/view/parts.h"
#include "text/width.h"

static void write_bar(struct pen *pen, enum ink ink, int length)
{
    for (int i = 0; i < length; i++)
        pen_print(pen, ink, "■");
}

void write_handover(struct pen *pen, const struct board *board)
{
    const struct setup *setup = &board->series.play.setup;
    const enum shape shape = setup->rules.pegs * 6 <= pen->box.width ? SHAPE_ROUND : SHAPE_FLAT;
    const int step = shape_width(shape) + 1;
    pen->y++;
    pen_center(pen, setup->rules.pegs * step - 1);
    for (int peg = 0; peg < setup->rules.pegs; peg++, pen->x++)
        draw_piece(pen, shape, &setup->rules, INK_SHIELD, '?');
    pen->y += 3;

    write_centered(pen, INK_LABEL, false,
                   sentence("%s has hidden a code.", name_of(setup, ROLE_MAKER).text).text);
    write_centered(pen, INK_GOLD, true,
                   sentence("Hand the keyboard to %s.", name_of(setup, ROLE_BREAKER).text).text);
    pen_next_line(pen);
    pen_center(pen, (int)strlen(" Enter: ready "));
    draw_button(pen, " Enter: ready ", (struct key){DO_ENTER, 0});
    pen_next_line(pen);
}

enum { RESULT_LABEL = 10, RESULT_COLUMN = 18 };

static void move_to_side(struct pen *pen, int column)
{
    pen->x = pen->box.x + RESULT_LABEL +
             column * min(RESULT_COLUMN, (pen->box.width - RESULT_LABEL) / 2);
}

static void write_round(struct pen *pen, const struct match *match, int round)
{
    pen_print(pen, INK_LABEL, "Round %d", round + 1);
    for (int column = 0; column < GAMES_PER_ROUND; column++) {
        const struct result *result = &match->results[GAMES_PER_ROUND * round + column];
        move_to_side(pen, column);
        if (result->solved) {
            pen_print(pen, INK_BRIGHT, "%2zu ", result->guesses);
            write_bar(pen, INK_FRAME, min((int)result->guesses, RESULT_COLUMN - 4));
        } else {
            pen_print(pen, INK_WRONG, "%2d not solved", result->tries + 1);
        }
    }
    pen_next_line(pen);
}

void write_result(struct pen *pen, const struct board *board)
{
    const struct series *series = &board->series;
    enum role winner;
    const bool tie = !match_winner(&series->match, &winner);
    pen->y++;
    draw_banner(pen, pen->canvas->unicode ? SHAPE_ROUND : SHAPE_FLAT, 1, tie ? "TIE" : "WINNER");
    pen->y += 2;
    write_centered(pen, INK_GOLD, true, match_outcome(series).text);
    pen_next_line(pen);

    struct pen totals = *pen;
    totals.y += 1 + series->setup.rounds;
    pen_print(&totals, INK_LABEL, "Tries");
    for (int column = 0; column < GAMES_PER_ROUND; column++) {
        const enum role side = match_breaker(column);
        const enum ink ink = !tie && side == winner ? INK_GOLD : INK_BRIGHT;
        move_to_side(pen, column);
        pen_print_bold(pen, ink, "%s",
                       shorten(setup_name(&series->setup, side), RESULT_COLUMN - 2).text);
        move_to_side(&totals, column);
        pen_print_bold(&totals, ink, "%2" PRIu64, match_totals(&series->match, side).total);
    }
    pen_next_line(pen);
    for (int round = 0; round < series->setup.rounds; round++)
        write_round(pen, &series->match, round);
    pen_next_line(pen);
}

/* Where the review's columns start. */
struct review_columns {
    enum shape shape;
    enum tray tray;
    int guess, score, left, best, skill, luck, bar;
};

static struct review_columns place_review(const struct pen *pen, const struct rules *rules)
{
    struct review_columns at = {.shape = rules->pegs <= 5 ? SHAPE_NARROW : SHAPE_DOT};
    at.tray = at.shape == SHAPE_NARROW ? TRAY_SPACED : TRAY_TIGHT;
    const int code = max(rules->pegs * shape_width(at.shape), (int)strlen("Guess"));
    const int count = max((int)strlen(format_count(rules_code_count(rules)).text), 5);
    at.guess = pen->box.x + 3;
    at.score = at.guess + code + 1;
    at.left = at.score + max(score_width(rules, at.tray), 5) + 1 + count;
    at.best = at.left + 2;
    at.luck = at.best + code + 2;
    at.skill = at.luck + 8;
    at.bar = min(pen->box.x + pen->box.width - at.skill - 5, 10);
    return at;
}

static void write_grade(struct pen *pen, const struct review_columns *at, const struct rules *rules,
                        const struct row_grade *grade)
{
    const struct escaped left =
        grade->left < 0 ? (struct escaped){"-"} : format_count((uint64_t)grade->left);
    pen->x = at->left - (int)strlen(left.text);
    pen_print(pen, INK_BRIGHT, "%s", left.text);
    pen->x = at->best;
    if (grade->has_best)
        draw_code(pen, at->shape, rules, grade->best);
    pen->x = at->luck;
    pen_print(pen, grade->luck[0] == '-' ? INK_WRONG : INK_WON, "%6s", grade->luck);
    pen->x = at->skill;
    if (grade->skill < 0)
        return;
    pen_print(pen, INK_BRIGHT, "%3d%% ", grade->skill);
    write_bar(pen,
              grade->skill >= 90   ? INK_WON
              : grade->skill >= 60 ? INK_GOLD
                                   : INK_WRONG,
              (grade->skill * at->bar + 50) / 100);
}

static void write_heading(struct pen *pen, int x, const char *heading)
{
    pen->x = x;
    pen_print(pen, INK_FRAME, "%s", heading);
}

void write_review(struct pen *pen, const struct board *board)
{
    const struct position position = board_position(board);
    const struct review_columns at = place_review(pen, position.rules);
    const bool double_spaced = 2 * position.count + 12 <= (size_t)pen->canvas->height;
    write_heading(pen, at.guess, "Guess");
    write_heading(pen, at.score, "Score");
    write_heading(pen, at.left - (int)strlen("Left"), "Left");
    write_heading(pen, at.best, "Best");
    write_heading(pen, at.luck, "  Luck");
    write_heading(pen, at.skill, "Skill");
    pen_next_line(pen);
    for (size_t row = 0; row < position.count && row < MAX_TRIES; row++) {
        pen->y += double_spaced;
        pen_print(pen, INK_LABEL, "%2zu ", row + 1);
        for (int peg = 0; peg < position.rules->pegs; peg++)
            draw_scored_peg(pen, at.shape, position.rules, &position.turns[row], peg);
        pen->x = at.score;
        draw_score(pen, position.rules, &position.turns[row].score, at.tray);
        if (row < board->grades.count)
            write_grade(pen, &at, position.rules, &board->grades.rows[row]);
        else if (subprocess_running(&board->grades.subprocess))
            pen_print(pen, INK_HOLE, " thinking…");
        pen_next_line(pen);
    }
    pen_next_line(pen);
    pen_print_line(pen, INK_LABEL,
                   "Left: codes that still fit.  Best: the most informative guess.");
    pen_print(pen, INK_LABEL,
              "Luck: bits gained beyond those due.  Skill: yours against the best.");
    pen_next_line(pen);
}

static void write_histogram(struct pen *pen, const struct summary *summary)
{
    uint64_t most = 1;
    for (size_t i = 0; i < summary->longest; i++)
        most = max(most, summary->lengths[i]);
    const int room = max(pen->box.width - 14, 1);
    for (size_t i = 0; i < summary->longest && i < MAX_TRIES; i++) {
        const uint64_t games = summary->lengths[i];
        pen_print(pen, INK_LABEL, "%3zu ", i + 1);
        write_bar(pen, games == most ? INK_WON : INK_FRAME,
                  games > 0 ? max((int)(room * (double)games / (double)most), 1) : 0);
        if (games > 0)
            pen_print(pen, INK_BRIGHT, " %" PRIu64, games);
        pen_next_line(pen);
    }
}

static void write_board_summary(struct pen *pen, const struct board_summary *board)
{
    const struct rules *rules = &board->rules;
    const struct summary *summary = &board->summary;
    const int left = pen->x;
    pen_next_line(pen);
    pen_print_bold(pen, INK_GOLD, "%dx%d%s", rules->pegs, rules->colors,
                   rules->unique ? ", no repeats" : "");
    if (rules->scoring != SCORING_PEGS)
        pen_print_bold(pen, INK_GOLD, ", %s", scoring_label(rules->scoring));
    if (rules->secrets.count > 0)
        pen_print_bold(pen, INK_GOLD, ", list of %s", format_count(rules->secrets.count).text);
    if (rules->guesses.count > 0)
        pen_print_bold(pen, INK_GOLD, " (%s guesses)", format_count(rules->guesses.count).text);
    if (pen->x - left > (int)strlen("10x10, no repeats"))
        pen_next_line(pen);
    pen_print(pen, INK_LABEL, "  won %" PRIu64 " of %" PRIu64, summary->solved, summary->games);
    if (summary->solved > 0)
        pen_print(pen, INK_LABEL, ", in %.1f tries on average",
                  (double)summary->total / (double)summary->solved);
    pen_next_line(pen);
    write_histogram(pen, summary);
}

static void write_figure(struct pen *pen, const char *label, uint64_t figure)
{
    pen_print(pen, INK_LABEL, "%s ", label);
    pen_print_bold(pen, INK_BRIGHT, "%" PRIu64 "    ", figure);
}

void write_statistics(struct pen *pen, const struct board *board)
{
    const struct statistics *statistics = &board->storage.statistics;
    write_figure(pen, "Games", statistics->games);
    write_figure(pen, "Wins", statistics->wins);
    write_figure(pen, "Streak", statistics->streak);
    write_figure(pen, "Best streak", statistics->best_streak);
    pen_next_line(pen);
    pen_print_line(pen, INK_HOLE, "A streak is of games solved in a row with no hint.");
    for (size_t i = 0; i < statistics->board_count; i++)
        write_board_summary(pen, &statistics->boards[i]);
}
