#include "board/view/pieces.h"

#include <inttypes.h>
#include <stdarg.h>

#include "text/width.h"

/* `@` is the sign, `_` and `█` are solid, and a space is left as it was. */
static const struct {
    int width, height;
    const char *art[3];
} shapes[] = {
    [SHAPE_DOT] = {1, 1, {"@"}},
    [SHAPE_NARROW] = {3, 1, {"▐@▌"}},
    [SHAPE_FLAT] = {3, 1, {"_@_"}},
    [SHAPE_ROUND] = {5, 3, {" ▄▄▄ ", "▐_@_▌", " ▀▀▀ "}},
    [SHAPE_LARGE] = {7, 3, {"▄█████▄", "██_@_██", "▀█████▀"}},
};

enum { NAME_COLUMNS = 20 };

int shape_width(enum shape shape)
{
    return shapes[shape].width;
}

int shape_height(enum shape shape)
{
    return shapes[shape].height;
}

static enum ink peg_ink(int number)
{
    return (enum ink)(INK_FIRST_PEG + 2 * number);
}

enum ink color_ink(const struct rules *rules, int color)
{
    /* Red, green, blue, yellow, purple, orange, cyan, magenta, white and tan, as the inks go. */
    static const char initials[] = "RGBYPOCMWT";
    _Static_assert(sizeof initials - 1 == PEG_INKS, "each colour needs an initial");
    int unnamed_before = color;
    for (int number = 0; number < PEG_INKS; number++) {
        const int named = rules_color_of(rules, initials[number]);
        if (named == color)
            return peg_ink(number);
        unnamed_before -= named >= 0 && named < color;
    }
    int number = 0;
    while (rules_color_of(rules, initials[number]) >= 0 || unnamed_before-- > 0)
        number++;
    return peg_ink(number);
}

static void draw_art(struct pen *pen, struct text art, enum ink ink, char sign)
{
    while (art.length > 0) {
        const struct text part = {art.bytes, text_printable_length(art)};
        art = text_after(art, part.length);
        if (part.bytes[0] == ' ') {
            pen->x++;
        } else if (part.bytes[0] == '@' || part.bytes[0] == '_') {
            pen->style = (struct style){ink + 1, ink, true};
            pen_write(pen, (struct text){part.bytes[0] == '@' ? &sign : " ", 1});
        } else {
            pen->style = (struct style){ink, text_is(part, "█") ? ink : INK_PLAIN, false};
            pen_write(pen, part);
        }
    }
}

void draw_block(struct pen *pen, enum shape shape, enum ink ink, char sign)
{
    if (shape == SHAPE_NARROW && !pen->canvas->unicode)
        shape = SHAPE_FLAT;
    for (int line = 0; line < shapes[shape].height; line++) {
        struct pen copy = *pen;
        copy.y += line - shapes[shape].height / 2;
        draw_art(&copy, text_of(shapes[shape].art[line]), ink, sign);
    }
    pen->x += shapes[shape].width;
}

void draw_peg(struct pen *pen, enum shape shape, const struct rules *rules, int color)
{
    draw_block(pen, shape, color_ink(rules, color), rules->symbols[color]);
}

void draw_code(struct pen *pen, enum shape shape, const struct rules *rules, struct code code)
{
    for (int peg = 0; peg < rules->pegs; peg++)
        draw_peg(pen, shape, rules, code.peg[peg]);
}

void draw_button(struct pen *pen, const char *label, struct key click)
{
    struct pen copy = *pen;
    copy.click = click;
    copy.style.back = INK_BUTTON;
    pen_print_bold(&copy, INK_ON_BUTTON, "%s", label);
    pen->x = copy.x;
}

int score_width(int pegs, bool spaced)
{
    return spaced ? 2 * pegs + 1 : pegs + 2;
}

