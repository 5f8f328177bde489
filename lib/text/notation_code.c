#include "text/notation.h"

#include "base/minmax.h"

/* A code's symbols, without what stood between them. */
struct symbols {
    char symbol[MAX_FIELDS];
    size_t count; /* may be more than were kept */
};

static bool is_dashed(struct text field)
{
    for (size_t i = 1; i < field.length; i += 2)
        if (field.bytes[i] != '-')
            return false;
    return field.length % 2 == 1;
}

/* Takes 1122, 1-1-2-2 and 1 1 2 2, but not 11 22, nor anything but letters and digits. */
static bool collect_symbols(struct fields fields, struct symbols *symbols)
{
    symbols->count = 0;
    for (size_t i = 0; i < fields.count; i++) {
        const struct text field = fields.field[i];
        if (fields.count > 1 && field.length > 1)
            return false;
        const size_t step = is_dashed(field) ? 2 : 1;
        for (size_t at = 0; at < field.length; at += step) {
            if (!ascii_is_digit(field.bytes[at]) && !ascii_is_letter(field.bytes[at]))
                return false;
            if (symbols->count < sizeof symbols->symbol)
                symbols->symbol[symbols->count] = field.bytes[at];
            symbols->count++;
        }
    }
    return symbols->count > 0;
}

static bool refuse_shape(const struct rules *rules, struct fields fields, struct problem *problem)
{
    return refuse(problem, "%s is not a code; write %d of the colours %s, and nothing else",
                  fields_quote(fields).text, rules->pegs, rules->symbols);
}

static bool refuse_length(const struct rules *rules, struct fields fields,
                          const struct symbols *symbols, struct problem *problem)
{
    const size_t count = symbols->count;
    if (!ascii_is_digit(symbols->symbol[0]) && rules_color_of(rules, symbols->symbol[0]) < 0)
        return refuse_shape(rules, fields, problem);
    refuse(problem, "%s has %zu peg%s, not %d; write %d", fields_quote(fields).text, count,
           plural((long long)count), rules->pegs, rules->pegs);
    if (count <= MAX_PEGS)
        refuse(problem, "%s, or play with -p %zu", problem->text, count);
    if (count < (size_t)rules->pegs && rules_color_of(rules, '0') >= 0)
        refuse(problem, "%s (spreadsheets drop leading zeros)", problem->text);
    return false;
}

static bool refuse_color(const struct rules *rules, struct fields fields,
                         const struct symbols *symbols, char unknown, struct problem *problem)
{
    int needed = rules_have_default_symbols(rules) ? MIN_COLORS : 0;
    for (size_t i = 0; i < symbols->count && needed > 0; i++) {
        const char symbol = symbols->symbol[i];
        const int colors = symbol == '0' ? 10 : symbol - '0';
        needed = ascii_is_digit(symbol) ? max(needed, colors) : 0;
    }
    refuse(problem, "%s has the colour %c, which is not one of %s; use those, or",
           fields_quote(fields).text, unknown, rules->symbols);
    if (needed == 0)
        return refuse(problem, "%s name your colours with --symbols", problem->text);
    return refuse(problem, "%s play with -c %d%s", problem->text, needed,
                  unknown == '0' ? " or --symbols" : "");
}

bool code_from_fields(const struct rules *rules, struct fields fields, struct code *code,
                      struct problem *problem)
{
    struct symbols symbols;
    if (!collect_symbols(fields, &symbols))
        return refuse_shape(rules, fields, problem);
    if (symbols.count != (size_t)rules->pegs)
        return refuse_length(rules, fields, &symbols, problem);

    struct code read = {{0}};
    for (size_t peg = 0; peg < symbols.count; peg++) {
        const int color = rules_color_of(rules, symbols.symbol[peg]);
        if (color < 0)
            return refuse_color(rules, fields, &symbols, symbols.symbol[peg], problem);
        read.peg[peg] = (uint8_t)color;
    }
    const int repeated = rules->unique ? code_repeated_color(rules->pegs, read) : -1;
    if (repeated >= 0)
        return refuse(problem, "%s repeats the colour %c; under -u (unique) each is used once",
                      fields_quote(fields).text, rules->symbols[repeated]);
    *code = read;
    return true;
}

bool code_from_text(const struct rules *rules, struct text text, struct code *code,
                    struct problem *problem)
{
    struct field_store store;
    return code_from_fields(rules, fields_split(text, &store), code, problem);
}

size_t code_width(const struct rules *rules, struct fields fields)
{
    const size_t width = fields.count > 0 && fields.field[0].length == 1 ? (size_t)rules->pegs : 1;
    return min(width, fields.count);
}

size_t code_length(struct text text)
{
    struct field_store store;
    struct symbols symbols;
    return collect_symbols(fields_split(text, &store), &symbols) ? symbols.count : 0;
}
