#include "look.h"

#include <langinfo.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "text/width.h"

enum { SCREEN_COLUMNS = 76, BAR_COLUMNS = 24 };

static bool takes_escapes(void)
{
    const char *term = getenv("TERM");
    const char *no_color = getenv("NO_COLOR");
    return term && *term && strcmp(term, "dumb") != 0 && !(no_color && *no_color);
}

struct look look_detect(void)
{
    if (!isatty(STDOUT_FILENO))
        return (struct look){0};
    setlocale(LC_CTYPE, "");
    return (struct look){
        .terminal = true,
        .styled = takes_escapes(),
        .unicode = strcmp(nl_langinfo(CODESET), "UTF-8") == 0,
    };
}

const char *ink(const struct look *look, enum ink ink)
{
    static const char *const escapes[] = {
        [INK_PLAIN] = "\033[m",    [INK_BOLD] = "\033[0;1m",   [INK_FAINT] = "\033[0;2m",
        [INK_RED] = "\033[0;31m",  [INK_GREEN] = "\033[0;32m", [INK_YELLOW] = "\033[0;33m",
        [INK_CYAN] = "\033[0;36m",
    };
    return look->styled ? escapes[ink] : "";
}

void draw_clear(const struct look *look)
{
    fputs(look->styled ? "\033[H\033[2J" : "\n", stdout);
}

void draw_glyphs(const struct look *look, enum glyph glyph, int count)
{
    static const struct {
        const char *unicode, *ascii;
    } glyphs[] = {
        [GLYPH_FULL] = {"█", "#"},  [GLYPH_EMPTY] = {"░", "."}, [GLYPH_BLACK] = {"●", "*"},
        [GLYPH_WHITE] = {"○", "o"}, [GLYPH_MISS] = {"·", "."},  [GLYPH_RULE] = {"─", "-"},
    };
    for (int i = 0; i < count; i++)
        fputs(look->unicode ? glyphs[glyph].unicode : glyphs[glyph].ascii, stdout);
}

void draw_name(const char *name, int columns)
{
    const struct text whole = text_of(name);
    const char *dots = text_width(whole) > columns ? "..." : "";
    const int room = columns - (int)strlen(dots);
    const struct text part = text_cut(whole, room);
    printf("%.*s%s%*s", (int)part.length, part.bytes, dots, room - text_width(part), "");
}

void draw_heading(const struct look *look, const char *title)
{
    fputs(ink(look, INK_FAINT), stdout);
    draw_glyphs(look, GLYPH_RULE, 2);
    printf("%s %s %s", ink(look, INK_BOLD), title, ink(look, INK_FAINT));
    draw_glyphs(look, GLYPH_RULE, SCREEN_COLUMNS - 4 - text_width(text_of(title)));
    puts(ink(look, INK_PLAIN));
}

void draw_bar(const struct look *look, enum ink color, int value, int most)
{
    int full = (int)((int64_t)value * BAR_COLUMNS / most);
    if (full == 0 && value > 0)
        full = 1;
    printf("%s%s", look->unicode ? "" : "[", ink(look, color));
    draw_glyphs(look, GLYPH_FULL, full);
    fputs(ink(look, INK_FAINT), stdout);
    draw_glyphs(look, GLYPH_EMPTY, BAR_COLUMNS - full);
    printf("%s%s", ink(look, INK_PLAIN), look->unicode ? "" : "]");
}

void draw_code(const struct look *look, const struct rules *rules, struct code code)
{
    /* Background and digit, from the sixteen colours that every colour terminal has. */
    static const char *const colors[MAX_COLORS] = {
        "41;97", "42;30", "44;97", "103;30", "45;97", "46;30", "47;30", "100;97", "43;30", "40;97",
    };
    for (int peg = 0; peg < rules->pegs; peg++) {
        if (look->styled)
            printf("\033[%sm", colors[code.peg[peg]]);
        printf(" %c %s", rules->symbols[code.peg[peg]], ink(look, INK_PLAIN));
    }
}

void draw_score(const struct look *look, int pegs, struct score score)
{
    draw_glyphs(look, GLYPH_BLACK, score_blacks(score));
    draw_glyphs(look, GLYPH_WHITE, score_whites(score));
    draw_glyphs(look, GLYPH_MISS, pegs - score_blacks(score) - score_whites(score));
}