void draw_score(struct pen *pen, int pegs, const struct score *score, bool spaced)
{
    struct pen copy = *pen;
    copy.style.back = score ? INK_TRAY : INK_SOCKET;
    for (int peg = 0; peg < pegs; peg++) {
        if (spaced || peg == 0)
            pen_print(&copy, INK_PLAIN, " ");
        if (score && peg < score_blacks(*score))
            pen_print_bold(&copy, INK_BLACK_PEG, "●");
        else if (score && peg < score_blacks(*score) + score_whites(*score))
            pen_print_bold(&copy, INK_WHITE_PEG, "○");
        else
            pen_print(&copy, INK_EMPTY_PEG, score ? "·" : " ");
    }
    pen_print(&copy, INK_PLAIN, " ");
    pen->x = copy.x;
}

void draw_legend_peg(struct pen *pen, struct score score)
{
    draw_score(pen, 1, &score, false);
}

static void draw_across(struct pen *pen, enum ink ink, const char *left, const char *middle,
                        const char *right)
{
    pen_print(pen, ink, "%s", left);
    for (int x = 2; x < pen->box.width; x++)
        pen_write(pen, text_of(middle));
    pen_write(pen, text_of(right));
    pen_next_line(pen);
}

void draw_frame(struct canvas *canvas, struct box box, enum ink ink)
{
    canvas_paint(canvas, box, INK_BOARD);
    struct pen pen = pen_in(canvas, box);
    draw_across(&pen, ink, "╭", "─", "╮");
    for (int line = 2; line < box.height; line++)
        draw_across(&pen, ink, "│", " ", "│");
    draw_across(&pen, ink, "╰", "─", "╯");
}

void draw_divider(struct canvas *canvas, struct box frame, int y, enum ink ink)
{
    struct pen pen = pen_in(canvas, frame);
    pen.y = y;
    draw_across(&pen, ink, "├", "─", "┤");
}

void draw_banner(struct pen *pen, enum shape shape, int gap, const char *word)
{
    pen_center(pen, (int)strlen(word) * (shape_width(shape) + gap) - gap);
    for (int i = 0; word[i]; i++, pen->x += gap)
        draw_block(pen, shape, peg_ink(i % PEG_INKS), word[i]);
}

struct tip command_tip(const struct board *board, enum action action, const char *label)
{
    const struct shortcut shortcut = shortcut_for_action(action);
    struct tip tip = {{shortcut.letter}, label, {action, 0}};
    if (!board_takes_shortcut(board, shortcut.letter))
        snprintf(tip.key, sizeof tip.key, "F%d", shortcut.function_key);
    return tip;
}

int tip_width(const struct tip *tip)
{
    return text_width(text_of(tip->key)) + 1 + text_width(text_of(tip->label));
}

void draw_tip(struct pen *pen, const struct tip *tip)
{
    pen->click = tip->click;
    pen_print_bold(pen, INK_ACCENT, "%s", tip->key);
    pen_print(pen, INK_PLAIN, " %s", tip->label);
    pen->click = (struct key){0};
}

void draw_tip_line(struct pen *pen, const struct tip *tips, int count)
{
    enum { GAP = 3 };
    int shown = 0, width = tip_width(&tips[count - 1]);
    while (shown < count - 1 && width + GAP + tip_width(&tips[shown]) <= pen->box.width)
        width += GAP + tip_width(&tips[shown++]);
    pen_center(pen, width);
    for (int i = 0; i < shown; i++) {
        draw_tip(pen, &tips[i]);
        pen->x += GAP;
    }
    draw_tip(pen, &tips[count - 1]);
}

struct escaped format_count(uint64_t count)
{
    struct escaped shown = count >= 1000 ? format_count(count / 1000) : (struct escaped){""};
    const size_t length = strlen(shown.text);
    snprintf(shown.text + length, sizeof shown.text - length, length ? ",%03" PRIu64 : "%" PRIu64,
             count % 1000);
    return shown;
}

struct escaped shorten(struct escaped text, int columns)
{
    if (text_width(text_of(text.text)) <= columns)
        return text;
    struct escaped cut;
    const struct text start = text_cut(text_of(text.text), columns - 1);
    snprintf(cut.text, sizeof cut.text, "%.*s…", min((int)start.length, 190), start.bytes);
    return cut;
}

struct escaped name_of(const struct setup *setup, enum role role)
{
    return shorten(setup_name(setup, role), NAME_COLUMNS);
}

struct problem sentence(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const struct problem words = problem_format(format, arguments);
    va_end(arguments);
    return words;
}
