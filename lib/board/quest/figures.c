#include "board/quest/figures.h"

#include "base/array.h"
#include "base/minmax.h"

static enum ink pixel_ink(char pixel, enum ink tint)
{
#define PEG_COLOR_NAME(name, peg, sign, basic_peg, basic_sign) name,
    static const char *const pegs[] = {PEG_COLOR_TABLE(PEG_COLOR_NAME)};
    static const char *const palette['z' + 1] = {
        ['k'] = "black", ['w'] = "white",    ['s'] = "silver", ['g'] = "grey",   ['u'] = "steel",
        ['r'] = "red",   ['p'] = "pink",     ['S'] = "salmon", ['o'] = "orange", ['y'] = "yellow",
        ['G'] = "gold",  ['e'] = "beige",    ['t'] = "tan",    ['b'] = "brown",  ['l'] = "lime",
        ['j'] = "jade",  ['n'] = "green",    ['m'] = "mint",   ['T'] = "teal",   ['c'] = "sky",
        ['B'] = "blue",  ['L'] = "lavender", ['v'] = "violet", ['P'] = "purple", ['R'] = "rust",
    };
    const char *name = palette[(int)pixel];
    if (name && tint != INK_PLAIN && pixel != 'k')
        return tint;
    for (int row = 0; name && row < (int)LENGTH(pegs); row++)
        if (strcmp(pegs[row], name) == 0)
            return peg_ink(row);
    return INK_PLAIN;
}

static void draw_pixels(struct pen *pen, const struct figure *figure, int line, int scale,
                        enum ink tint)
{
    for (int x = 0; x < FIGURE_WIDTH * scale; x++) {
        const enum ink upper = pixel_ink(figure->pixels[2 * line / scale][x / scale], tint);
        const enum ink lower = pixel_ink(figure->pixels[(2 * line + 1) / scale][x / scale], tint);
        pen->style = lower == INK_PLAIN ? (struct style){.fore = upper}
                                        : (struct style){.fore = lower, .back = upper};
        if (upper == INK_PLAIN && lower == INK_PLAIN)
            pen->x++;
        else
            pen_write(pen, text_of(upper == lower ? " " : lower == INK_PLAIN ? "▀" : "▄"));
    }
}

void draw_figure(struct pen pen, const struct figure *figure, int scale, enum ink tint)
{
    const int left = pen.x;
    if (pen.canvas->unicode && pen.canvas->shaded) {
        for (int line = 0; line < FIGURE_HEIGHT * scale; line++, pen.y++, pen.x = left)
            draw_pixels(&pen, figure, line, scale, tint);
        return;
    }
    pen.y += (FIGURE_HEIGHT * scale - SKETCH_HEIGHT) / 2;
    for (int line = 0; line < SKETCH_HEIGHT; line++, pen.y++) {
        pen.x = left + FIGURE_WIDTH * (scale - 1) / 2;
        pen_print(&pen, tint == INK_PLAIN ? INK_GOLD : tint, "%s", figure->sketch[line]);
    }
}

static int columns_of(int value, int most, int width)
{
    return max((int)((int64_t)value * width / most), value > 0);
}

void draw_bar(struct pen *pen, int width, struct bar bar)
{
    const int full = columns_of(bar.value, bar.most, width);
    const int lost = columns_of(bar.lost_from, bar.most, width);
    const bool solid = pen->canvas->unicode && pen->canvas->shaded;
    for (int x = 0; x < width; x++) {
        const enum ink ink = x < full ? bar.ink : x < lost ? INK_BRIGHT : INK_HIGHLIGHT;
        pen_print(pen, ink, solid ? "▀" : ink != INK_HIGHLIGHT ? "━" : "·");
    }
}

enum ink life_ink(int life, int full_life)
{
    return life > full_life / 2 ? INK_WON : life > full_life / 5 ? INK_GOLD : INK_WRONG;
}
