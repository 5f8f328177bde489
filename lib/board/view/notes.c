/* The notes: a line of colours for the whole code, and one for each peg. */
#include "board/view/parts.h"

enum { LABEL_COLUMNS = sizeof "▸Peg 10" - sizeof "▸" + 2, WIDEST_STEP = 4 };

static void draw_note(struct pen pen, int step, const struct play *play, int line, int color)
{
    const struct rules *rules = &play->setup.rules;
    const struct notes_editor *editor = &play->notes_editor;
    const enum note note = notes_get(&play->notes, line, color);
    const struct box box = {pen.x, pen.y, min(step, shape_width(SHAPE_FLAT)), 1};
    const bool wide = box.width > 2,
               chosen = editor->open && editor->line == line && editor->color == color;
    canvas_link(pen.canvas, box, note_key(line, color));
    if (chosen)
        canvas_paint(pen.canvas, box, INK_SHIELD);
    if (note == NOTE_CONFIRMED && wide)
        draw_marked_peg(&pen, SHAPE_FLAT, rules, color, MARK_RIGHT);
    else if (note == NOTE_CONFIRMED)
        draw_block(&pen, SHAPE_DOT, INK_RIGHT, color_sign(rules, color));
    else if (note == NOTE_CROSSED)
        pen_print(&pen, chosen ? INK_ON_SHIELD : INK_HOLE, wide ? " ×" : "×");
    else if (wide && pen.canvas->shaded && pen.canvas->unicode && !symbols_are_alphabet(rules))
        draw_peg(&pen, SHAPE_BEAD, rules, color);
    else
        pen_print(&pen, chosen ? INK_ON_SHIELD : INK_LABEL, "%*c", 1 + wide,
                  color_sign(rules, color));
    struct cell *sign = canvas_at(pen.canvas, box.x + wide, box.y);
    if (chosen && sign)
        sign->style.underlined = true;
}

/* The first of `shown` out of `count`, such that the cursor is among them. */
static int first_shown(int cursor, int shown, int count)
{
    return min(max(cursor - shown / 2, 0), count - shown);
}

void write_notes(struct pen *pen, const struct play *play, int most_lines)
{
    const struct rules *rules = &play->setup.rules;
    const struct notes_editor *editor = &play->notes_editor;
    const int room = max(pen->box.width - LABEL_COLUMNS, 1);
    const int step = min(max(room / rules->colors, 1), WIDEST_STEP);
    const int colors = min(rules->colors, room), lines = min(rules->pegs + 1, most_lines);
    const int first_color = first_shown(editor->color, colors, rules->colors);
    const int first_line = first_shown(editor->line, lines, rules->pegs + 1);
    canvas_paint(pen->canvas,
                 (struct box){pen->box.x, pen->y, LABEL_COLUMNS + colors * step, lines}, INK_BOARD);
    for (int line = first_line; line < first_line + lines; line++) {
        const bool chosen = editor->open && editor->line == line;
        pen_print_bold(pen, INK_GOLD, chosen ? "▸" : " ");
        if (line == WHOLE_CODE)
            pen_print(pen, chosen ? INK_GOLD : INK_LABEL, "Code");
        else
            pen_print(pen, chosen ? INK_GOLD : INK_HOLE, "Peg %d", line);
        for (int i = 0; i < colors; i++) {
            pen->x = pen->box.x + LABEL_COLUMNS + i * step;
            draw_note(*pen, step, play, line, first_color + i);
        }
        pen_next_line(pen);
    }
}
