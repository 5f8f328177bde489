#include "text/table.h"

#include "text/cells.h"
#include "text/notation.h"

/* Every word must be known, so that "Best guess" is not taken for the guess. What follows a
 * bracket is a remark. */
static enum meaning heading_meaning(struct text cell)
{
    enum meaning meaning = MEANS_NOTHING;
    bool numbered = false, worded = false;
    while (cell.length > 0 && cell.bytes[0] != '(') {
        const struct text word = text_leading(cell, ascii_is_letter);
        if (word.length == 0) {
            if (ascii_is_digit(cell.bytes[0]))
                return meaning == MEANS_NOTHING && worded ? MEANS_PEG : MEANS_UNKNOWN;
            if (cell.bytes[0] == '=')
                return MEANS_UNKNOWN;
            numbered |= cell.bytes[0] == '#';
            cell = text_after(cell, 1);
            continue;
        }
        const enum meaning next = word_meaning(word);
        if (next == MEANS_UNKNOWN || (next >= MEANS_BLACK && meaning >= MEANS_BLACK))
            return MEANS_UNKNOWN;
        meaning = next > meaning ? next : meaning;
        worded = true;
        cell = text_after(cell, word.length);
    }
    return meaning < MEANS_ROW && (numbered || !worded) ? MEANS_ROW : meaning;
}

/* A header holds no number and no colour; a line that does is a row with a mistake in it. */
static bool holds_data(const struct rules *rules, struct text cell)
{
    struct field_store store;
    const struct fields words = fields_split(cell, &store);
    return words.count > 0 && (ascii_is_digit(words.field[0].bytes[0]) ||
                               (color_from_text(rules, words.field[0]) >= 0 &&
                                heading_meaning(cell) == MEANS_UNKNOWN && rules->named));
}

static size_t count_columns(const struct columns *columns, enum meaning meaning)
{
    size_t count = 0;
    for (size_t i = 0; i < columns->count; i++)
        count += columns->meaning[i] == meaning;
    return count;
}

/* Makes the column with this meaning the next part. It must be the only such column. */
static bool add_part(struct columns *columns, enum meaning meaning)
{
    if (count_columns(columns, meaning) != 1)
        return false;
    size_t place = 0;
    while (columns->meaning[place] != meaning)
        place++;
    columns->place[columns->parts++] = place;
    return true;
}

static bool add_part_or(struct columns *columns, enum meaning meaning, enum meaning otherwise)
{
    return add_part(columns, count_columns(columns, meaning) > 0 ? meaning : otherwise);
}

static bool add_score(struct columns *columns, const struct rules *rules)
{
    const bool counted =
        count_columns(columns, MEANS_BLACK) + count_columns(columns, MEANS_WHITE) > 0;
    if (!scores_count_blacks(rules) || !counted)
        return add_part(columns, MEANS_SCORE);
    if (!add_part_or(columns, MEANS_BLACK, MEANS_EITHER))
        return false;
    return !scores_count_whites(rules) || add_part_or(columns, MEANS_WHITE, MEANS_EITHER);
}

static bool find_parts(struct columns *columns, const struct rules *rules, enum row_kind kind)
{
    switch (kind) {
    case ROW_TURN:
        /* Without their column, the games would run together. */
        return count_columns(columns, MEANS_GAME) == 0 &&
               add_part_or(columns, MEANS_GUESS, MEANS_SECRET) && add_score(columns, rules);
    case ROW_PAIR:
        return add_part(columns, MEANS_SECRET) && add_part(columns, MEANS_GUESS);
    case ROW_SECRET:
        return add_part_or(columns, MEANS_SECRET, MEANS_GUESS);
    default:
        return add_part_or(columns, MEANS_GUESS, MEANS_SECRET);
    }
}

static bool name_columns(struct columns *columns, const struct rules *rules, struct fields headings)
{
    enum meaning last = MEANS_UNKNOWN;
    for (size_t i = 0; i < headings.count; i++) {
        const enum meaning meaning = heading_meaning(headings.field[i]);
        if (holds_data(rules, headings.field[i]))
            return false;
        /* Between blanks, "black pegs" is one heading; and the columns of pegs are one code. */
        if ((meaning != MEANS_NOTHING || columns->delimiter) &&
            (meaning != MEANS_PEG || last != MEANS_PEG))
            columns->meaning[columns->count++] = meaning == MEANS_PEG ? MEANS_GUESS : meaning;
        last = meaning;
    }
    return columns->count > 0;
}

/* Without cells, a sentence would pass for a header. So an unknown word may stand only at either
 * end, and only beside the headings of a turn. */
static bool is_sentence(const struct columns *columns, enum row_kind kind)
{
    bool before = false, between = false;
    for (size_t i = 0; i < columns->count; i++) {
        const bool unknown = columns->meaning[i] == MEANS_UNKNOWN;
        if (unknown ? kind != ROW_TURN : between)
            return true;
        between = before && unknown;
        before |= !unknown;
    }
    return false;
}

static bool read_headings(struct columns *columns, const struct rules *rules, enum row_kind kind,
                          struct fields headings)
{
    while (headings.count > 0 && headings.field[headings.count - 1].length == 0)
        headings.count--;
    if (!name_columns(columns, rules, headings) || !find_parts(columns, rules, kind) ||
        (!columns->delimiter && is_sentence(columns, kind)))
        return false;
    columns->numbered = columns->meaning[0] == MEANS_ROW;
    columns->plain = columns->count == columns->numbered + columns->parts;
    for (size_t part = 0; part < columns->parts; part++)
        columns->plain &= columns->place[part] == columns->numbered + part;
    return true;
}

bool table_read_header(struct columns *columns, const struct rules *rules, enum row_kind kind,
                       struct text line)
{
    struct field_store store;
    const bool commented = fields_split(line, &store).count == 0;
    struct columns read = {.delimiter = cells_delimiter(line), .commented = commented};
    if (!read.delimiter ||
        !read_headings(&read, rules, kind, cells_split(line, read.delimiter, &store)) ||
        (commented && !read.numbered)) {
        read = (struct columns){.commented = commented};
        line = text_skip_blanks(line);
        if (commented && text_starts_with(line, "# ")) {
            read.meaning[read.count++] = MEANS_ROW;
            line = text_after(line, 1);
        }
        if (!read_headings(&read, rules, kind, fields_split(line, &store)))
            return false;
    }
    if (!commented || columns->count == 0 || columns->commented)
        *columns = read;
    return true;
}

bool table_explain_header(const struct rules *rules, struct fields row, struct problem *problem)
{
    const char *needed = scores_count_whites(rules)   ? "guess, black and white"
                         : scores_count_blacks(rules) ? "guess and black"
                         : scores_are_marks(rules)    ? "guess and marks"
                                                      : "guess and score";
    int headings = 0;
    for (size_t i = 0; i < row.count; i++) {
        const struct text field = row.field[i];
        if (ascii_is_digit(field.bytes[0]) || (rules->named && color_from_text(rules, field) >= 0))
            return false;
        headings += field.length > 1 && word_meaning(field) > MEANS_SECRET;
    }
    if (headings < 2)
        return false;
    refuse(problem,
           "%s is not a header row; name the columns %s once each, and part games by game lines",
           fields_quote(row).text, needed);
    return true;
}

static bool draws_border(char byte)
{
    return byte != '\0' && strchr("-=+|: \t", byte);
}

bool table_is_border(struct text line)
{
    return text_leading(line, draws_border).length == line.length;
}
