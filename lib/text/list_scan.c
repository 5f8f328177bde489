#include "text/list_scan.h"

#include <stdlib.h>

#include "base/minmax.h"
#include "text/table.h"

/* Not struct lines, which limits the length of a line. */
static inline struct text take_line(struct list_scan *scan)
{
    const struct text rest = scan->rest;
    if (scan->next_cr <= rest.bytes) {
        const char *cr = memchr(rest.bytes, '\r', rest.length);
        scan->next_cr = cr ? cr : rest.bytes + rest.length;
    }
    const char *lf = memchr(rest.bytes, '\n', (size_t)(scan->next_cr - rest.bytes));
    const struct text line = {rest.bytes, (size_t)((lf ? lf : scan->next_cr) - rest.bytes)};
    const size_t line_end = !lf && text_starts_with(text_after(rest, line.length), "\r\n") ? 2 : 1;
    scan->rest = text_after(rest, min(line.length + line_end, rest.length));
    scan->line++;
    return line;
}

static struct fields split_line(const struct rules *board, struct text line,
                                struct field_store *store)
{
    const struct fields fields = fields_split_for(board, line, store);
    return fields_after(fields, fields.count > 1 &&
                                    row_number_length(fields.field[0]) == fields.field[0].length);
}

/* The fields of the next line that has any. Notes whether a line started with a bracket. */
static struct fields take_fields(struct list_scan *scan, struct field_store *store, bool *bracket)
{
    struct fields fields = {0};
    while (fields.count == 0 && scan->rest.length > 0) {
        const struct text line = take_line(scan);
        *bracket |= text_starts_with(text_skip_blanks(line), "[");
        fields = split_line(scan->board, line, store);
        scan->words = line;
    }
    return fields;
}

static bool starts_with_digit(struct text field)
{
    return ascii_is_digit(field.bytes[0]);
}

static bool is_number(struct text field)
{
    const struct text rest = text_after(field, text_leading(field, ascii_is_digit).length);
    return rest.length == 0 || (rest.length < field.length && rest.bytes[0] == '.');
}

static bool looks_alike(struct text a, struct text b)
{
    return text_width(a) == text_width(b) && is_number(a) == is_number(b);
}

static size_t count_fields(struct fields fields, bool (*passes)(struct text))
{
    size_t count = 0;
    for (size_t i = 0; i < fields.count; i++)
        count += passes(fields.field[i]);
    return count;
}

static bool heads_codes(struct text field)
{
    const enum meaning meaning = word_meaning(field);
    return meaning == MEANS_GUESS || meaning == MEANS_SECRET ||
           text_is(field, "answer answers equation");
}

/* Whether the fields after the first are more codes, and not more columns. */
static bool holds_many(struct fields first, bool bracket, bool only_line, struct text line)
{
    size_t alike = 0;
    for (size_t i = 1; i < first.count; i++)
        alike += looks_alike(first.field[0], first.field[i]);
    line = text_trim(line);
    const bool goes_on = first.field[0].bytes > line.bytes && line.bytes[line.length - 1] == ',';
    if (only_line)
        return alike > 0 || bracket || (first.count > 2 && memchr(line.bytes, '[', line.length));
    return (bracket && first.count == 1) || (alike > 0 && (bracket || goes_on)) ||
           (alike > 1 && !is_number(first.field[0]));
}

/* How many of the leading fields are one code. */
static size_t pegs_width(const struct list_scan *scan, struct fields fields)
{
    size_t width = 1;
    while (width < fields.count &&
           (scan->board->named
                ? !starts_with_digit(fields.field[width])
                : text_is_character(fields.field[0]) && text_is_character(fields.field[width])) &&
           !fields_cross_edge(fields, width) &&
           (!scan->many_on_a_line || fields_go_on(fields, width)))
        width++;
    return width;
}

/* A line that could be a code is one, unless the next line shows that it is a header. */
static bool is_header(struct list_scan *scan, struct fields line, struct fields next)
{
    const struct text first = line.field[0];
    const bool headed = count_fields(line, heads_codes) > 0;
    if (count_fields(line, starts_with_digit) > 0 ||
        memchr(first.bytes, '=', fields_span(line).length) ||
        (!headed && (line.count == 1 || text_is_character(first))))
        return false;
    if (scan->board->named)
        return heads_codes(first) && color_from_text(scan->board, first) < 0;
    if (line.count > 1 && headed && !scan->many_on_a_line)
        return true;
    if (next.count == 0)
        return false;
    const struct text code =
        pegs_join(scan->board, fields_first(next, pegs_width(scan, next)), scan->joined);
    return text_width(first) != text_width(code) || starts_with_digit(code) ||
           (line.count > 1 && count_fields(next, starts_with_digit) > 0);
}

