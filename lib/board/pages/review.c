/* The review: the finished board, with each row's skill and a short sentence beside it. */
#include "board/pages/games.h"

enum { WIDEST_TEXT = 44, LEAST_TEXT = 24, LEAST_WITH_SKILL = 32, SKILL_COLUMNS = 6 };
enum { GOOD_SKILL = 90, FAIR_SKILL = 60 };

static bool enter(struct app *app, struct problem *problem)
{
    return session_review(&app->session, problem);
}

static bool key(struct app *app, struct key key, struct problem *problem)
{
    return key.action == DO_REVIEW ? page_close(app, problem) : page_read_key(app, key, problem);
}

static void write_row(struct pen *pen, const struct session *session, size_t row)
{
    const struct game_review *review = &session->review;
    const struct position position = play_position(&session->play);
    if (row >= review->count) {
        write_text(pen, INK_SOFT, "%s",
                   row == review->count && review_is_pending(review) ? "Thinking…" : "");
        return;
    }
    const struct string verdict = review_verdict(review, position, row);
    const int y = pen->y;
    write_text(pen, INK_TEXT, "%s", review_outcome(review, position, row).text);
    if (pen->flows && pen->y == y && text_width(text_of(verdict.text)) <= pen->box.width)
        make_room(pen, pen->box.width);
    write_text(pen, INK_SOFT, "%s", verdict.text);
}

/* -1 while it is not known. */
static int skill_of(const struct session *session, size_t row)
{
    return row < session->review.count ? session->review.rows[row].skill : -1;
}

static int indent_in(struct box side)
{
    return side.width >= LEAST_WITH_SKILL ? SKILL_COLUMNS : 0;
}

/* Counts the lines with a pen that draws nothing. */
static bool fits_beside(const struct session *session, struct canvas *canvas,
                        const struct layout *layout)
{
    bool fits = layout->side.width >= LEAST_TEXT;
    for (size_t row = 0; fits && row < session->review.count; row++) {
        struct pen pen = {canvas, .box.width = layout->side.width - indent_in(layout->side),
                          .scrolls = true, .flows = true};
        write_row(&pen, session, row);
        fits = pen.y < row_pitch(layout->size);
    }
    return fits;
}

static void draw_beside(struct pen pen, const struct session *session, size_t row, int lines)
{
    const int skill = skill_of(session, row), indent = indent_in(pen.box);
    if (indent > 0 && skill >= 0)
        pen_bold(&pen,
                 skill >= GOOD_SKILL   ? INK_GOOD
                 : skill >= FAIR_SKILL ? INK_ACCENT
                                       : INK_BAD,
                 "%3d%%", skill);
    pen.box = (struct box){pen.box.x + indent, pen.y, pen.box.width - indent, lines};
    pen.x = pen.box.x;
    pen.flows = true;
    write_row(&pen, session, row);
}

/* For a window that has no room beside the board. */
static void write_list(const void *data, struct pen *pen)
{
    const struct session *session = data;
    const struct position position = play_position(&session->play);
    for (size_t row = 0; row < min(position.count, MAX_TRIES); row++) {
        pen->y += row > 0;
        const int skill = skill_of(session, row);
        write_heading(pen, INK_TEXT, skill < 0 ? "Row %zu" : "Row %zu, skill %d%%", row + 1, skill);
        write_pegs(pen, position.rules, position.turns[row].guess);
        draw_score(pen, PEG_SMALL, position.rules, position.turns[row].score);
        pen_next_line(pen);
        write_row(pen, session, row);
    }
}

static void draw(struct app *app, struct canvas *canvas)
{
    const struct session *session = &app->session;
    const struct board_view view = {.position = play_position(&session->play)};
    struct layout layout;
    if (session_next_word(session))
        offer_key(app, DO_NEW, session_next_word(session));
    const bool fits = layout_board(canvas, &view, &layout);
    layout_widen_side(canvas, &layout, WIDEST_TEXT);
    if (!fits || !fits_beside(session, canvas, &layout)) {
        page_draw_sheet(app, canvas, &(struct sheet){"Review", WIDEST_TEXT, write_list, session});
        return;
    }
    draw_board(canvas, &view, &layout, &app->top->scroll);
    struct pen pen = canvas_region(canvas, layout.side);
    const int count = (int)min(view.position.count, MAX_TRIES), end = layout.first + layout.shown;
    for (int row = layout.first; row < min(count, end); row++)
        draw_beside(pen_at(pen, pen.x, row_y(&layout, row)), session, (size_t)row,
                    row_pitch(layout.size));
    pen.y = row_y(&layout, count) + 1;
    if (lines_left(&pen) >= 4 && pen.box.width >= LEAST_WITH_SKILL) {
        write_heading(&pen, INK_TEXT, "Review");
        write_text(&pen, INK_SOFT, "A guess has 100%% if no other could be expected to tell more.");
    }
    if (count > end)
        offer(app, "PgDn", "more", (struct key){DO_SCROLL, SCROLL_PER_ROW * layout.shown});
    if (layout.first > 0)
        offer(app, "PgUp", "earlier", (struct key){DO_SCROLL, -SCROLL_PER_ROW * layout.shown});
    offer_key(app, DO_ESCAPE, "back");
}

const struct page review_page = {.enter = enter, .key = key, .draw = draw};
