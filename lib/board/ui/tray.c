/* What there is to pick from: the tray of colours or the keyboard, and the notes about them. */
#include "board/ui/prose.h"
#include "board/ui/rows.h"

enum { NOT_KNOWN = -1, ANY_WIDTH = 4 };

static enum note note_on(const struct board_view *view, int line, int color)
{
    return view->notes ? notes_get(view->notes, line, color) : NOTE_NONE;
}

/* The best mark that a colour has earned. Only what a row says by itself counts: anything that
 * takes reasoning is left to the notes. */
static int best_mark(const struct board_view *view, int color)
{
    const struct rules *rules = view->position.rules;
    const enum note note = note_on(view, WHOLE_CODE, color);
    int best = note == NOTE_NONE ? NOT_KNOWN : note == NOTE_CROSSED ? MARK_NEITHER : MARK_ELSEWHERE;
    for (size_t row = 0; row < view->position.count; row++) {
        const struct turn *turn = &view->position.turns[row];
        const bool tells =
            scores_are_marks(rules) ||
            (rules_are_words(rules) && scores_count_matches(rules) && turn->score.number == 0);
        for (int peg = 0; tells && peg < rules->pegs; peg++)
            if (turn->guess.peg[peg] == color)
                best = max(best, (int)score_mark(rules, turn->score, peg));
    }
    return best;
}

static void draw_key(struct pen pen, enum peg_size size, const struct board_view *view, int color)
{
    const wchar_t sign = color_sign(view->position.rules, color);
    const int mark = best_mark(view, color);
    pen.click = (struct key){DO_COLOR, color};
    if (mark == NOT_KNOWN)
        draw_block(&pen, size, INK_LIVE, sign);
    else if (mark == MARK_NEITHER)
        draw_bare(&pen, size, INK_FAINT, sign);
    else if (pen.canvas->look.depth != DEPTH_NONE)
        draw_tile(&pen, size, (enum mark)mark, sign);
    else
        pen_bold(&pen, INK_TEXT, " %s%s", unicode_encode(sign).text,
                 unicode_encode(MARK_SIGNS[mark]).text);
}

static void draw_keyboard(struct canvas *canvas, const struct board_view *view,
                          const struct layout *layout)
{
    const struct keyboard keyboard = keyboard_of(view->position.rules);
    const struct box box = layout->keyboard;
    const struct pen pen = canvas_region(canvas, box);
    const int step = key_step(layout->size), pitch = row_pitch(layout->size);
    const int y = box.y + box.height + 1 - keyboard.rows * pitch;
    for (int row = 0; row < keyboard.rows; row++) {
        const int x = box.x + (keyboard.widest - keyboard.count[row]) * step / 2;
        for (int key = 0; key < keyboard.count[row]; key++)
            draw_key(pen_at(pen, x + key * step, y + row * pitch), layout->size, view,
                     keyboard.color[row][key]);
    }
}

/* One that is ruled out loses its peg. One that is in the code gets a plus, if there is room. */
static void draw_color(struct pen pen, enum peg_size size, const struct board_view *view, int color)
{
    const struct rules *rules = view->position.rules;
    const int mark = best_mark(view, color);
    if (mark == MARK_NEITHER)
        draw_bare(&pen, size, INK_FAINT, color_sign(rules, color));
    else
        draw_peg(&pen, size, rules, color);
    if (mark > MARK_NEITHER && rules->colors <= TRAY_ROWS)
        pen_print(&pen, INK_SOFT, "+");
}

static void draw_names(struct canvas *canvas, const struct rules *rules,
                       const struct layout *layout)
{
    const struct box tray = layout->tray;
    struct pen pen = canvas_region(canvas, (struct box){0, tray.y, tray.x, tray.height});
    for (int color = 0; color < rules->colors && tray.x > ANY_WIDTH; color++) {
        pen = pen_at(pen, 0, tray.y + 1 + color * row_pitch(layout->size));
        const struct string name = shorten(rules->names[color], tray.x - 1);
        pen.x = max(tray.x - 1 - (int)strlen(rules->names[color]), 0);
        pen.click = (struct key){DO_COLOR, color};
        pen_print(&pen, INK_SOFT, "%s", name.text);
    }
}

/* The first ten colours are nearest to the board. */
static void draw_colors(struct canvas *canvas, const struct board_view *view,
                        const struct layout *layout)
{
    const struct rules *rules = view->position.rules;
    const struct box tray = layout->tray;
    const int right =
        tray.x + tray.width - peg_width(layout->size) - 1 - (rules->colors <= TRAY_ROWS);
    struct pen pen = draw_panel(canvas, tray);
    for (int color = 0; color < rules->colors; color++) {
        pen.click = (struct key){DO_COLOR, color};
        draw_color(pen_at(pen, right - color / TRAY_ROWS * tray_step(layout->size),
                          tray.y + 1 + color % TRAY_ROWS * row_pitch(layout->size)),
                   layout->size, view, color);
    }
    if (rules->named && rules->colors <= TRAY_ROWS)
        draw_names(canvas, rules, layout);
}

