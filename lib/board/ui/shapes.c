#include "board/ui/shapes.h"

enum { LEAST_LARGE_HEIGHT = 30 };

bool allows_large_pegs(const struct canvas *canvas)
{
    return look_is_smooth(canvas->look) && canvas->height >= LEAST_LARGE_HEIGHT;
}

static void draw_line(struct pen pen, int down, enum ink ink, const char *signs)
{
    pen.y += down;
    pen_write(&pen, (struct style){.fore = ink}, text_of(signs));
}

void draw_bare(struct pen *pen, enum peg_size size, enum ink ink, wchar_t sign)
{
    const int above = size == PEG_LARGE;
    if (pen->click.action != DO_NOTHING)
        pen_link(pen, (struct box){pen->x, pen->y - above, peg_width(size), 1 + 2 * above},
                 pen->click);
    draw_line(pen_at(*pen, pen->x + peg_width(size) / 2, pen->y), 0, ink,
              unicode_encode(sign).text);
    pen->x += peg_width(size);
}

void draw_block(struct pen *pen, enum peg_size size, enum ink ink, wchar_t sign)
{
    const struct look look = pen->canvas->look;
    const bool blank = sign == ' ';
    if (!look_is_shaded(look) && (ink == INK_HOLE || (ink == INK_LIVE && blank))) {
        const wchar_t hole = ink == INK_LIVE ? '_' : L'·';
        draw_bare(pen, size, blank && ink == INK_HOLE ? INK_FAINT : INK_TEXT, blank ? hole : sign);
        return;
    }
    if (!look_is_shaded(look) && ink < INK_TEXT)
        ink = INK_TEXT;
    if (blank && !look.unicode) /* without their edges, holes would run together */
        sign = '.';
    const struct style face = {blank ? INK_FAINT : INK_SIGN, ink, !blank}, edge = {.fore = ink};
    const struct text padding = text_of(size == PEG_LARGE || !look.unicode ? " " : "");
    if (size == PEG_LARGE) {
        draw_line(*pen, -1, ink, "▗▄▄▄▖");
        draw_line(*pen, +1, ink, "▝▀▀▀▘");
    }
    pen_write(pen, edge, text_of(look.unicode ? "▐" : ""));
    pen_write(pen, face, padding);
    pen_write(pen, face, text_of(unicode_encode(sign).text));
    pen_write(pen, face, padding);
    pen_write(pen, edge, text_of(look.unicode ? "▌" : ""));
}

void draw_cursor(struct pen pen, enum peg_size size, bool tight)
{
    static const char *const sides[2][3] = {{"╭", "│", "╰"}, {"╮", "│", "╯"}};
    if (size == PEG_SMALL) {
        draw_line(pen, -1, INK_TEXT, tight ? "╭─╮" : "───");
        draw_line(pen, +1, INK_TEXT, tight ? "╰─╯" : "───");
    }
    for (int line = 0; line < 3 && !tight; line++) {
        draw_line(pen_at(pen, pen.x - 1, pen.y), line - 1, INK_TEXT, sides[0][line]);
        draw_line(pen_at(pen, pen.x + peg_width(size), pen.y), line - 1, INK_TEXT, sides[1][line]);
    }
}

static void draw_across(struct pen pen, int y, const char *left, const char *right)
{
    pen.y = y;
    pen_repeat(&pen, INK_FAINT, left, 1);
    if (strcmp(left, right) == 0)
        pen.x += pen.box.width - 2;
    else
        pen_repeat(&pen, INK_FAINT, "─", pen.box.width - 2);
    pen_repeat(&pen, INK_FAINT, right, 1);
}

/* Half a line more, above and below. Where two bands meet, their edges make a whole line. */
static void draw_edges(struct pen pen, struct box box, enum ink ink)
{
    const struct cell *above = canvas_at(pen.canvas, box.x, box.y - 1);
    const bool meets = above && above->style.fore == ink && strcmp(above->text, "▀") == 0;
    if (meets)
        pen_fill(&pen, (struct box){box.x, box.y - 1, box.width, 1}, ink);
    pen = pen_at(pen, box.x, box.y - 1);
    pen_repeat(&pen, ink, meets ? " " : "▄", box.width);
    pen = pen_at(pen, box.x, box.y + box.height);
    pen_repeat(&pen, ink, "▀", box.width);
}

struct pen draw_panel(struct canvas *canvas, struct box box)
{
    struct pen pen =
        canvas_region(canvas, (struct box){box.x, box.y - 1, box.width, box.height + 2});
    if (look_is_shaded(canvas->look)) {
        pen_fill(&pen, box, INK_BOARD);
        if (canvas->look.unicode)
            draw_edges(pen, box, INK_BOARD);
        return pen;
    }
    draw_across(pen, box.y - 1, "╭", "╮");
    for (int y = box.y; y < box.y + box.height; y++)
        draw_across(pen, y, "│", "│");
    draw_across(pen, box.y + box.height, "╰", "╯");
    return pen;
}

void draw_band(struct pen panel, enum peg_size size, int y)
{
    const int above = size == PEG_LARGE;
    const struct box box = {panel.box.x + 1, y - above, panel.box.width - 2, 1 + 2 * above};
    if (!look_is_shaded(panel.canvas->look)) {
        panel = pen_at(panel, box.x, y);
        pen_bold(&panel, INK_TEXT, ">");
        return;
    }
    pen_fill(&panel, box, INK_HOLE);
    if (size == PEG_SMALL && panel.canvas->look.unicode)
        draw_edges(panel, box, INK_HOLE);
}

void draw_bar(struct pen *pen, int width, enum ink ink, int value, int most)
{
    const int64_t rounded = ((int64_t)value * width + most / 2) / max(most, 1);
    const int full = (int)min(max(rounded, value > 0), width);
    const bool smooth = look_is_smooth(pen->canvas->look);
    pen_repeat(pen, ink, "━", full);
    pen_repeat(pen, smooth ? INK_HOLE : INK_FAINT, smooth ? "━" : "─", width - full);
}
