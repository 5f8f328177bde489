#include "output.h"

#include <inttypes.h>

#include "base/minmax.h"
#include "cli/display.h"
#include "text/write.h"

void write_grade(const struct rules *rules, size_t number, struct turn turn,
                 const struct grade *grade, bool aligned)
{
    struct string line = string_format("%zu %s %" PRIu64 " %" PRIu64, number,
                                       format_turn(rules, turn).text, grade->before, grade->after);
    if (grade->before == 0) {
        string_append(&line, " - - -");
    } else {
        /* Luck that rounds to nothing gets no minus sign. */
        const double luck = grade->luck < 0 && grade->luck > -0.005 ? 0 : grade->luck;
        string_append(&line, grade->after > 0 ? " %s %d %+.2f" : " %s %d -",
                      format_code(rules, grade->best).text, grade->skill, luck);
    }
    if (!aligned) {
        puts(line.text);
        return;
    }
    const int code = max(code_columns(rules), 5) + 1;
    const int count = max(snprintf(NULL, 0, "%" PRIu64, rules_code_count(rules)), 6);
    const int two_scores[] = {4, code, 5, 5, count, count, code, 5, 6, 0};
    const int one_score[] = {4, code, max(rules->pegs, 6), count, count, code, 5, 6, 0};
    const bool two = scores_count_whites(rules);
    if (number == 1)
        write_columns(stdout,
                      string_format("turn guess %s before after best skill luck",
                                    two ? "black white" : scoring_of(rules)->name)
                          .text,
                      two ? two_scores : one_score);
    write_columns(stdout, line.text, two ? two_scores : one_score);
}

/* Unlike escape(), this never cuts the text short: two long commands may differ only at their ends.
 * CSV doubles a quote, and keeps tabs and line ends. */
static void write_escaped(struct text text, bool csv)
{
    for (; text.length > 0; text_take_char(&text)) {
        if (csv && text.bytes[0] == '"')
            fputs("\"\"", stdout);
        else if (csv && strchr("\t\r\n", text.bytes[0]))
            putchar(text.bytes[0]);
        else
            fputs(escape(text_first(text, text_first_char(text).length)).text, stdout);
    }
}

/* Some spreadsheets drop leading blanks before they look. */
static bool looks_like_formula(struct text text)
{
    const struct text visible = text_skip_blanks(text);
    return strchr("\t\r\n", text.bytes[0]) ||
           (visible.length > 0 && strchr("=+-@", visible.bytes[0]));
}

static void write_field(const char *field)
{
    if (!field || !*field)
        return;
    /* Where a comma is the decimal point, spreadsheets split at semicolons. */
    const char *quotes = strpbrk(field, ",;\"\t\r\n") ? "\"" : "";
    printf("%s%s", quotes, looks_like_formula(text_of(field)) ? "'" : "");
    write_escaped(text_of(field), true);
    fputs(quotes, stdout);
}

void write_game_csv(const struct header *header, const struct code *secret, struct result result)
{
    write_field(header->breaker);
    printf(",%d,%d,", header->rules.pegs, header->rules.colors);
    if (secret)
        write_field(format_code(&header->rules, *secret).text);
    printf(",%zu,%d,", result.guesses, result.solved);
    write_field(header->forfeit);
    putchar(',');
    write_field(header->seconds);
    fputs("\r\n", stdout);
}

void write_standings(const struct standings *standings, bool csv, bool aligned)
{
    if (csv)
        fputs("rank,breaker,games,solved,forfeited,mean\r\n", stdout);
    else if (aligned && standings->count > 0)
        puts("rank   games  solved forfeits     mean name");
    for (size_t i = 0; i < standings->count; i++) {
        const struct standing *row = &standings->rows[i];
        const struct totals totals = row->totals;
        const double mean = (double)totals.total / (double)totals.games;
        if (csv) {
            printf("%zu,", row->rank);
            write_field(row->name);
            printf(",%" PRIu64 ",%" PRIu64 ",%" PRIu64 ",%.4f\r\n", totals.games, totals.solved,
                   totals.forfeits, mean);
        } else {
            printf(aligned ? "%4zu %7" PRIu64 " %7" PRIu64 " %8" PRIu64 " %8.4f "
                           : "%zu %" PRIu64 " %" PRIu64 " %" PRIu64 " %.4f ",
                   row->rank, totals.games, totals.solved, totals.forfeits, mean);
            write_escaped(text_of(row->name[0] ? row->name : "-"), false);
            putchar('\n');
        }
    }
}
