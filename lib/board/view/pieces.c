#include "board/view/pieces.h"

#include <inttypes.h>

#include "text/width.h"

/* `@` is the sign, `<` and `>` hold any brackets, `#` is solid, and a space is left as it was.
 * Tall shapes are of lines and backgrounds only: block glyphs leave seams in many fonts. */
static const struct {
    int width, height;
    const char *art[3];
} shapes[] = {
    [SHAPE_DOT] = {1, 1, {"@"}},
    [SHAPE_BEAD] = {3, 1, {"●@ "}},
    [SHAPE_NARROW] = {3, 1, {"▐@▌"}},
    [SHAPE_FLAT] = {3, 1, {"<@>"}},
    [SHAPE_ROUND] = {5, 3, {"╭───╮", "│<@>│", "╰───╯"}},
    [SHAPE_LARGE] = {7, 3, {"#######", "##<@>##", "#######"}},
};

/* What is drawn in a shape. */
struct face {
    enum ink ink;
    char sign;
    enum mark mark;
    bool letter;
};

enum { NAME_COLUMNS = 20 };

/* More pegs than this are hard to count at a glance, so a score gives its numbers too. */
enum { COUNTABLE_PEGS = 5 };

int shape_width(enum shape shape)
{
    return shapes[shape].width;
}

int shape_height(enum shape shape)
{
    return shapes[shape].height;
}

enum ink mark_ink(enum mark mark)
{
    return (enum ink)(INK_NEITHER + 2 * mark);
}

static void draw_art(struct pen *pen, struct text art, struct face face)
{
    static const char places[] = "<@>", opening[] = " ([", closing[] = " )]";
    const char signs[] = {opening[face.mark], face.sign, closing[face.mark]};
    const bool bead = text_starts_with(art, "●");
    while (art.length > 0) {
        const struct text part = {art.bytes, text_printable_length(art)};
        const char *place = strchr(places, part.bytes[0]);
        art = text_after(art, part.length);
        if (place || part.bytes[0] == '#') {
            pen->style = bead
                             ? (struct style){.fore = INK_BRIGHT}
                             : (struct style){.fore = face.ink + 1, .back = face.ink, .bold = true};
            pen_write(pen, place ? (struct text){&signs[place - places], 1} : text_of(" "));
        } else if (pen->canvas->unicode && part.bytes[0] != ' ') {
            pen->style = (struct style){.fore = face.ink};
            pen_write(pen, part);
        } else {
            pen->x++;
        }
    }
}

static void draw_face(struct pen *pen, enum shape shape, struct face face)
{
    if (shape == SHAPE_BEAD && (face.letter || !pen->canvas->unicode))
        shape = SHAPE_NARROW;
    if (shape == SHAPE_NARROW && (!pen->canvas->unicode || face.mark != MARK_NEITHER))
        shape = SHAPE_FLAT;
    for (int line = 0; line < shapes[shape].height; line++) {
        struct pen copy = *pen;
        copy.y += line - shapes[shape].height / 2;
        draw_art(&copy, text_of(shapes[shape].art[line]), face);
    }
    pen->x += shapes[shape].width;
}

void draw_block(struct pen *pen, enum shape shape, enum ink ink, char sign)
{
    draw_face(pen, shape, (struct face){.ink = ink, .sign = sign});
}

void draw_piece(struct pen *pen, enum shape shape, const struct rules *rules, enum ink ink,
                char sign)
{
    draw_face(pen, shape, (struct face){ink, sign, MARK_NEITHER, symbols_are_alphabet(rules)});
}

void draw_peg(struct pen *pen, enum shape shape, const struct rules *rules, int color)
{
    draw_piece(pen, shape, rules, color_ink(rules, color), color_sign(rules, color));
}

void draw_marked_peg(struct pen *pen, enum shape shape, const struct rules *rules, int color,
                     enum mark mark)
{
    const bool letter = symbols_are_alphabet(rules);
    const enum ink ink = letter ? mark_ink(mark) : color_ink(rules, color);
    draw_face(pen, shape, (struct face){ink, color_sign(rules, color), mark, letter});
}

