#include "text/table.h"

#include "base/minmax.h"
#include "text/cells.h"
#include "text/notation.h"

static bool is_used(const struct columns *columns, size_t column)
{
    for (size_t part = 0; part < columns->parts; part++)
        if (columns->place[part] == column)
            return true;
    return false;
}

/* False if the row is not written in the header's cells, as when commas part the pegs too. */
static bool find_cells(const struct columns *columns, const struct rules *rules, struct text line,
                       struct fields *parts, struct field_store *stores)
{
    struct field_store store;
    const struct fields cells = cells_split(line, columns->delimiter, &store);
    for (size_t i = columns->count; i < cells.count; i++)
        if (cells.field[i].length > 0 && is_used(columns, columns->count - 1))
            return false;
    for (size_t part = 0; part < columns->parts; part++) {
        if (columns->place[part] >= cells.count)
            return false;
        parts[part] = fields_split(cells.field[columns->place[part]], &stores[part]);
        if (parts[part].count == 0 && columns->plain)
            return false;
    }
    return rules->pegs == 1 || code_length(rules->named, parts[0]) != 1;
}

static size_t column_width(const struct columns *columns, const struct rules *rules, size_t column,
                           struct fields rest)
{
    const enum meaning meaning = columns->meaning[column];
    if (meaning == MEANS_GUESS || meaning == MEANS_SECRET)
        return code_width(rules, rest);
    if (column == columns->count - 1 && meaning < MEANS_BLACK)
        return rest.count;
    const bool two_numbers = meaning == MEANS_SCORE && scores_count_whites(rules) &&
                             rest.count > 0 && rest.field[0].length == 1 &&
                             ascii_is_digit(rest.field[0].bytes[0]);
    return min(rest.count, two_numbers ? 2U : 1U);
}

/* False if fields are left over. */
static bool find_fields(const struct columns *columns, const struct rules *rules, struct fields row,
                        struct fields *parts)
{
    for (size_t column = columns->numbered; column < columns->count; column++) {
        const size_t width = column_width(columns, rules, column, row);
        for (size_t part = 0; part < columns->parts; part++)
            if (columns->place[part] == column)
                parts[part] = fields_first(row, width);
        row = fields_after(row, width);
    }
    return row.count == 0 || !is_used(columns, columns->count - 1);
}

static struct fields without_number(const struct columns *columns, const struct rules *rules,
                                    struct fields row)
{
    const struct text first = row.field[0];
    if (row_number_length(first) > 0 && is_formatted_number(fields_span(row)) && rules->pegs != 3 &&
        row.count > 1 && row.field[1].length > 1)
        return row;
    const bool bare = text_leading(first, ascii_is_digit).length == first.length;
    return fields_after(row, row.count > 1 &&
                                 (row_number_length(first) > 0 || (bare && columns->numbered)));
}

bool table_arrange(const struct columns *columns, const struct rules *rules, struct text line,
                   struct fields *row, struct field_store *store, struct problem *problem)
{
    struct fields parts[MAX_PARTS] = {{0}};
    struct field_store stores[MAX_PARTS];
    bool filled = columns->delimiter && find_cells(columns, rules, line, parts, stores);
    if (!filled && (columns->count == 0 || columns->plain)) {
        *row = without_number(columns, rules, *row);
        return true;
    }
    filled = filled || find_fields(columns, rules, without_number(columns, rules, *row), parts);

    size_t count = 0;
    for (size_t part = 0; filled && part < columns->parts; part++) {
        filled = parts[part].count > 0 && count + parts[part].count <= MAX_FIELDS;
        for (size_t i = 0; filled && i < parts[part].count; i++)
            store->field[count++] = parts[part].field[i];
    }
    if (!filled)
        return refuse(problem, "%s does not match the header row; fill each of its columns",
                      fields_quote(*row).text);
    *row = (struct fields){store->field, count};
    return true;
}
