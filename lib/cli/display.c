#include "cli/display.h"

#include <langinfo.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/array.h"
#include "base/minmax.h"
#include "text/write.h"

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

const char *display_style(const struct display *display, enum text_style style)
{
    static const char *const escapes[] = {
        [STYLE_PLAIN] = "\033[m",     [STYLE_BOLD] = "\033[0;1m",    [STYLE_FAINT] = "\033[0;2m",
        [STYLE_GREEN] = "\033[0;32m", [STYLE_YELLOW] = "\033[0;33m",

    };
    return display->styled ? escapes[style] : "";
}

void display_glyphs(const struct display *display, enum glyph glyph, int count)
{
    static const struct {
        const char *unicode, *ascii;
    } glyphs[] = {
        [GLYPH_BLACK] = {"●", "*"},
        [GLYPH_WHITE] = {"○", "o"},
        [GLYPH_MISS] = {"·", "."},
    };
    for (int i = 0; i < count; i++)
        fputs(display->unicode ? glyphs[glyph].unicode : glyphs[glyph].ascii, stdout);
}

void display_code(const struct display *display, const struct rules *rules, struct code code)
{
    /* Background and digit, from the sixteen colours that every colour terminal has. */
    static const char *const colors[] = {
        "41;97", "42;30", "44;97", "103;30", "45;97", "46;30", "47;30", "100;97", "43;30", "40;97",
    };
    int columns = 1;
    for (int color = 0; rules->named && color < rules->colors; color++)
        columns = max(columns, (int)strlen(rules->names[color]));
    /* A colour would contradict a name, and would mislead if two symbols shared it. */
    const bool painted = !rules->named && rules->colors <= (int)LENGTH(colors);
    for (int peg = 0; peg < rules->pegs; peg++) {
        if (display->styled)
            printf("\033[%sm", painted ? colors[code.peg[peg]] : "7");
        printf(" %-*s %s", columns, rules->names[code.peg[peg]],
               display_style(display, STYLE_PLAIN));
    }
}

void display_score(const struct display *display, const struct rules *rules, struct score score)
{
    static const enum text_style mark_styles[MARK_COUNT] = {STYLE_FAINT, STYLE_YELLOW, STYLE_GREEN};
    if (rules->scoring == SCORING_MARKS) {
        for (int peg = 0; peg < rules->pegs; peg++) {
            const enum mark mark = score_mark(rules, score, peg);
            printf("%s%c%s", display_style(display, mark_styles[mark]), MARK_SYMBOLS[mark],
                   display_style(display, STYLE_PLAIN));
        }
        return;
    }
    display_glyphs(display, GLYPH_BLACK, score_blacks(score));
    display_glyphs(display, GLYPH_WHITE, score_whites(score));
    display_glyphs(display, GLYPH_MISS, rules->pegs - score_blacks(score) - score_whites(score));
}