void draw_scored_peg(struct pen *pen, enum shape shape, const struct rules *rules,
                     const struct turn *turn, int peg)
{
    if (rules->scoring == SCORING_MARKS)
        draw_marked_peg(pen, shape, rules, turn->guess.peg[peg],
                        score_mark(rules, turn->score, peg));
    else
        draw_peg(pen, shape, rules, turn->guess.peg[peg]);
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

void write_bar(struct pen *pen, enum ink ink, int length)
{
    for (int i = 0; i < length; i++)
        pen_print(pen, ink, "■");
}

enum ink skill_ink(int skill)
{
    return skill >= 90 ? INK_WON : skill >= 60 ? INK_GOLD : INK_WRONG;
}

void write_skill(struct pen *pen, int skill, int width)
{
    pen_print_bold(pen, INK_BRIGHT, "%-5s", message("%d%%", skill).text);
    write_bar(pen, skill_ink(skill), (skill * width + 50) / 100);
}

bool scores_have_tray(const struct rules *rules)
{
    return rules->scoring != SCORING_MARKS || !symbols_are_alphabet(rules);
}

static int numbers_width(const struct rules *rules)
{
    if (rules->pegs <= COUNTABLE_PEGS || rules->scoring == SCORING_MARKS)
        return 0;
    return rules->scoring == SCORING_PEGS ? (int)strlen(" 3 2") : (int)strlen(" 10");
}

int score_width(const struct rules *rules, enum tray tray)
{
    const int numbers = numbers_width(rules);
    return (int)tray * rules->pegs + numbers + (tray == TRAY_TIGHT && numbers == 0 ? 2 : 1);
}

/* Black and white differ in their characters too, for text that is copied from the screen. Only
 * without colours is the white peg hollow, and a large peg then gets an outline for its size. */
static void draw_score_peg(struct pen *pen, enum mark mark, enum tray tray)
{
    const enum ink ink = mark == MARK_RIGHT ? INK_BLACK_PEG : INK_WHITE_PEG;
    const bool solid = tray == TRAY_LARGE && pen->canvas->shaded;
    const bool outlined = tray == TRAY_LARGE && !solid;
    if (outlined && mark != MARK_NEITHER)
        draw_outline(pen->canvas, (struct box){pen->x - 1, pen->y - 1, 3, 3}, ink);
    pen->style.back = solid && mark != MARK_NEITHER ? ink : INK_PLAIN;
    if (mark == MARK_NEITHER)
        pen_print(pen, INK_EMPTY_PEG, solid ? "╶╴" : "·");
    else if (solid)
        pen_print(pen, ink, mark == MARK_RIGHT ? "██" : "░░");
    else
        pen_print(pen, ink, mark == MARK_RIGHT ? "●" : pen->canvas->shaded ? "◉" : "○");
    pen->x += outlined;
}

void draw_tray(struct pen *pen, const struct rules *rules, const struct score *score,
               enum tray tray, enum ink ink)
{
    const int width = score_width(rules, tray), height = tray == TRAY_LARGE ? 3 : 1;
    struct pen copy = *pen;
    copy.style.back = ink;
    for (copy.y -= height / 2; copy.y <= pen->y + height / 2; copy.y++) {
        copy.x = pen->x;
        pen_print(&copy, INK_PLAIN, "%*s", width, "");
    }
    copy = *pen;
    pen->x += width;
    for (int peg = 0; score && peg < rules->pegs; peg++) {
        copy.x += tray != TRAY_TIGHT || peg == 0;
        draw_score_peg(&copy, mark_at(rules, *score, peg), tray);
    }
    if (!score || numbers_width(rules) == 0)
        return;
    copy.style.back = INK_PLAIN;
    copy.x += score_whites(*score) < MAX_PEGS && score_blacks(*score) < MAX_PEGS;
    pen_print_bold(&copy, INK_BLACK_PEG, "%d", score_blacks(*score));
    if (rules->scoring == SCORING_PEGS)
        pen_print_bold(&copy, INK_WHITE_PEG, " %d", score_whites(*score));
}

void draw_score(struct pen *pen, const struct rules *rules, const struct score *score,
                enum tray tray)
{
    draw_tray(pen, rules, score, tray, INK_TRAY);
}

void draw_legend_peg(struct pen *pen, const struct rules *rules, enum mark mark)
{
    if (rules->scoring == SCORING_MARKS) {
        const enum ink ink = symbols_are_alphabet(rules) ? mark_ink(mark) : INK_SHIELD;
        draw_face(pen, SHAPE_FLAT, (struct face){.ink = ink, .sign = ' ', .mark = mark});
        return;
    }
    const struct rules one_peg = rules_of_size(1, MIN_COLORS);
    const struct score score = score_of(mark == MARK_RIGHT, mark == MARK_ELSEWHERE);
    draw_score(pen, &one_peg, &score, TRAY_TIGHT);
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

void draw_outline(struct canvas *canvas, struct box box, enum ink ink)
{
    struct pen pen = pen_in(canvas, box);
    draw_across(&pen, ink, "╭", "─", "╮");
    for (int line = 2; line < box.height; line++)
        draw_across(&pen, ink, "│", " ", "│");
    draw_across(&pen, ink, "╰", "─", "╯");
}

void draw_frame(struct canvas *canvas, struct box box, enum ink ink)
{
    canvas_paint(canvas, box, INK_BOARD);
    draw_outline(canvas, box, ink);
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
        draw_block(pen, shape, peg_ink(i % MAX_BOARD_COLORS), word[i]);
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

struct problem describe_codes(const struct rules *rules)
{
    const bool words = symbols_are_alphabet(rules);
    const char *peg = words ? "letter" : "peg", *unique = rules->unique ? ", unique" : "";
    if (rules->secrets.count > 0)
        return message("%s %s%s of %d %s%s", format_count(rules->secrets.count).text,
                       words ? "word" : "code", plural(rules->secrets.count), rules->pegs, peg,
                       plural(rules->pegs));
    if (words)
        return message("%d %s%s%s", rules->pegs, peg, plural(rules->pegs), unique);
    return message("%d %s%s, %d colours%s", rules->pegs, peg, plural(rules->pegs), rules->colors,
                   unique);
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
