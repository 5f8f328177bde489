#include "tables.h"

#include <inttypes.h>

#include "base/array.h"
#include "text/write.h"

struct cell {
    char text[24];
};

struct heading {
    const char *name;
    int width; /* at least that of the name */
};

static struct cell cell_of_number(uint64_t number)
{
    struct cell cell;
    snprintf(cell.text, sizeof cell.text, "%" PRIu64, number);
    return cell;
}

static struct cell cell_of_code(const struct rules *rules, struct code code)
{
    struct cell cell;
    snprintf(cell.text, sizeof cell.text, "%s", format_code(rules, code).text);
    return cell;
}

static struct cell cell_of_luck(double luck)
{
    struct cell cell;
    snprintf(cell.text, sizeof cell.text, "%+.2f", luck);
    return strcmp(cell.text, "-0.00") == 0 ? (struct cell){"+0.00"} : cell;
}

static struct cell cell_of_mean(const struct totals *totals)
{
    struct cell cell;
    snprintf(cell.text, sizeof cell.text, "%.4f", (double)totals->total / (double)totals->games);
    return cell;
}

/* Neither of these ends the line. */
static void write_headings(const struct heading *headings, size_t count)
{
    for (size_t i = 0; i < count; i++)
        printf("%s%*s", i > 0 ? " " : "", headings[i].width, headings[i].name);
}

static void write_cells(const struct heading *headings, const struct cell *cells, size_t count,
                        bool aligned)
{
    for (size_t i = 0; i < count; i++)
        printf("%s%*s", i > 0 ? " " : "", aligned ? headings[i].width : 0, cells[i].text);
}

static int larger(int a, int b)
{
    return a > b ? a : b;
}

void write_grade(const struct rules *rules, size_t number, struct turn turn,
                 const struct grade *grade, bool aligned)
{
    const int code_width = larger(rules->pegs, 5) + 1;
    const int count_width = larger((int)strlen(cell_of_number(rules_code_count(rules)).text), 6);
    const struct heading headings[] = {
        {"turn", 4},
        {"guess", code_width},
        {"black", 5},
        {"white", 5},
        {"before", count_width},
        {"after", count_width},
        {"best", code_width},
        {"skill", 5},
        {"luck", 6},
    };
    const struct cell unknown = {"-"};
    const struct cell cells[LENGTH(headings)] = {
        cell_of_number(number),
        cell_of_code(rules, turn.guess),
        cell_of_number((uint64_t)score_blacks(turn.score)),
        cell_of_number((uint64_t)score_whites(turn.score)),
        cell_of_number(grade->before),
        cell_of_number(grade->after),
        grade->before > 0 ? cell_of_code(rules, grade->best) : unknown,
        grade->before > 0 ? cell_of_number((uint64_t)grade->skill) : unknown,
        grade->after > 0 ? cell_of_luck(grade->luck) : unknown,
    };
    if (aligned && number == 1) {
        write_headings(headings, LENGTH(headings));
        putchar('\n');
    }
    write_cells(headings, cells, LENGTH(cells), aligned);
    putchar('\n');
}

/* Whole, unlike escape(): two long commands may differ only at their ends. */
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
    if (aligned && standings->count > 0) {
        write_headings(headings, LENGTH(headings));
        puts(" name");
    }
    for (size_t i = 0; i < standings->count; i++) {
        const struct standing *row = &standings->rows[i];
        const struct cell cells[LENGTH(headings)] = {
            cell_of_number(row->rank),          cell_of_number(row->totals.games),
            cell_of_number(row->totals.solved), cell_of_number(row->totals.forfeits),
            cell_of_mean(&row->totals),
        };
        write_cells(headings, cells, LENGTH(cells), aligned);
        putchar(' ');
        write_name(text_of(row->name));
        putchar('\n');
    }
}
