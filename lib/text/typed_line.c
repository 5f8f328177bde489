#include "text/typed_line.h"

#include "text/cells.h"
#include "text/label.h"

enum { MAX_TITLES = 5 };

/* The line being read, or what follows its label. */
struct reading {
    struct parser *parser;
    const struct rules *rules;
    struct text text;
    struct fields fields;
    unsigned expected;
    struct record *record;
    struct problem *problem;
};

PRINTF_LIKE(3, 4)
static void warn_once(struct parser *parser, enum warning_kind kind, const char *format, ...)
{
    if (parser->warned & 1U << kind)
        return;
    parser->warned |= 1U << kind;
    va_list arguments;
    va_start(arguments, format);
    parser->warnings[parser->warnings_made++] =
        (struct warning){parser->bad_line, problem_format(format, arguments)};
    va_end(arguments);
}

static bool is_bare_game_line(struct fields fields)
{
    uint64_t number;
    return fields.count == 1 ||
           (fields.count == 2 && text_to_number(fields.field[1], 0, UINT64_MAX, &number));
}

/* Drops the keyword, if the text starts with it and a blank. */
static bool drop_game_keyword(struct text *text)
{
    const struct text start = text_skip_blanks(*text);
    const struct text word = text_leading(start, ascii_is_letter);
    if (!text_is(word, "game") || text_blank_length(text_after(start, word.length)) == 0)
        return false;
    *text = text_after(start, word.length);
    return true;
}

static bool read_game_line(const struct reading *reading)
{
    struct parser *parser = reading->parser;
    const struct text line = reading->text;
    reading->record->kind = RECORD_GAME;
    if (is_bare_game_line(reading->fields)) {
        header_next_game(&parser->header);
        return true;
    }

    char joined[MAX_LINE];
    struct text keys = line;
    if (!drop_game_keyword(&keys)) {
        keys = cells_join(line, joined);
        if (!drop_game_keyword(&keys))
            return refuse(reading->problem,
                          "%s is not a game line; write it as game pegs=4 colors=6",
                          quote(line).text);
    }
    struct header header = parser->header;
    struct header_store store;
    if (!header_read(keys, &parser->options, &header, &store, reading->problem))
        return false;
    if (reading->problem->text[0])
        warn_once(parser, WARNING_GAME_LINE, "%s", reading->problem->text);

    header_copy(&parser->last_game_header, &parser->store, &header);
    memcpy(parser->last_game_line, line.bytes, line.length);
    parser->last_game_length = line.length;
    parser->header = parser->last_game_header;
    symbol_index_fill(&parser->index, &parser->header.rules);
    reading->record->has_keys = true;
    return true;
}

static const char *describe(unsigned expected)
{
    if (expected & RECORD_PAIR)
        return "a secret and a guess";
    if (expected & RECORD_SCORE)
        return "a score";
    return expected & RECORD_CODE ? "a code" : "a guess and its score";
}

static bool expect(const struct reading *reading, enum record_kind kind)
{
    reading->record->kind = kind;
    return reading->expected & kind ||
           refuse(reading->problem, "%s does not belong here; write %s",
                  fields_quote(reading->fields).text, describe(reading->expected));
}

static bool read_pair(const struct reading *reading, struct fields fields)
{
    const size_t width = code_width(reading->rules, fields);
    struct record *record = reading->record;
    if (!secret_from_fields(reading->rules, fields_first(fields, width), &record->code,
                            reading->problem))
        return false;
    if (width == fields.count)
        return refuse(reading->problem, "%s is only one code; write the secret, then the guess",
                      fields_quote(fields).text);
    record->kind = RECORD_PAIR;
    return code_from_fields(reading->rules, fields_after(fields, width), &record->turn.guess,
                            reading->problem);
}

static void warn_if_doubtful(const struct reading *reading, struct fields score)
{
    if (score_is_doubtful(reading->rules, score))
        warn_once(reading->parser, WARNING_LONE_B,
                  "%s is read as black, but in Hit and Blow B means misplaced; write %s",
                  fields_quote(score).text, scoring_of(reading->rules)->form);
}

