#include "board/ui/rows.h"

#include "board/ui/prose.h"

enum { LEAST_SIDE_LINES = 13 };

/* A row that is being drawn. The pen is on its line. */
struct row_place {
    struct pen pen;
    const struct layout *layout;
    const struct board_view *view;
    size_t row;
};

static struct pen at_hole(const struct row_place *place, int hole, struct key click)
{
    struct pen pen = place->pen;
    pen.x = place->layout->pegs_x + hole * place->layout->step;
    pen.click = click;
    return pen;
}

static bool is_banded(const struct board_view *view, size_t row)
{
    return row < MAX_TRIES && view->banded[row];
}

static bool is_tight(const struct layout *layout)
{
    return layout->step == peg_width(layout->size);
}

static void draw_turn(const struct row_place *place, const struct turn *turn, struct key on_score)
{
    const struct rules *rules = place->view->position.rules;
    const bool pegs_are_marked = scores_are_marks(rules) && on_score.action != DO_NOTHING;
    for (int hole = 0; hole < rules->pegs; hole++) {
        const struct key click = {on_score.action == DO_HOLE ? DO_HOLE : DO_COLOR,
                                  on_score.action == DO_HOLE ? hole : turn->guess.peg[hole]};
        struct pen pen =
            at_hole(place, hole, pegs_are_marked && click.action == DO_COLOR ? on_score : click);
        draw_scored_peg(&pen, place->layout->size, rules, turn, hole);
    }
    struct pen pen = pen_at(place->pen, place->layout->score_x, place->pen.y);
    if (on_score.action == DO_ROW)
        pen_link(&pen, (struct box){pen.x, pen.y, score_width(rules, place->layout->size), 1},
                 on_score);
    draw_score(&pen, place->layout->size, rules, turn->score);
}

static void draw_cursor_at(const struct row_place *place, int hole)
{
    if (hole < place->view->position.rules->pegs)
        draw_cursor(at_hole(place, hole, (struct key){0}), place->layout->size,
                    is_tight(place->layout));
}

static void draw_guess(const struct row_place *place)
{
    const struct board_view *view = place->view;
    const struct rules *rules = view->position.rules;
    const bool marks = view->score && scores_are_marks(rules);
    if (marks)
        draw_cursor_at(place, view->score->cursor);
    if (view->score && view->score->given) {
        draw_turn(place, &(struct turn){*view->guess, score_editor_score(view->score, rules)},
                  (struct key){marks ? DO_HOLE : DO_NOTHING, 0});
        return;
    }
    for (int hole = 0; hole < rules->pegs; hole++) {
        struct pen pen = at_hole(place, hole, (struct key){marks ? DO_HOLE : DO_NOTHING, hole});
        draw_peg(&pen, place->layout->size, rules, view->guess->peg[hole]);
    }
}

/* A small cursor would cut into a band's edge, so it waits until the person starts on the row. */
static bool hides_cursor(const struct row_place *place)
{
    const struct board_view *view = place->view;
    const bool touches_band = place->layout->size == PEG_SMALL && is_banded(view, place->row - 1);
    return (view->notes_editor && view->notes_editor->open) ||
           (touches_band && view->editor->cursor == 0 &&
            row_is_empty(view->editor, view->position.rules));
}

static void draw_editor(const struct row_place *place)
{
    const struct board_view *view = place->view;
    const struct row_editor *editor = view->editor;
    const enum peg_size size = place->layout->size;
    if (!hides_cursor(place))
        draw_cursor_at(place, editor->cursor);
    for (int hole = 0; hole < view->position.rules->pegs; hole++) {
        const bool lifted = place->pen.canvas->pointer.dragging && hole == editor->dragged_from;
        const int color = lifted ? editor->covered : editor->color[hole];
        struct pen pen = at_hole(place, hole, (struct key){DO_HOLE, hole});
        struct pen hold = pen_at(pen, pen.x - !is_tight(place->layout), pen.y);
        if (color == NO_PEG)
            draw_block(&pen, size, INK_LIVE, ' ');
        else if (view->masked)
            draw_block(&pen, size, INK_SOFT, '?');
        else
            draw_peg(&pen, size, view->position.rules, color);
        if (editor->held[hole])
            pen_bold(&hold, INK_ACCENT, "=");
    }
    struct pen pen = pen_at(place->pen, place->layout->score_x, place->pen.y);
    pen.click = (struct key){DO_ENTER, 0};
    if (row_is_full(editor, view->position.rules) && pen_room(&pen) > (int)strlen("Enter"))
        pen_print(&pen, INK_SOFT, "Enter");
}

