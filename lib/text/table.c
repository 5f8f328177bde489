#include "text/table.h"

enum { MAX_TITLES = 5 };

static bool find_column(struct text name, enum column *column)
{
    static const char *const names[COLUMN_COUNT] = {"guess", "black", "white"};

    for (*column = 0; *column < COLUMN_COUNT; ++*column)
        if (text_is(name, names[*column]))
            return true;
    return false;
}

/* Which columns the row names, as bits. */
static unsigned named_columns(struct fields row)
{
    unsigned named = 0;
    enum column column;
    for (size_t i = 0; i < row.count; i++)
        if (find_column(row.field[i], &column))
            named |= 1U << column;
    return named;
}

bool table_read_header(struct table *table, struct fields row)
{
    struct columns columns = {.numbered = text_is(row.field[0], "turn")};
    row = fields_after(row, columns.numbered);
    if (row.count != COLUMN_COUNT || named_columns(row) != (1U << COLUMN_COUNT) - 1)
        return false;
    for (enum column place = 0; place < COLUMN_COUNT; place++) {
        find_column(row.field[place], &columns.order[place]);
        columns.reordered |= columns.order[place] != place;
    }
    table->columns = columns;
    table->titles.count = 0;
    return true;
}

bool table_hold_title(struct table *table, struct fields row, long line, struct problem *problem)
{
    struct titles *titles = &table->titles;
    const bool malformed_header = __builtin_popcount(named_columns(row)) > 1;
    if (malformed_header)
        refuse(problem,
               "%s is not a header row; name just guess, black and white, maybe after turn",
               fields_quote(row).text);
    if (titles->closed || titles->count == MAX_TITLES || ascii_is_digit(row.field[0].bytes[0]))
        return false;
    if (titles->count++ == 0 || malformed_header) {
        titles->error_line = line;
        titles->error = *problem;
    }
    return true;
}

static bool is_number(struct text field)
{
    uint64_t number;
    return text_to_number(field, 0, UINT64_MAX, &number);
}

bool table_arrange(const struct table *table, int pegs, struct fields *row,
                   struct field_store *store, struct problem *problem)
{
    const struct columns *columns = &table->columns;
    const struct text first = row->field[0];
    if (row->count > 1 && (row_number_length(first) > 0 || (columns->numbered && is_number(first))))
        *row = fields_after(*row, 1);
    if (!columns->reordered)
        return true;

    if (row->count != COLUMN_COUNT && row->count != (size_t)pegs + 2)
        return refuse(problem, "%s does not match the header row; fill guess, black and white",
                      fields_quote(*row).text);
    const size_t width = row->count - 2;
    const struct text *from = row->field;
    for (int place = 0; place < COLUMN_COUNT; place++) {
        const enum column column = columns->order[place];
        if (column != COLUMN_GUESS)
            store->field[column == COLUMN_BLACK ? width : width + 1] = *from++;
        else
            for (size_t i = 0; i < width; i++)
                store->field[i] = *from++;
    }
    row->field = store->field;
    return true;
}
