#include "text/fields.h"

#include <string.h>

#include "base/array.h"

static size_t separator_length(struct text text)
{
    /* Word processors turn quotes and arrows into the last six. */
    static const char *const long_ones[] = {"->",     "=>",     "==>",    "\u2018", "\u2019",
                                            "\u201c", "\u201d", "\u2192", "\u21d2"};

    const char first = text.bytes[0];
    if (ascii_is_digit(first) || ascii_is_letter(first))
        return 0;
    if (first != '\0' && strchr(" ,;|:\"'`[]()", first))
        return 1;
    for (size_t i = 0; i < LENGTH(long_ones); i++)
        if (first == long_ones[i][0] && text_starts_with(text, long_ones[i]))
            return strlen(long_ones[i]);
    return text_blank_length(text);
}

/* A spreadsheet writes these for a cell in error. Read as comments, they would hide a row. */
static size_t cell_error_length(struct text text)
{
    static const char *const errors[] = {"#N/A",   "#VALUE!", "#REF!",  "#DIV/0!",
                                         "#NAME?", "#NUM!",   "#NULL!", "#ERROR!"};

    for (size_t i = 0; i < LENGTH(errors); i++)
        if (text_starts_with(text, errors[i]))
            return strlen(errors[i]);
    return 0;
}

static bool at_end(struct text text)
{
    return text.length == 0 || (text.bytes[0] == '#' && cell_error_length(text) == 0);
}

static size_t field_length(struct text text)
{
    struct text rest = text;
    while (!at_end(rest) && separator_length(rest) == 0)
        rest = text_after(rest, text_character_length(rest));
    return text.length - rest.length;
}

size_t row_number_length(struct text text)
{
    const size_t digits = text_leading(text, ascii_is_digit).length;
    const struct text mark = text_after(text, digits);
    /* In 1122.0, as a spreadsheet may write a code, the point marks no row. */
    const bool decimal = text_starts_with(mark, ".0") && field_length(mark) == strlen(".0");
    const bool marked = text_starts_with(mark, ")") || (text_starts_with(mark, ".") && !decimal);
    return digits > 0 && marked ? digits + 1 : 0;
}

bool is_formatted_number(struct text text)
{
    const size_t digits = text_leading(text, ascii_is_digit).length;
    const struct text rest = text_after(text, digits);
    if (digits == 0 || !(text_starts_with(rest, ".") || text_starts_with(rest, ",")))
        return false;
    const struct text group = text_leading(text_after(rest, 1), ascii_is_digit);
    return group.length == 3 || (rest.bytes[0] == '.' && text_is(group, "0"));
}

struct fields fields_split(struct text line, struct field_store *store)
{
    size_t count = 0;
    bool bracketed = false;
    while (!at_end(line) && count < MAX_FIELDS) {
        size_t length = separator_length(line);
        if (length > 0) {
            bracketed |= line.bytes[0] == '(';
        } else {
            if (count == 0 && !bracketed)
                length = row_number_length(line);
            if (length == 0)
                length = field_length(line);
            store->field[count++] = (struct text){line.bytes, length};
        }
        line = text_after(line, length);
    }
    return (struct fields){store->field, count};
}

struct fields fields_first(struct fields fields, size_t count)
{
    return (struct fields){fields.field, count};
}

struct fields fields_after(struct fields fields, size_t count)
{
    return (struct fields){fields.field + count, fields.count - count};
}

struct text fields_span(struct fields fields)
{
    if (fields.count == 0)
        return text_of("");
    /* A header row may have put them in another order. */
    const char *start = fields.field[0].bytes;
    const char *end = start;
    for (size_t i = 0; i < fields.count; i++) {
        const struct text field = fields.field[i];
        if (field.bytes < start)
            start = field.bytes;
        if (field.bytes + field.length > end)
            end = field.bytes + field.length;
    }
    return (struct text){start, (size_t)(end - start)};
}

struct escaped fields_quote(struct fields fields)
{
    return quote(fields_span(fields));
}