static void draw_number(const struct row_place *place, bool current)
{
    const struct board_view *view = place->view;
    const size_t row = place->row;
    const bool banded = is_banded(view, row);
    const struct string number = string_format("%zu", row + 1);
    const int end = place->layout->pegs_x - 2 - (place->layout->size == PEG_LARGE);
    struct pen pen = pen_at(place->pen, end - (int)strlen(number.text), place->pen.y);
    const enum ink ink = banded                       ? view->band_ink
                         : current                    ? INK_TEXT
                         : row < view->position.count ? INK_SOFT
                                                      : INK_FAINT;
    if (!(current && view->is_secret))
        pen_write(&pen, (struct style){.fore = ink, .bold = banded || current},
                  text_of(number.text));
    if (row < MAX_TRIES && view->flags[row])
        pen_bold(&pen, INK_BAD, "%c", view->flags[row]);
}

static void draw_row(const struct row_place *place)
{
    const struct board_view *view = place->view;
    const bool current = place->row == view->current && (view->editor || view->guess);
    draw_number(place, current);
    if (current && view->editor) {
        draw_editor(place);
    } else if (current) {
        draw_guess(place);
    } else if (place->row < view->position.count) {
        draw_turn(place, &view->position.turns[place->row],
                  (struct key){view->correctable ? DO_ROW : DO_NOTHING, (int)place->row});
    } else {
        for (int hole = 0; hole < view->position.rules->pegs; hole++) {
            struct pen pen = at_hole(place, hole, (struct key){0});
            draw_block(&pen, place->layout->size, INK_HOLE, ' ');
        }
    }
}

int row_y(const struct layout *layout, int row)
{
    return layout->board.y + 1 + (row - layout->first) * row_pitch(layout->size);
}

void draw_board(struct canvas *canvas, const struct board_view *view, struct layout *layout,
                int *scroll)
{
    const struct rules *rules = view->position.rules;
    const int last = layout->rows - layout->shown;
    const int resting = min(max((int)view->current + 1 - layout->shown, 0), last);
    layout->first = min(max(resting + *scroll / SCROLL_PER_ROW, 0), last);
    layout->hidden_below = max(resting - layout->first, 0);
    *scroll = (layout->first - resting) * SCROLL_PER_ROW;
    for (int color = 0; color < rules->colors; color++)
        canvas->any_alphabet |= rules->symbols[color] > '~';

    draw_tray(canvas, view, layout);
    if (layout->narrow && layout->notes.width > 0)
        return;
    const struct pen panel = draw_panel(canvas, layout->board);
    for (int row = layout->first; row < layout->first + layout->shown; row++)
        if (is_banded(view, (size_t)row))
            draw_band(panel, layout->size, row_y(layout, row));
    for (int row = layout->first; row < layout->first + layout->shown; row++)
        draw_row(&(struct row_place){pen_at(panel, panel.x, row_y(layout, row)), layout, view,
                                     (size_t)row});
}

/* Takes the last line of the pen's box, if rows that were played are out of view. */
static void write_scroll_note(struct pen *pen, const struct layout *layout)
{
    const bool down = layout->hidden_below > 0;
    const int from = down ? layout->first + layout->shown + 1 : 1;
    const int count = down ? layout->hidden_below : layout->first;
    if (count == 0)
        return;
    pen->box.height = min(pen->box.height, layout->board.height - 2);
    struct pen note = pen_at(*pen, pen->x, pen->box.y + --pen->box.height);
    note.click = (struct key){DO_SCROLL, (down ? +1 : -1) * SCROLL_PER_ROW * layout->shown};
    note.box.height++;
    write_text(&note, INK_SOFT, "%s: row%s %d%s", down ? "PgDn" : "PgUp", plural(count), from,
               count > 1 ? string_format("-%d", from + count - 1).text : "");
}

struct pen begin_side_text(struct canvas *canvas, const struct layout *layout, const char *title,
                           const char *subtitle)
{
    if (layout->notes.width > 0 && !layout->narrow)
        return (struct pen){.canvas = canvas, .box.width = canvas->width, .scrolls = true};
    struct pen pen = canvas_region(canvas, layout->side);
    pen.flows = layout->narrow || layout->side.height < LEAST_SIDE_LINES;
    if (pen.flows)
        return pen;
    write_scroll_note(&pen, layout);
    write_heading(&pen, INK_TEXT, "%s", shorten(title, pen.box.width).text);
    write_text(&pen, INK_SOFT, "%s", subtitle);
    pen.y = max(pen.y + 1, layout->side.y + 2 * row_pitch(layout->size));
    return pen;
}

void draw_dragged_peg(struct canvas *canvas, const struct board_view *view, enum peg_size size)
{
    const struct row_editor *editor = view->editor;
    if (!canvas->pointer.dragging || !editor || editor->dragged_from < 0 ||
        editor->color[editor->dragged_from] == NO_PEG)
        return;
    struct pen pen = {.canvas = canvas,
                      .box = {0, 0, canvas->width, canvas->height},
                      .x = canvas->pointer.x - peg_width(size) / 2,
                      .y = canvas->pointer.y};
    draw_peg(&pen, size, view->position.rules, editor->color[editor->dragged_from]);
}
