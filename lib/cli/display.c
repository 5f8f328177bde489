#include "cli/display.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/array.h"
#include "base/minmax.h"
#include "game/builtin_words.h"
#include "text/hue.h"
#include "text/text.h"
#include "text/write.h"

struct display display_detect(FILE *out)
{
    if (!isatty(fileno(out)))
        return (struct display){.out = out};
    setlocale(LC_CTYPE, "");
    const char *term = getenv("TERM"), *no_color = getenv("NO_COLOR");
    return (struct display){
        .out = out,
        .terminal = true,
        .styled = term && *term && strcmp(term, "dumb") != 0 && !(no_color && *no_color),
        .unicode = strcmp(nl_langinfo(CODESET), "UTF-8") == 0,
    };
}

int peg_columns(const struct rules *rules)
{
    int columns = 1;
    for (int color = 0; rules->named && color < rules->colors; color++)
        columns = max(columns, (int)strlen(rules->names[color]));
    return columns;
}

int code_columns(const struct rules *rules)
{
    return rules->named ? rules->pegs * (peg_columns(rules) + 1) - 1 : rules->pegs;
}

void display_pegs(const struct display *display, const struct rules *rules, struct code code,
                  const struct score *score)
{
    /* Background and symbol for the first hues, from the sixteen colours that every colour terminal
     * has. */
    static const char *const colors[] = {
        "41;97", "42;30", "44;97",  "103;30", "45;97",
        "43;30", "46;30", "105;30", "107;30", "100;97",
    };
    static const char *const marks[MARK_COUNT] = {"100;97", "103;30", "42;30"};
    bool painted = true;
    for (int color = 0; painted && color < rules->colors; color++)
        painted = hue_of_color(rules, color) < (int)LENGTH(colors);
    for (int peg = 0; peg < rules->pegs; peg++) {
        if (display->styled)
            fprintf(display->out, "\033[%sm",
                    score     ? marks[score_mark(rules, *score, peg)]
                    : painted ? colors[hue_of_color(rules, code.peg[peg])]
                              : "7");
        fprintf(display->out, " %-*s %s", peg_columns(rules), rules->names[code.peg[peg]],
                display->styled ? "\033[m" : "");
    }
}

void display_turn(const struct display *display, const struct rules *rules, struct turn turn)
{
    static const char *const signs[2][MARK_COUNT] = {{".", "o", "*"}, {"·", "○", "●"}};
    const bool tiles = scores_are_marks(rules) && rules_are_words(rules);
    display_pegs(display, rules, turn.guess, tiles ? &turn.score : NULL);
    fprintf(display->out, "  %s",
            scores_count_blacks(rules) ? "" : format_score(rules, turn.score).text);
    for (int peg = 0; scores_count_blacks(rules) && peg < rules->pegs; peg++)
        fputs(signs[display->unicode][mark_at(rules, turn.score, peg)], display->out);
}

struct string display_key(const struct display *display, const struct rules *rules)
{
    if (scores_are_marks(rules))
        return string_format("G is in the right place, and Y belongs in another place.");
    if (!scores_count_blacks(rules))
        return string_format("%s", scoring_of(rules)->meaning);
    struct string key =
        string_format("Each %s is a peg in the right place", display->unicode ? "●" : "*");
    if (scores_count_whites(rules))
        string_append(&key, ", and each %s is one in the wrong place",
                      display->unicode ? "○" : "o");
    string_append(&key, ".");
    return key;
}

struct string display_rules(const struct rules *rules)
{
    if (rules_have_list(rules) && symbols_are_letters(rules))
        return string_format("The secret is a %s of %d letter%s%s.",
                             builtin_words_of(rules) ? "common word" : "listed word", rules->pegs,
                             plural(rules->pegs),
                             rules->unique || builtin_words_of(rules) == &builtin_unique_words
                                 ? ", none twice"
                                 : "");
    return string_format("The code has %d peg%s, from %s. %s", rules->pegs, plural(rules->pegs),
                         format_colors(rules).text,
                         rules_have_list(rules) ? "It is in the list."
                         : rules->unique        ? "No colour repeats."
                                                : "Colours may repeat.");
}

void write_wrapped(FILE *out, const char *lines, int width, int indent)
{
    while (*lines) {
        const struct text line = {lines, strcspn(lines, "\n")};
        size_t length = text_cut(line, width).length;
        while (length > 0 && length < line.length && lines[length] != ' ')
            length--;
        length = length > 0 ? length : strcspn(lines, " \n");
        lines += length + (lines[length] != '\0');
        fprintf(out, "%.*s\n%*s", (int)length, line.bytes, *lines ? indent : 0, "");
    }
}

int display_width(void)
{
    struct winsize window;
    const bool known = ioctl(STDERR_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0;
    return known ? min(window.ws_col, WIDEST_DISPLAY) : WIDEST_DISPLAY;
}

void display_wrapped(const char *lines)
{
    write_wrapped(stderr, lines, display_width(), 0);
}

void write_columns(FILE *out, const char *line, const int *widths)
{
    for (; widths && *widths > 0 && *line; widths++) {
        const struct text field = {line, strcspn(line, " ")};
        const size_t length = field.length + (line[field.length] == ' ');
        fprintf(out, "%*s%.*s", max(*widths - text_width(field), 0), "", (int)length, line);
        line += length;
    }
    fprintf(out, "%s\n", line);
}