/* The column that the header's line names, or the one after the ranks, or the first. */
static void find_column(struct list_scan *scan, struct text line, struct fields row)
{
    struct field_store stores[2];
    const char delimiter = cells_delimiter(line);
    const struct fields headings =
        delimiter ? cells_split(line, delimiter, &stores[0]) : fields_split(line, &stores[0]);
    const bool sentence = !delimiter && headings.count > 1 && fields_gap(headings, 1) == 0 &&
                          (row.count < 2 || !is_number(row.field[0]));
    for (size_t i = 0; i < headings.count && !sentence; i++) {
        /* The last word decides, as in "my word" and "word length". */
        const struct fields words = fields_split(headings.field[i], &stores[1]);
        if (words.count > 0 && heads_codes(words.field[words.count - 1])) {
            if (i == 0)
                break;
            scan->column = i;
            scan->delimiter = delimiter;
            return;
        }
    }
    scan->column =
        row.count > 1 && !text_is_character(row.field[1]) && text_is(row.field[0], "0 1");
}

/* Titles may stand above a header that names the column of codes. */
static void find_header(struct list_scan *scan, struct list_scan ahead, struct fields line)
{
    struct field_store stores[2];
    for (int titles = 0; titles <= MAX_TITLES && line.count > 0; titles++) {
        const long number = ahead.line;
        const struct text text = ahead.words;
        const struct fields next = take_fields(&ahead, &stores[titles % 2], &(bool){false});
        const bool certain = line.count > 1 && (fields_gap(line, 1) || cells_delimiter(text)) &&
                             count_fields(line, heads_codes) > 0;
        if ((titles == 0 || certain) && is_header(scan, line, next)) {
            scan->header_line = number;
            find_column(scan, text, next);
            scan->has_columns = line.count > 1;
            scan->many_on_a_line = false;
        }
        if (certain || next.count == 0 ||
            (looks_alike(line.field[0], next.field[0]) && !text_is(line.field[0], "sep=")))
            return;
        line = next;
    }
}

void list_scan_start(struct list_scan *scan, struct text text, bool dictionary,
                     const struct rules *board)
{
    *scan = (struct list_scan){.board = board,
                               .dictionary = dictionary,
                               .reshaped = dictionary,
                               .rest = text_skip_blanks(text),
                               .next_cr = text.bytes};
    struct list_scan ahead = *scan;
    struct field_store stores[2];
    bool bracket = false;
    const struct fields first =
        dictionary ? (struct fields){0} : take_fields(&ahead, &stores[0], &bracket);
    if (count_fields(first, text_is_character) == first.count) {
        /* An array of arrays of pegs. */
        scan->many_on_a_line = bracket && text_starts_with(text_skip_blanks(ahead.words), "[[");
        scan->reshaped |= scan->many_on_a_line;
        return;
    }
    struct list_scan further = ahead;
    const bool only_line = take_fields(&further, &stores[1], &(bool){false}).count == 0;
    scan->has_columns = first.count > 1;
    scan->many_on_a_line = !board->named && !text_is_character(first.field[0]) &&
                           holds_many(first, bracket, only_line, ahead.words);
    find_column(scan, text_of(""), first);
    if (!bracket)
        find_header(scan, ahead, first);
    scan->reshaped = scan->header_line > 0 || scan->many_on_a_line || scan->column > 0;
}

/* Counts an accent that is a character of its own with its letter, and lets it and a byte that is
 * not UTF-8 pass, so that the file is refused and does not lose those words. */
static bool is_lower_case_word(struct text line, const struct rules *board)
{
    const int pegs = board->pegs;
    int letters = 0;
    while (line.length > 0 && letters <= pegs) {
        const char byte = line.bytes[0];
        if (byte >= 'a' && byte <= 'z') {
            letters++;
            line = text_after(line, 1);
            continue;
        }
        if (text_blank_length(line) > 0)
            return letters == pegs && text_skip_blanks(line).length == 0;
        if (board->one_byte)
            return false;
        const struct utf8_char next = text_first_char(line);
        const bool accent = next.point >= 0x300 && next.point < 0x370;
        if (!accent && (next.point != 0 || byte == '\0') &&
            !(next.columns == 1 && unicode_is_letter(next.point) &&
              (unicode_lower(next.point) == next.point || unicode_upper(next.point) != next.point)))
            return false;
        letters += !accent;
        line = text_after(line, next.length);
    }
    return letters == pegs && line.length == 0;
}

