#include "text/table.h"

#include "base/minmax.h"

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
        numbered |= next == MEANS_NUMBER;
        worded = true;
        cell = text_after(cell, word.length);
    }
    const bool counts_rows =
        meaning < MEANS_ROW && meaning != MEANS_GAME && meaning != MEANS_PLAYER;
    return counts_rows && (numbered || !worded) ? MEANS_ROW : meaning;
}

static bool names_color(const struct rules *rules, struct text word)
{
    return rules->named && color_from_text(rules, word) >= 0;
}

static size_t count_columns(const struct columns *columns, enum meaning meaning)
{
    size_t count = 0;
    for (size_t i = 0; i < columns->count; i++)
        count += columns->meaning[i] == meaning;
    return count;
}

/* Gives the part to the first column that has this meaning, or else the other. False unless that is
 * the only such column. */
static bool add_part(struct columns *columns, enum part part, enum meaning meaning,
                     enum meaning otherwise)
{
    meaning = count_columns(columns, meaning) > 0 ? meaning : otherwise;
    size_t column = 0;
    while (column < columns->count && columns->meaning[column] != meaning)
        column++;
    if (column < columns->count)
        columns->part[column] = part;
    return count_columns(columns, meaning) == 1;
}

static bool add_parts(struct columns *columns, const struct rules *rules)
{
    if (columns->kind == ROW_SECRET)
        return add_part(columns, PART_GUESS, MEANS_SECRET, MEANS_GUESS);
    if (columns->kind == ROW_GUESS)
        return add_part(columns, PART_GUESS, MEANS_GUESS, MEANS_SECRET);
    const bool has_secret = add_part(columns, PART_SECRET, MEANS_SECRET, MEANS_SECRET);
    if (columns->kind == ROW_PAIR)
        return has_secret && add_part(columns, PART_GUESS, MEANS_GUESS, MEANS_GUESS);

    add_part(columns, PART_GAME, MEANS_GAME, MEANS_GAME);
    add_part(columns, PART_PLAYER, MEANS_PLAYER, MEANS_PLAYER);
    const bool counts =
        scores_count_blacks(rules) &&
        count_columns(columns, MEANS_BLACK) + count_columns(columns, MEANS_WHITE) > 0;
    columns->has_whites = counts && scores_count_whites(rules);
    return add_part(columns, PART_GUESS, MEANS_GUESS, MEANS_SECRET) &&
           (counts ? add_part(columns, PART_SCORE, MEANS_BLACK, MEANS_EITHER)
                   : add_part(columns, PART_SCORE, MEANS_SCORE, MEANS_SCORE)) &&
           (!columns->has_whites || add_part(columns, PART_WHITES, MEANS_WHITE, MEANS_EITHER));
}

static bool find_parts(struct columns *columns, const struct rules *rules)
{
    memset(columns->part, 0, sizeof columns->part);
    const bool found = add_parts(columns, rules);
    enum part part = columns->kind == ROW_PAIR ? PART_SECRET : PART_GUESS;
    columns->plain = true;
    for (size_t column = columns->numbered; column < columns->count; column++, part++)
        columns->plain &= columns->part[column] == part && part <= PART_WHITES;
    return found;
}

/* Without cells, a sentence would pass for a header. So an unknown word may stand only at either
 * end, and only beside the headings of a turn. */
static bool is_sentence(const struct columns *columns)
{
    bool before = false, between = false;
    for (size_t i = 0; i < columns->count; i++) {
        const bool unknown = columns->meaning[i] == MEANS_UNKNOWN;
        if (unknown ? columns->kind != ROW_TURN : between)
            return true;
        between = before && unknown;
        before |= !unknown;
    }
    return false;
}

static bool read_headings(struct columns *columns, const struct rules *rules,
                          struct fields headings)
{
    while (headings.count > 0 && headings.field[headings.count - 1].length == 0)
        headings.count--;
    enum meaning last = MEANS_UNKNOWN;
    for (size_t i = 0; i < headings.count && columns->count < MAX_FIELDS; i++) {
        const enum meaning meaning = heading_meaning(headings.field[i]);
        /* A header holds no number and no colour; a line that does is a row with a mistake. */
        struct field_store store;
        const struct fields words = fields_split(headings.field[i], &store);
        if (words.count > 0 && (ascii_is_digit(words.field[0].bytes[0]) ||
                                (meaning == MEANS_UNKNOWN && names_color(rules, words.field[0]))))
            return false;
        /* Between blanks, "black pegs" is one heading; and the columns of pegs are one code. */
        if ((meaning != MEANS_NOTHING || columns->delimiter) &&
            (meaning != MEANS_PEG || last != MEANS_PEG))
            columns->meaning[columns->count++] = meaning == MEANS_PEG ? MEANS_GUESS : meaning;
        last = meaning;
    }
    columns->numbered = columns->meaning[0] == MEANS_ROW;
    return find_parts(columns, rules) && (columns->delimiter || !is_sentence(columns));
}

