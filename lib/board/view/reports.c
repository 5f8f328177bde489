/* The pages that report: the hand-over, and a match's result. */
#include <inttypes.h>

#include "board/view/parts.h"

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
                   message("%s has hidden a code.", name_of(setup, ROLE_MAKER).text).text);
    write_centered(pen, INK_GOLD, true,
                   message("Hand the keyboard to %s.", name_of(setup, ROLE_BREAKER).text).text);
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
    if (match_hints(&series->match, ROLE_MAKER) + match_hints(&series->match, ROLE_BREAKER) == 0)
        return;
    pen_print(pen, INK_LABEL, "Hints");
    for (int column = 0; column < GAMES_PER_ROUND; column++) {
        move_to_side(pen, column);
        pen_print(pen, INK_BRIGHT, "%2d", match_hints(&series->match, match_breaker(column)));
    }
    pen_next_line(pen);
}