static bool next_word(struct list_scan *scan, struct text *word)
{
    const size_t pegs = (size_t)scan->board->pegs;
    const bool ascii = scan->board->one_byte;
    while (scan->rest.length > 0) {
        const struct text line = take_line(scan);
        if (line.length >= pegs && (!ascii || line.length == pegs || line.bytes[pegs] <= ' ') &&
            is_lower_case_word(line, scan->board)) {
            *word = line.length == pegs ? line : text_trim(line);
            return true;
        }
    }
    return false;
}

/* JSON may write a letter as \u00e7, and a slash as \/. */
static struct text without_escapes(struct text code, char buffer[JOINED_BYTES])
{
    char *end = buffer;
    for (size_t length; code.length > 0 && end < buffer + JOINED_BYTES - sizeof(struct utf8);
         code = text_after(code, length)) {
        char digits[] = "0000", *stop = digits;
        if (code.length >= strlen("\\u0000") && text_starts_with(code, "\\u"))
            memcpy(digits, code.bytes + strlen("\\u"), strlen(digits));
        const wchar_t point = (wchar_t)strtoul(digits, &stop, 16);
        const bool escaped = point > 0 && !*stop;
        length = escaped ? strlen("\\u0000") : text_starts_with(code, "\\/") ? 2 : 1;
        end =
            stpcpy(end, escaped ? unicode_encode(point).text : (char[]){code.bytes[length - 1], 0});
    }
    return (struct text){buffer, (size_t)(end - buffer)};
}

/* Takes the code from the start of the unread fields. */
static struct text take_code(struct list_scan *scan)
{
    const struct rules *board = scan->board;
    const struct fields fields = scan->unread;
    const struct text first = fields.field[0];
    const size_t width = pegs_width(scan, fields);
    scan->unread = fields_after(fields, width);

    if (width < fields.count && !scan->many_on_a_line) {
        const struct text gap = fields_between(fields, width);
        const struct text next = fields.field[width];
        scan->reshaped = true;
        scan->doubtful = !(gap_of(gap) & ~(unsigned)(GAP_COLON | GAP_QUOTE)) &&
                         !memchr(gap.bytes, ' ', gap.length);
        /* None of these is a code and a column: two codes, "it's", a game line, a row of sums. */
        if ((!scan->has_columns && looks_alike(first, next) && !fields_cross_edge(fields, width)) ||
            text_is(gap, "'") || (text_is(first, "game") && memchr(next.bytes, '=', next.length)) ||
            (scan->header_line > 0 && scan->rest.length == 0 && text_starts_with(first, "Total")))
            return fields_span(fields);
    }
    if (scan->many_on_a_line && memchr(first.bytes, '\\', first.length))
        return without_escapes(first, scan->joined);
    return board->named ? fields_span(fields_first(fields, width))
                        : pegs_join(board, fields_first(fields, width), scan->joined);
}

/* A row's fields from its column of codes on, or all of them if it is too short. */
static struct fields from_column(struct list_scan *scan, struct text line)
{
    const struct fields columns =
        scan->delimiter ? cells_split(line, scan->delimiter, &scan->store) : scan->unread;
    if (columns.count > scan->column)
        line = text_after(line, (size_t)(columns.field[scan->column].bytes - line.bytes));
    return split_line(scan->board, line, &scan->store);
}

bool list_scan_next(struct list_scan *scan, struct text *code)
{
    if (scan->dictionary)
        return next_word(scan, code);
    scan->doubtful = false;
    if (scan->many_on_a_line && scan->unread.count > 0 &&
        pegs_width(scan, scan->unread) == scan->unread.count) {
        /* The store may have held only the start of the line. */
        scan->words =
            text_after(scan->words, (size_t)(scan->unread.field[0].bytes - scan->words.bytes));
        scan->unread = fields_split_for(scan->board, scan->words, &scan->store);
    }
    if (!scan->many_on_a_line)
        scan->unread.count = 0;
    while (scan->unread.count == 0) {
        if (scan->rest.length == 0)
            return false;
        *code = scan->words = take_line(scan);
        if (scan->line <= scan->header_line ||
            (scan->header_line > 0 && text_starts_with(*code, "|") && table_is_border(*code)))
            continue;
        if (code->length > 0 &&
            text_leading(*code, ascii_is_letter_or_digit).length == code->length)
            return true;
        scan->unread = split_line(scan->board, *code, &scan->store);
        if (scan->unread.count > 0 && scan->column > 0)
            scan->unread = from_column(scan, *code);
    }
    *code = take_code(scan);
    return true;
}
