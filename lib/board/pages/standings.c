/* The end of a match: each side's tries, round by round. */
#include <inttypes.h>

#include "board/pages/games.h"

enum { WIDTH = 52, LABEL_COLUMNS = 10 };

static int column_width(const struct pen *pen)
{
    return (pen->box.width - LABEL_COLUMNS) / GAMES_PER_ROUND;
}

static struct pen in_column(const struct pen *pen, int column)
{
    return pen_at(*pen, pen->box.x + LABEL_COLUMNS + column * column_width(pen), pen->y);
}

static void write_round(struct pen *pen, const struct match *match, int round)
{
    pen_print(pen, INK_SOFT, "Round %d", round + 1);
    for (int column = 0; column < GAMES_PER_ROUND; column++) {
        const struct result *result = &match->results[GAMES_PER_ROUND * round + column];
        const int tries = result->solved ? (int)result->guesses : result->tries + 1;
        struct pen cell = in_column(pen, column);
        pen_print(&cell, result->solved ? INK_TEXT : INK_BAD, "%-3d", tries);
        if (result->solved)
            draw_bar(&cell, column_width(pen) - 6, INK_SOFT, tries, result->tries);
        else
            pen_print(&cell, INK_BAD, "lost");
    }
    pen_next_line(pen);
}

static void write_standings(const void *data, struct pen *pen)
{
    const struct session *session = data;
    const struct match *match = &session->match;
    const bool hinted =
        match_totals(match, ROLE_MAKER).hints + match_totals(match, ROLE_BREAKER).hints > 0;
    const int rounds = session->setup.rounds;
    write_centered(
        pen,
        (struct style){match_outcome(match, &session->setup).is_celebrated ? INK_GOOD : INK_TEXT,
                       .bold = true},
        match_outcome(match, &session->setup).text);
    write_gap(pen);
    for (int column = 0; column < GAMES_PER_ROUND; column++) {
        const enum role side = match_breaker(column);
        struct pen cell = in_column(pen, column);
        pen_bold(&cell, INK_TEXT, "%s",
                 player_title(&session->setup, side, column_width(pen) - 2).text);
        cell = pen_at(cell, in_column(pen, column).x, pen->y + rounds + 2);
        pen_bold(&cell, INK_TEXT, "%" PRIu64, match_totals(match, side).total);
        cell = pen_at(cell, in_column(pen, column).x, cell.y + 1);
        if (hinted)
            pen_print(&cell, INK_SOFT, "%" PRIu64, match_totals(match, side).hints);
    }
    pen_next_line(pen);
    for (int round = 0; round < rounds; round++)
        write_round(pen, match, round);
    write_gap(pen);
    write_heading(pen, INK_TEXT, "Tries");
    if (hinted)
        write_text(pen, INK_SOFT, "Hints");
}

static void draw(struct app *app, struct canvas *canvas)
{
    offer_key(app, DO_NEW, "rematch");
    offer_key(app, DO_MENU, "menu");
    page_draw_sheet(app, canvas,
                    &(struct sheet){"End of the match", WIDTH, write_standings, &app->session});
}

const struct page standings_page = {.key = page_read_key, .draw = draw};
