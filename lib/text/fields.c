#include "text/fields.h"

#include "base/array.h"

/* What the character is as a separator; 0 for any other, and for a blank. Word processors turn
 * quotes and arrows into those that are not ASCII. */
static unsigned gap_of_char(wchar_t point)
{
    return point == ','                                         ? GAP_COMMA
           : point == '\t'                                      ? GAP_TAB
           : point == ';'                                       ? GAP_SEMICOLON
           : point == '|'                                       ? GAP_BAR
           : point <= ' '                                       ? 0
           : wcschr(L"\"'`[]()\u2018\u2019\u201c\u201d", point) ? GAP_QUOTE
           : wcschr(L":>\u2192\u21d2", point)                   ? GAP_COLON
                                                                : 0;
}

/* Of an arrow such as ->, only the head has to be no symbol. */
static size_t separator_length(const wchar_t *symbols, struct text text)
{
    if (text.bytes[0] == ' ' || ascii_is_letter_or_digit(text.bytes[0]))
        return text.bytes[0] == ' ';
    const size_t shaft = text_starts_with(text, "==>")
                             ? 2
                             : text_starts_with(text, "->") || text_starts_with(text, "=>");
    const struct utf8_char next = text_first_char(text_after(text, shaft));
    if (text.bytes[0] == '>' || !gap_of_char(next.point))
        return text_blank_length(text);
    return wcschr(symbols, next.point) ? 0 : shaft + next.length;
}

unsigned gap_of(struct text between)
{
    unsigned gap = 0;
    while (between.length > 0)
        gap |= gap_of_char(text_take_char(&between).point);
    return gap;
}

struct text fields_between(struct fields fields, size_t field)
{
    const char *start = fields.field[field - 1].bytes + fields.field[field - 1].length;
    return (struct text){start, (size_t)(fields.field[field].bytes - start)};
}

bool fields_cross_edge(struct fields fields, size_t field)
{
    return field > 1 && fields_gap(fields, field) & GAP_EDGES & ~fields_gap(fields, 1);
}

bool fields_go_on(struct fields fields, size_t field)
{
    return field <= 1 ||
           (fields_gap(fields, field) | GAP_COMMA) == (fields_gap(fields, 1) | GAP_COMMA);
}

/* A spreadsheet writes these for a cell in error. Read as comments, they would hide a row. */
static bool at_end(struct text text)
{
    static const char *const errors[] = {"#N/A",   "#VALUE!", "#REF!",  "#DIV/0!",
                                         "#NAME?", "#NUM!",   "#NULL!", "#ERROR!"};
    if (text.length == 0 || text.bytes[0] != '#')
        return text.length == 0;
    for (size_t i = 0; i < LENGTH(errors); i++)
        if (text_starts_with(text, errors[i]))
            return false;
    return true;
}

static size_t field_length(const wchar_t *symbols, struct text text)
{
    struct text rest = text_after(text, text_leading(text, ascii_is_letter_or_digit).length);
    while (!at_end(rest) && separator_length(symbols, rest) == 0)
        text_take_char(&rest);
    return text.length - rest.length;
}

size_t row_number_length(struct text text)
{
    const size_t digits = text_leading(text, ascii_is_digit).length;
    const struct text mark = text_after(text, digits);
    /* In 1122.0, as a spreadsheet may write a code, the point marks no row. */
    const bool decimal = text_starts_with(mark, ".0") && field_length(L"", mark) == strlen(".0");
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

struct fields fields_split_for(const struct rules *rules, struct text line,
                               struct field_store *store)
{
    const wchar_t *symbols = rules->symbols;
    size_t count = 0;
    bool bracketed = false;
    while (!at_end(line) && count < MAX_FIELDS) {
        size_t length = separator_length(symbols, line);
        if (length > 0) {
            bracketed |= line.bytes[0] == '(';
        } else {
            if (count == 0 && !bracketed)
                length = row_number_length(line);
            if (length == 0 || wcschr(symbols, (wchar_t)line.bytes[length - 1]))
                length = field_length(symbols, line);
            store->field[count++] = (struct text){line.bytes, length};
        }
        line = text_after(line, length);
    }
    return (struct fields){store->field, count};
}

struct fields fields_split(struct text line, struct field_store *store)
{
    static const struct rules no_symbols;
    return fields_split_for(&no_symbols, line, store);
}

struct text fields_span(struct fields fields)
{
    if (fields.count == 0)
        return text_of("");
    /* A header row may have put them in another order. */
    const char *start = fields.field[0].bytes, *end = start;
    for (const struct text *field = fields.field; field < fields.field + fields.count; field++) {
        start = field->bytes < start ? field->bytes : start;
        end = field->bytes + field->length > end ? field->bytes + field->length : end;
    }
    return (struct text){start, (size_t)(end - start)};
}

struct string fields_quote(struct fields fields)
{
    return quote(fields_span(fields));
}

/* The bytes before the first of the delimiters that is outside quotes and brackets. */
static size_t cell_length(struct text text, const char *delimiters)
{
    char closer = '\0';
    for (size_t at = 0; at < text.length; at++) {
        const char byte = text.bytes[at];
        const char opens = (char)(byte == '"' ? '"' : byte == '[' ? ']' : byte == '(' ? ')' : '\0');
        if (closer) {
            if (byte == closer)
                closer = '\0';
        } else if (byte && strchr(delimiters, byte)) {
            return at;
        } else if (opens && memchr(text.bytes + at + 1, opens, text.length - at - 1)) {
            closer = opens;
        }
    }
    return text.length;
}

char cells_delimiter(struct text line)
{
    const size_t length = cell_length(line, "\t,;|");
    return (char)(length < line.length ? line.bytes[length] : '\0');
}

struct fields cells_split(struct text line, char delimiter, struct field_store *store)
{
    if (delimiter == '|' && text_starts_with(text_skip_blanks(line), "|"))
        line = text_after(text_skip_blanks(line), 1);
    for (size_t count = 1;; count++) {
        const size_t length =
            count == MAX_FIELDS ? line.length : cell_length(line, (char[]){delimiter, '\0'});
        store->field[count - 1] = text_trim((struct text){line.bytes, length});
        if (length == line.length)
            return (struct fields){store->field, count};
        line = text_after(line, length + 1);
    }
}

char *cell_unquote(struct text cell, char *buffer)
{
    const bool quoted =
        cell.length > 1 && cell.bytes[0] == '"' && cell.bytes[cell.length - 1] == '"';
    cell = text_trim((struct text){cell.bytes + quoted, cell.length - 2 * (size_t)quoted});
    for (size_t length; cell.length > 0; cell = text_after(cell, length)) {
        const bool blank = text_blank_length(cell) > 0;
        length = blank ? text_blank_length(cell) : text_first_char(cell).length;
        buffer = blank ? stpcpy(buffer, " ") : stpncpy(buffer, cell.bytes, length);
        length += quoted && text_starts_with(cell, "\"\"");
    }
    *buffer = '\0';
    return buffer;
}