static bool read_turn(const struct reading *reading, struct fields fields)
{
    if (!expect(reading, RECORD_TURN) ||
        !turn_from_fields(reading->rules, fields, &reading->record->turn, reading->problem))
        return false;
    warn_if_doubtful(reading, fields_after(fields, code_width(reading->rules, fields)));
    return true;
}

/* When a line is neither a turn nor a score, this decides which of them to explain. */
static bool meant_as_turn(struct fields fields)
{
    return fields.count > 2 || (fields.count == 2 && fields.field[0].length > 2);
}

static bool read_answer(const struct reading *reading)
{
    const struct fields fields = reading->fields;
    struct problem as_score;
    if (read_turn(reading, fields))
        return true;
    reading->record->kind = RECORD_SCORE;
    if (lone_score_from_fields(reading->rules, fields, &reading->record->turn.score, &as_score)) {
        warn_if_doubtful(reading, fields);
        return true;
    }
    if (!(reading->expected & RECORD_TURN && meant_as_turn(fields)))
        *reading->problem = as_score;
    return false;
}

static bool read_row(const struct reading *reading, const struct columns *columns)
{
    const struct rules *rules = reading->rules;
    const unsigned expected = reading->expected;
    if (expected & RECORD_SCORE)
        return read_answer(reading);

    struct fields fields = reading->fields;
    struct field_store arranged;
    if (!table_arrange(columns, rules, reading->text, &fields, &arranged, reading->problem))
        return false;
    if (expected & RECORD_PAIR)
        return read_pair(reading, fields);
    if (!(expected & RECORD_CODE) ||
        (expected & RECORD_TURN && code_width(rules, fields) < fields.count))
        return read_turn(reading, fields);

    struct code *code = &reading->record->code;
    reading->record->kind = RECORD_CODE;
    return expected & RECORD_CODE_IS_SECRET
               ? secret_from_fields(rules, fields, code, reading->problem)
               : code_from_fields(rules, fields, code, reading->problem);
}

/* Replaces the problem only if the label surely was one. */
static bool read_after_label(const struct reading *reading)
{
    struct reading rest = *reading;
    struct field_store store;
    struct problem problem;
    const enum label label = label_drop(reading->rules, &rest.text);
    rest.fields = fields_split(rest.text, &store);
    rest.expected &= ~(unsigned)(RECORD_SCORE | (label == LABEL_OTHER ? RECORD_CODE : 0));
    rest.problem = &problem;
    if (label == LABEL_NONE || rest.fields.count < (rest.expected & RECORD_PAIR ? 2 : 1))
        return false;

    /* The label has taken the place of a column of numbers. */
    const struct columns *columns = &reading->parser->columns;
    const bool numbered = columns->numbered && (columns->plain || columns->commented);
    if (columns->numbered && !numbered)
        return false;
    if (read_row(&rest, numbered ? &(struct columns){0} : columns))
        return true;
    if (label == LABEL_COUNTER && !numbered)
        *reading->problem = problem;
    return false;
}

/* A row that reads without a header that starts with # shows that the header was a comment. */
static bool read_data(const struct reading *reading)
{
    const struct columns *columns = &reading->parser->columns;
    if (!columns->commented)
        return read_row(reading, columns) || read_after_label(reading);
    if (read_row(reading, &(struct columns){0}))
        return true;
    const struct problem as_plain = *reading->problem;
    if (read_row(reading, columns))
        return true;
    if (!columns->delimiter)
        *reading->problem = as_plain;
    return columns->plain && read_after_label(reading);
}

/* Whether the first field is a code by its look, in a game where words are played. */
static bool starts_with_word(const struct reading *reading)
{
    const struct rules *rules = reading->rules;
    const struct text word = reading->fields.field[0];
    bool spelled = rules_need_listing(rules) && !rules->named && word.length == (size_t)rules->pegs;
    for (size_t i = 0; spelled && i < word.length; i++)
        spelled = rules_color_of(rules, (wchar_t)word.bytes[i]) >= 0;
    return spelled;
}

