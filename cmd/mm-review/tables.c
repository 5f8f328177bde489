#include "tables.h"

#include <inttypes.h>
#include <stdarg.h>

#include "base/array.h"
#include "base/minmax.h"
#include "base/stream.h"
#include "text/write.h"

struct table_cell {
    char text[sizeof(struct formatted) + 24];
};

struct heading {
    const char *name; /* NULL to leave the column out */
    int width;        /* at least that of the name */
};

PRINTF_LIKE(1, 2) static struct table_cell cell_of(const char *format, ...)
{
    struct table_cell cell;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cell.text, sizeof cell.text, format, arguments);
    va_end(arguments);
    return cell;
}

static struct table_cell cell_of_number(uint64_t number)
{
    return cell_of("%" PRIu64, number);
}

static struct table_cell cell_of_luck(double luck)
{
    const struct table_cell cell = cell_of("%+.2f", luck);
    return strcmp(cell.text, "-0.00") == 0 ? cell_of("+0.00") : cell;
}

/* `end` finishes the line. */
static void write_headings(const struct heading *headings, size_t count, const char *end)
{
    for (size_t i = 0; i < count; i++)
        if (headings[i].name)
            printf("%s%*s", i > 0 ? " " : "", headings[i].width, headings[i].name);
    puts(end);
}

/* Does not end the line. */
static void write_cells(const struct heading *headings, const struct table_cell *cells,
                        size_t count, bool aligned)
{
    for (size_t i = 0; i < count; i++) {
        if (!headings[i].name)
            continue;
        const int length = (int)strlen(cells[i].text);
        for (int blanks = (i > 0) + (aligned ? max(headings[i].width - length, 0) : 0); blanks > 0;
             blanks--)
            putchar_unlocked(' ');
        stream_write(stdout, cells[i].text, (size_t)length);
    }
}

static int longest_code(const struct rules *rules)
{
    if (!rules->named)
        return rules->pegs;
    int longest_name = 0;
    for (int color = 0; color < rules->colors; color++)
        longest_name = max(longest_name, (int)strlen(rules->names[color]));
    return rules->pegs * (longest_name + 1) - 1;
}

void write_grade(const struct rules *rules, size_t number, struct turn turn,
                 const struct grade *grade, bool aligned)
{
    const bool marks = rules->scoring == SCORING_MARKS;
    const int code_width = max(longest_code(rules), 5) + 1;
    const int count_width = max((int)strlen(cell_of_number(rules_code_count(rules)).text), 6);
    const struct heading headings[] = {
        {"turn", 4},
        {"guess", code_width},
        {marks ? "marks" : "black", marks ? max(rules->pegs, 5) : 5},
        {rules->scoring == SCORING_PEGS ? "white" : NULL, 5},
        {"before", count_width},
        {"after", count_width},
        {"best", code_width},
        {"skill", 5},
        {"luck", 6},
    };
    const struct table_cell unknown = {"-"};
    const struct table_cell cells[LENGTH(headings)] = {
        cell_of_number(number),
        cell_of("%s", format_code(rules, turn.guess).text),
        marks ? cell_of("%s", format_score(rules, turn.score).text)
              : cell_of_number((uint64_t)score_blacks(turn.score)),
        cell_of_number((uint64_t)score_whites(turn.score)),
        cell_of_number(grade->before),
        cell_of_number(grade->after),
        grade->before > 0 ? cell_of("%s", format_code(rules, grade->best).text) : unknown,
        grade->before > 0 ? cell_of_number((uint64_t)grade->skill) : unknown,
        grade->after > 0 ? cell_of_luck(grade->luck) : unknown,
    };
    if (aligned && number == 1)
        write_headings(headings, LENGTH(headings), "");
    write_cells(headings, cells, LENGTH(cells), aligned);
    putchar('\n');
}

/* Unlike escape(), this never cuts the name short: two long commands may differ only at their ends.
 */
static void write_name(struct text name)
{
    for (; name.length > 0; name = text_after(name, text_character_length(name)))
        fputs(escape((struct text){name.bytes, text_character_length(name)}).text, stdout);
}

void write_standings(const struct standings *standings, bool aligned)
{
    static const struct heading headings[] = {
        {"rank", 4}, {"games", 7}, {"solved", 7}, {"forfeits", 8}, {"mean", 8},
    };
    if (aligned && standings->count > 0)
        write_headings(headings, LENGTH(headings), " name");
    for (size_t i = 0; i < standings->count; i++) {
        const struct standing *row = &standings->rows[i];
        const struct table_cell cells[LENGTH(headings)] = {
            cell_of_number(row->rank),
            cell_of_number(row->totals.games),
            cell_of_number(row->totals.solved),
            cell_of_number(row->totals.forfeits),
            cell_of("%.4f", (double)row->totals.total / (double)row->totals.games),
        };
        write_cells(headings, cells, LENGTH(cells), aligned);
        putchar(' ');
        write_name(text_of(row->name));
        putchar('\n');
    }
}