bool table_read_header(struct columns *columns, const struct rules *rules, enum row_kind kind,
                       struct text line)
{
    struct field_store store;
    struct columns start = {.kind = kind};
    const char delimiter = cells_delimiter(line);
    const struct text indented = text_skip_blanks(line);
    /* A # with no cell of its own may head a column of numbers, or only mark a comment. */
    if (text_starts_with(indented, "#") &&
        !text_is(cells_split(indented, delimiter, &store).field[0], "#")) {
        start.commented = true;
        start.meaning[start.count++] = MEANS_ROW;
        line = text_after(indented, 1);
    }
    struct columns read = start;
    read.delimiter = delimiter;
    if (!delimiter || !read_headings(&read, rules, cells_split(line, delimiter, &store))) {
        read = start;
        if (!read_headings(&read, rules, fields_split(line, &store)))
            return false;
    }
    if (read.commented && (read.count <= 2 || (columns->count > 0 && !columns->commented)))
        return false;
    *columns = read;
    return true;
}

void table_follow_game_line(struct columns *columns, const struct rules *rules)
{
    columns->after_game_line = true;
    if (!columns->delimiter || !find_parts(columns, rules))
        *columns = (struct columns){0};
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
        if (ascii_is_digit(field.bytes[0]) || names_color(rules, field))
            return false;
        headings += field.length > 1 && word_meaning(field) > MEANS_SECRET;
    }
    if (headings < 2)
        return false;
    refuse(problem, "%s is not a header row; name the columns %s once each", fields_quote(row).text,
           needed);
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

/* The pegs in the cells; 0 if they are no code. */
static size_t pegs_in(const struct rules *rules, struct fields cells)
{
    return code_length(rules, fields_of(rules, fields_span(cells)));
}

/* Each peg of a code may have a cell of its own. Returns 0 if only some have. */
static size_t cells_in(const struct columns *columns, const struct rules *rules, size_t column,
                       struct fields rest)
{
    const size_t pegs = (size_t)rules->pegs;
    if ((columns->meaning[column] != MEANS_GUESS && columns->meaning[column] != MEANS_SECRET) ||
        pegs_in(rules, fields_first(rest, 1)) != 1)
        return 1;
    const size_t found = rest.count < pegs ? 0 : pegs_in(rules, fields_first(rest, pegs));
    return found > 0 && found <= pegs ? pegs : 0;
}

static size_t fields_in(const struct columns *columns, const struct rules *rules, size_t column,
                        struct fields rest)
{
    const enum meaning meaning = columns->meaning[column];
    if (meaning == MEANS_GUESS || meaning == MEANS_SECRET)
        return code_width(rules, rest);
    if (column == columns->count - 1 && meaning < MEANS_BLACK)
        return rest.count;
    if (meaning == MEANS_ROW && rest.count > 1 && word_meaning(rest.field[0]) != MEANS_UNKNOWN)
        return 2; /* as in Turn 1 */
    /* A score takes all the fields that it can, but leaves a guess its pegs. */
    size_t width = 0;
    for (size_t count = 1; meaning == MEANS_SCORE && count <= rest.count; count++)
        if ((width == 0 || columns->part[column + 1] != PART_GUESS) &&
            fields_are_score(rules, fields_first(rest, count)))
            width = count;
    return max(width, 1U);
}

bool table_find_parts(const struct columns *columns, const struct rules *rules, size_t first,
                      struct fields row, bool in_cells, struct text parts[PART_COUNT])
{
    for (enum part part = 0; part < PART_COUNT; part++)
        parts[part] = text_of("");
    for (size_t column = first; column < columns->count; column++) {
        const enum part part = columns->part[column];
        const size_t width =
            row.count == 0 ? 0 : (in_cells ? cells_in : fields_in)(columns, rules, column, row);
        if (width == 0 && row.count > 0)
            return false;
        parts[part] = fields_span(fields_first(row, width));
        row = fields_after(row, width);
        const bool needed = part == PART_SECRET ? columns->kind == ROW_PAIR
                                                : part != PART_NONE && part <= PART_WHITES;
        if (in_cells && needed && (width == 0 || (columns->plain && parts[part].length == 0)))
            return false;
    }
    while (row.count > 0 && row.field[0].length == 0)
        row = fields_after(row, 1);
    return row.count == 0 || columns->part[columns->count - 1] == PART_NONE;
}