/* Whether the line is a word to play, even if that is also a keyword or a heading. */
static bool is_played_word(const struct reading *reading)
{
    struct score score;
    struct problem unused;
    if (!starts_with_word(reading))
        return false;
    if (reading->fields.count == 1)
        return reading->expected & RECORD_CODE && reading->rules->secrets.count > 0;
    return score_from_fields(reading->rules, fields_after(reading->fields, 1), &score, &unused);
}

static bool read_fields(const struct reading *reading)
{
    const struct fields fields = reading->fields;
    if (fields.count > 1 && starts_with_word(reading) &&
        read_row(reading, &reading->parser->columns))
        return true;
    if (text_is(fields.field[0], "game"))
        return read_game_line(reading);
    if (text_is(fields.field[0], "secret"))
        return expect(reading, RECORD_SECRET) &&
               secret_from_fields(reading->rules, fields_after(fields, 1), &reading->record->code,
                                  reading->problem);
    if (text_is(fields.field[0], "undo") && fields.count == 1)
        return expect(reading, RECORD_UNDO);
    return read_data(reading);
}

/* A transcript may have a header anywhere. A list of codes has it at the top, since further down a
 * word is more likely a bad code. */
static bool read_header(const struct reading *reading)
{
    struct parser *parser = reading->parser;
    const unsigned expected = reading->expected;
    const enum row_kind kind = expected & RECORD_PAIR                            ? ROW_PAIR
                               : expected & (RECORD_CODE_IS_SECRET | RECORD_ROW) ? ROW_SECRET
                                                                                 : ROW_GUESS;
    const bool above_codes =
        expected & (RECORD_CODE | RECORD_PAIR) && !parser->has_rows && !parser->interactive;
    const bool found =
        (expected & RECORD_ROW &&
         table_read_header(&parser->columns, reading->rules, ROW_TURN, reading->text)) ||
        (above_codes && table_read_header(&parser->columns, reading->rules, kind, reading->text));
    if (found)
        parser->titles.count = 0;
    return found;
}

/* Skips an unreadable line as a title, if it may be one. Guesses have none, since whoever sends
 * them waits for an answer. */
static bool hold_title(const struct reading *reading)
{
    struct parser *parser = reading->parser;
    struct titles *titles = &parser->titles;
    if (parser->interactive ||
        !(reading->expected & (RECORD_ROW | RECORD_PAIR | RECORD_CODE_IS_SECRET)))
        return false;
    const bool bad_header = reading->expected & RECORD_ROW &&
                            table_explain_header(reading->rules, reading->fields, reading->problem);
    if (titles->closed || titles->count == MAX_TITLES ||
        ascii_is_digit(reading->fields.field[0].bytes[0]))
        return false;
    if (titles->count++ == 0 || bad_header) {
        titles->error_line = parser->bad_line;
        titles->error = *reading->problem;
    }
    return true;
}

/* A comment may be a header whose first column is #, or a row that was numbered as #1. */
static void look_into_comment(const struct reading *reading)
{
    const struct text comment = text_skip_blanks(reading->text);
    if (comment.length > 1 && comment.bytes[0] == '#' && ascii_is_digit(comment.bytes[1]) &&
        read_after_label(reading))
        warn_once(reading->parser, WARNING_COMMENTED_ROW,
                  "%s is a comment, and is ignored; if it is a row, remove the #",
                  quote(comment).text);
    else
        read_header(reading);
}

bool typed_line_read(struct parser *parser, unsigned expected, struct record *record,
                     struct problem *problem)
{
    struct field_store store;
    const struct text line = record->line;
    const struct reading reading = {
        parser, &parser->header.rules, line, fields_split(line, &store), expected, record, problem};
    const bool blank = reading.fields.count == 0;
    const bool word = !blank && is_played_word(&reading);
    if (blank)
        look_into_comment(&reading);
    else if (word ? read_data(&reading) : read_fields(&reading))
        return true;

    record->kind = RECORD_NONE;
    return blank || (!word && (read_header(&reading) ||
                               (parser->columns.count > 0 && table_is_border(line)) ||
                               hold_title(&reading)));
}
