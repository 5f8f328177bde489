#include "text/fields.h"

#include "base/array.h"

struct separator {
    const char *text;
    unsigned gap;
};

/* Word processors turn quotes and arrows into the last six. */
static const struct separator separators[] = {
    {",", GAP_COMMA},      {"\t", GAP_TAB},       {"\"", GAP_QUOTE},     {";", GAP_SEMICOLON},
    {"|", GAP_BAR},        {":", GAP_COLON},      {"'", GAP_QUOTE},      {"`", GAP_QUOTE},
    {"[", GAP_QUOTE},      {"]", GAP_QUOTE},      {"(", GAP_QUOTE},      {")", GAP_QUOTE},
    {"->", GAP_COLON},     {"=>", GAP_COLON},     {"==>", GAP_COLON},    {"\u2018", GAP_QUOTE},
    {"\u2019", GAP_QUOTE}, {"\u201c", GAP_QUOTE}, {"\u201d", GAP_QUOTE}, {"\u2192", GAP_COLON},
    {"\u21d2", GAP_COLON},
};

/* NULL for a blank too. */
static const struct separator *find_separator(struct text text)
{
    for (size_t i = 0; i < LENGTH(separators) && text.bytes[0] != ' '; i++)
        if (text.bytes[0] == separators[i].text[0] && text_starts_with(text, separators[i].text))
            return &separators[i];
    return NULL;
}

static size_t separator_length(const wchar_t *symbols, struct text text)
{
    if (text.bytes[0] == ' ' || ascii_is_letter_or_digit(text.bytes[0]))
        return text.bytes[0] == ' ';
    const struct separator *separator = find_separator(text);
    if (!separator)
        return text_blank_length(text);
    /* Of an arrow such as ->, the head decides. */
    const size_t length = strlen(separator->text);
    const struct text head = text_after(text, separator->text[length - 1] == '>' ? length - 1 : 0);
    return wcschr(symbols, text_first_char(head).point) ? 0 : length;
}

unsigned gap_of(struct text between)
{
    unsigned gap = 0;
    for (; between.length > 0; between = text_after(between, 1)) {
        const struct separator *separator = find_separator(between);
        gap |= separator ? separator->gap : 0;
    }
    return gap;
}

struct text fields_between(struct fields fields, size_t field)
{
    const char *start = fields.field[field - 1].bytes + fields.field[field - 1].length;
    return (struct text){start, (size_t)(fields.field[field].bytes - start)};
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

static size_t field_length(const wchar_t *symbols, struct text text)
{
    struct text rest = text_after(text, text_leading(text, ascii_is_letter_or_digit).length);
    while (!at_end(rest) && separator_length(symbols, rest) == 0)
        rest = text_after(rest, text_character_length(rest));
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

struct fields fields_split_among(const wchar_t *symbols, struct text line,
                                 struct field_store *store)
{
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

struct escaped fields_quote(struct fields fields)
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
        length = blank ? text_blank_length(cell) : text_character_length(cell);
        buffer = blank ? stpcpy(buffer, " ") : (char *)memcpy(buffer, cell.bytes, length) + length;
        length += quoted && text_starts_with(cell, "\"\"");
    }
    *buffer = '\0';
    return buffer;
}