/* The first of `shown` out of `count`, such that the cursor is among them. */
static int first_shown(int cursor, int shown, int count)
{
    return min(max(cursor - shown / 2, 0), count - shown);
}

/* In the tray a note has the room of a peg. Elsewhere it is one cell. */
static void draw_note(struct pen pen, const struct board_view *view, const struct layout *layout,
                      int line, int color)
{
    const enum note note = note_on(view, line, color);
    const wchar_t sign = note == NOTE_CROSSED ? L'·' : color_sign(view->position.rules, color);
    const enum ink ink = note == NOTE_CROSSED ? INK_FAINT : INK_TEXT;
    const bool chosen = line == view->notes_editor->line && color == view->notes_editor->color;
    const enum peg_size size = line == WHOLE_CODE ? layout->size : PEG_SMALL;
    pen.click = note_key(line, color);
    if (layout->notes.width > 0) {
        pen_bold(&pen, INK_ACCENT, chosen ? "›" : " ");
        pen_write(&pen,
                  note == NOTE_CONFIRMED
                      ? (struct style){INK_SIGN, peg_ink(view->position.rules, color), true}
                      : (struct style){.fore = ink},
                  text_of(unicode_encode(sign).text));
        return;
    }
    if (chosen)
        draw_cursor(pen, size, size == PEG_SMALL);
    if (line == WHOLE_CODE)
        draw_color(pen, size, view, color);
    else if (note == NOTE_CONFIRMED)
        draw_peg(&pen, size, view->position.rules, color);
    else
        draw_bare(&pen, size, ink, sign);
}

/* A column for each peg, and then one for the whole code. What does not fit scrolls. */
static void draw_notes(struct canvas *canvas, const struct board_view *view,
                       const struct layout *layout)
{
    const struct rules *rules = view->position.rules;
    const struct notes_editor *editor = view->notes_editor;
    const bool in_tray = layout->notes.width == 0;
    const struct pen pen =
        in_tray ? draw_panel(canvas, layout->tray) : canvas_region(canvas, layout->notes);
    const int step = 2 + in_tray, top = pen.y + 2 * in_tray;
    const int pitch = in_tray ? row_pitch(layout->size) : 1 + (2 * rules->colors <= pen.box.height);
    const int pegs = min(rules->pegs, (pen.box.width - ANY_WIDTH) / step);
    const int colors = min(rules->colors, pen.box.height - 1);
    const int first_line =
        1 + first_shown(editor->line == WHOLE_CODE ? rules->pegs : editor->line, pegs, rules->pegs);
    const int first_color = first_shown(editor->color, colors, rules->colors);
    for (int column = 0; column <= pegs; column++) {
        const bool whole = column == pegs;
        const int line = whole ? WHOLE_CODE : first_line + column;
        const int x = pen.x + 2 * in_tray + column * step + whole;
        struct pen heading = pen_at(pen, x + (whole && in_tray && layout->size == PEG_LARGE), top);
        if (whole)
            pen_print(&heading, in_tray ? INK_SOFT : INK_ACCENT, "any");
        else
            pen_print(&heading, in_tray ? INK_SOFT : INK_ACCENT, in_tray ? "#%d" : " %d",
                      line % MAX_PEGS);
        for (int i = 0; i < colors; i++)
            draw_note(pen_at(pen, x, top + (in_tray ? pitch : 1) + i * pitch), view, layout, line,
                      first_color + i);
    }
}

void draw_tray(struct canvas *canvas, const struct board_view *view, const struct layout *layout)
{
    const bool notes_open = view->notes_editor && view->notes_editor->open;
    if (layout->keyboard.width > 0)
        draw_keyboard(canvas, view, layout);
    if (notes_open)
        draw_notes(canvas, view, layout);
    if (layout->tray.width > 0 && (!notes_open || layout->notes.width > 0))
        draw_colors(canvas, view, layout);
}

/* As "1, 2 or 5". */
static struct string list_colors(const struct board_view *view, int line, bool crossed,
                                 const char *last_word)
{
    const struct rules *rules = view->position.rules;
    struct string list = {""};
    for (int color = rules->colors - 1, count = 0; color >= 0; color--)
        if ((note_on(view, line, color) == NOTE_CROSSED) == crossed)
            list = string_format("%s%s%s", unicode_encode(color_sign(rules, color)).text,
                                 count++ == 1   ? last_word
                                 : list.text[0] ? ", "
                                                : "",
                                 list.text);
    return list;
}

void write_notes_summary(struct pen *pen, const struct board_view *view)
{
    const int line = view->notes_editor->line;
    const struct string out = list_colors(view, line, true, " and ");
    const struct string open = list_colors(view, line, false, " or ");
    write_heading(pen, INK_ACCENT, "Notes");
    if (!out.text[0])
        write_text(pen, INK_TEXT, "Type a symbol to cross it out, and again to confirm it.");
    else if (line == WHOLE_CODE)
        write_text(pen, INK_TEXT, "You have ruled out %s.", out.text);
    else if (open.text[0])
        write_text(pen, INK_TEXT, "You think peg #%d is %s.", line, open.text);
    else
        write_text(pen, INK_TEXT, "You have left no colour for peg #%d.", line);
}
