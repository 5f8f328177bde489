#include "display.h"

#include <langinfo.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/array.h"
#include "base/minmax.h"
#include "text/width.h"

enum { SCREEN_COLUMNS = 76, BAR_COLUMNS = 24 };

static bool takes_escapes(void)
{
    const char *term = getenv("TERM");
    const char *no_color = getenv("NO_COLOR");
    return term && *term && strcmp(term, "dumb") != 0 && !(no_color && *no_color);
}

struct display display_detect(void)
{
    if (!isatty(STDOUT_FILENO))
        return (struct display){0};
    setlocale(LC_CTYPE, "");
    return (struct display){
        .terminal = true,
        .styled = takes_escapes(),
        .unicode = strcmp(nl_langinfo(CODESET), "UTF-8") == 0,
    };
}

const char *style(const struct display *display, enum text_style style)
{
    static const char *const escapes[] = {
        [STYLE_PLAIN] = "\033[m",    [STYLE_BOLD] = "\033[0;1m",   [STYLE_FAINT] = "\033[0;2m",
        [STYLE_RED] = "\033[0;31m",  [STYLE_GREEN] = "\033[0;32m", [STYLE_YELLOW] = "\033[0;33m",
        [STYLE_CYAN] = "\033[0;36m",
    };
    return display->styled ? escapes[style] : "";
}

void draw_clear(const struct display *display)
{
    fputs(display->styled ? "\033[H\033[2J" : "\n", stdout);
}

void draw_glyphs(const struct display *display, enum glyph glyph, int count)
{
    static const struct {
        const char *unicode, *ascii;
    } glyphs[] = {
        [GLYPH_FULL] = {"█", "#"},  [GLYPH_EMPTY] = {"░", "."}, [GLYPH_BLACK] = {"●", "*"},
        [GLYPH_WHITE] = {"○", "o"}, [GLYPH_MISS] = {"·", "."},  [GLYPH_RULE] = {"─", "-"},
    };
    for (int i = 0; i < count; i++)
        fputs(display->unicode ? glyphs[glyph].unicode : glyphs[glyph].ascii, stdout);
}

void draw_name(const char *name, int columns)
{
    const struct text whole = text_of(name);
    const char *dots = text_width(whole) > columns ? "..." : "";
    const int room = columns - (int)strlen(dots);
    const struct text part = text_cut(whole, room);
    printf("%.*s%s%*s", (int)part.length, part.bytes, dots, room - text_width(part), "");
}

void draw_heading(const struct display *display, const char *title)
{
    fputs(style(display, STYLE_FAINT), stdout);
    draw_glyphs(display, GLYPH_RULE, 2);
    printf("%s %s %s", style(display, STYLE_BOLD), title, style(display, STYLE_FAINT));
    draw_glyphs(display, GLYPH_RULE, SCREEN_COLUMNS - 4 - text_width(text_of(title)));
    puts(style(display, STYLE_PLAIN));
}

void draw_bar(const struct display *display, enum text_style color, int value, int most)
{
    const int full = max((int)((int64_t)value * BAR_COLUMNS / most), value > 0);
    printf("%s%s", display->unicode ? "" : "[", style(display, color));
    draw_glyphs(display, GLYPH_FULL, full);
    fputs(style(display, STYLE_FAINT), stdout);
    draw_glyphs(display, GLYPH_EMPTY, BAR_COLUMNS - full);
    printf("%s%s", style(display, STYLE_PLAIN), display->unicode ? "" : "]");
}

void draw_code(const struct display *display, const struct rules *rules, struct code code)
{
    /* Background and digit, from the sixteen colours that every colour terminal has. */
    static const char *const colors[] = {
        "41;97", "42;30", "44;97", "103;30", "45;97", "46;30", "47;30", "100;97", "43;30", "40;97",
    };
    for (int peg = 0; peg < rules->pegs; peg++) {
        if (display->styled)
            printf("\033[%sm", colors[code.peg[peg] % LENGTH(colors)]);
        printf(" %c %s", rules->symbols[code.peg[peg]], style(display, STYLE_PLAIN));
    }
}

void draw_score(const struct display *display, int pegs, struct score score)
{
    draw_glyphs(display, GLYPH_BLACK, score_blacks(score));
    draw_glyphs(display, GLYPH_WHITE, score_whites(score));
    draw_glyphs(display, GLYPH_MISS, pegs - score_blacks(score) - score_whites(score));
}
