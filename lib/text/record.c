#include "text/record.h"

bool record_expect(const struct record_reading *reading, enum record_kind kind)
{
    const unsigned expected = reading->expected;
    reading->record->kind = kind;
    return expected & kind || refuse(reading->problem, "%s does not belong here; write %s",
                                     fields_quote(reading->fields).text,
                                     expected & RECORD_PAIR    ? "a secret and a guess"
                                     : expected & RECORD_SCORE ? "a score"
                                     : expected & RECORD_CODE  ? "a code"
                                                               : "a guess and its score");
}

static bool read_pair(const struct record_reading *reading, struct fields secret,
                      struct fields guess)
{
    struct record *record = reading->record;
    record->kind = RECORD_PAIR;
    if (!code_from_fields(reading->rules, secret, AS_SECRET, &record->code, reading->problem))
        return false;
    if (guess.count == 0)
        return refuse(reading->problem, "%s is only one code; write the secret, then the guess",
                      fields_quote(secret).text);
    return code_from_fields(reading->rules, guess, AS_GUESS, &record->turn.guess, reading->problem);
}

static bool read_code(const struct record_reading *reading, struct fields fields)
{
    const enum code_use use = reading->expected & RECORD_CODE_IS_SECRET ? AS_SECRET : AS_GUESS;
    reading->record->kind = RECORD_CODE;
    return code_from_fields(reading->rules, fields, use, &reading->record->code, reading->problem);
}

static bool read_turn(const struct record_reading *reading, struct fields fields)
{
    return record_expect(reading, RECORD_TURN) &&
           turn_from_fields(reading->rules, fields, &reading->record->turn, reading->problem);
}

static bool read_answer(const struct record_reading *reading, struct fields fields)
{
    struct problem as_score;
    if (read_turn(reading, fields))
        return true;
    reading->record->kind = RECORD_SCORE;
    if (lone_score_from_fields(reading->rules, fields, &reading->record->turn.score, &as_score))
        return true;
    const bool meant_as_turn =
        fields.count > 2 || (fields.count == 2 && fields.field[0].length > 2);
    if (!(reading->expected & RECORD_TURN && meant_as_turn))
        *reading->problem = as_score;
    return false;
}

/* Reads fields that stand in the order in which the tools write them. */
static bool read_in_order(const struct record_reading *reading, struct fields fields)
{
    const unsigned expected = reading->expected;
    if (expected & RECORD_SCORE)
        return read_answer(reading, fields);
    if (!(expected & (RECORD_CODE | RECORD_PAIR)))
        return read_turn(reading, fields);
    const size_t width = code_width(reading->rules, fields);
    if (expected & RECORD_PAIR)
        return read_pair(reading, fields_first(fields, width), fields_after(fields, width));
    return expected & RECORD_TURN && width < fields.count ? read_turn(reading, fields)
                                                          : read_code(reading, fields);
}

static bool refuse_row(const struct record_reading *reading)
{
    return refuse(reading->problem, "%s does not match the header row; fill each of its columns",
                  quote(text_trim(reading->text)).text);
}

/* The blacks and the whites are read as one score, whatever stands between their columns. */
static bool read_score_parts(const struct record_reading *reading,
                             const struct text parts[PART_COUNT])
{
    struct field_store stores[2];
    const struct fields blacks = fields_split(parts[PART_SCORE], &stores[0]);
    const struct fields whites = fields_split(parts[PART_WHITES], &stores[1]);
    if (blacks.count == 0 || (whites.count == 0 && reading->columns->has_whites) ||
        blacks.count + whites.count > MAX_FIELDS)
        return refuse_row(reading);
    memcpy(stores[0].field + blacks.count, whites.field, whites.count * sizeof *whites.field);
    return score_from_fields(reading->rules,
                             (struct fields){blacks.field, blacks.count + whites.count},
                             &reading->record->turn.score, reading->problem);
}

static bool read_parts(const struct record_reading *reading, const struct text parts[PART_COUNT])
{
    const struct rules *rules = reading->rules;
    struct record *record = reading->record;
    struct field_store stores[2];
    const struct fields guess = fields_split_for(rules, parts[PART_GUESS], &stores[0]);
    const struct fields secret = fields_split_for(rules, parts[PART_SECRET], &stores[1]);
    if (guess.count == 0 || (secret.count == 0 && reading->columns->kind == ROW_PAIR))
        return refuse_row(reading);
    if (reading->columns->kind != ROW_TURN)
        return reading->columns->kind == ROW_PAIR ? read_pair(reading, secret, guess)
                                                  : read_code(reading, guess);

    const bool has_secret =
        secret.count > 0 && !is_dash(fields_span(secret)) && !text_is(fields_span(secret), "?");
    if (!record_expect(reading, RECORD_TURN) ||
        !code_from_fields(rules, guess, AS_PLAYED, &record->turn.guess, reading->problem) ||
        !read_score_parts(reading, parts) ||
        (has_secret &&
         !code_from_fields(rules, secret, AS_SECRET, &record->code, reading->problem)))
        return false;
    *reading->cells = (struct turn_cells){parts[PART_GAME], parts[PART_PLAYER], has_secret};
    return true;
}

static bool read_row(const struct record_reading *reading)
{
    const struct columns *columns = reading->columns;
    const struct rules *rules = reading->rules;
    const struct fields fields = reading->fields;
    const size_t first = reading->first_column;
    struct field_store store;
    const struct fields cells = columns->delimiter
                                    ? cells_split(reading->text, columns->delimiter, &store)
                                    : (struct fields){0};
    if (columns->count == 0 || (columns->after_game_line && cells.count == 1))
        return read_in_order(reading, fields);
    if (columns->after_game_line) {
        /* The delimiter may part only the pegs, as in red,red,blue,green 1 0. */
        const size_t width = code_width(rules, fields);
        const unsigned delimiter = gap_of((struct text){&columns->delimiter, 1});
        if ((width == fields.count || !(fields_gap(fields, width) & delimiter)) &&
            read_in_order(reading, fields))
            return true;
    }

    struct text parts[PART_COUNT];
    if (columns->delimiter && table_find_parts(columns, rules, first, cells, true, parts))
        return read_parts(reading, parts);
    if (columns->plain)
        return read_in_order(
            reading, fields_after(fields, columns->numbered && first == 0 && fields.count > 1 &&
                                              ascii_is_digit(fields.field[0].bytes[0])));
    return table_find_parts(columns, rules, first, fields, false, parts)
               ? read_parts(reading, parts)
               : refuse_row(reading);
}

static struct text skip_punctuation(const struct rules *rules, struct text text)
{
    while (text.length > 0 && strchr(" \t.,;):#-\"'|", text.bytes[0]) &&
           rules_color_of(rules, (wchar_t)text.bytes[0]) < 0)
        text = text_after(text, 1);
    return text;
}

/* Pegs that stand apart need brackets, or else a peg too many would pass for a row number. */
static bool starts_with_whole_code(const struct rules *rules, struct text text)
{
    struct fields fields = fields_of(rules, text);
    fields = fields_after(fields, fields.count > 0 && text_is(fields.field[0], "-"));
    if (fields.count == 0)
        return false;
    const struct text first = fields.field[0];
    const bool whole =
        first.length > 1 && code_length(rules, fields_first(fields, 1)) == (size_t)rules->pegs;
    return first.bytes > text.bytes && (rules->named || strchr("[(", first.bytes[-1]) || whole);
}

/* The bytes in the row number that the text starts with, or 0. */
static size_t counter_length(const struct rules *rules, struct text text, bool after_word,
                             bool after_hash)
{
    enum { MAX_DIGITS = 3 };
    const size_t digits = text_leading(text, ascii_is_digit).length;
    const struct text rest = text_after(text, digits);
    /* With three pegs, 1.122 is a row and its code. */
    if (row_number_length(text) > 0 && (rules->pegs == 3 || !is_formatted_number(text)))
        return row_number_length(text);
    const bool marked = after_word && text_starts_with(rest, ":");
    const bool may_be_code = digits == (size_t)rules->pegs && !rules->named;
    if (digits > MAX_DIGITS || (may_be_code && !(marked && rules->pegs < MAX_DIGITS)))
        return 0;
    return marked || after_hash || starts_with_whole_code(rules, rest) ? digits : 0;
}

/* What people write before a row: `3`, `3.`, `Guess #3:` or `Ana:`. */
enum label {
    LABEL_NONE,
    LABEL_COUNTER, /* a number, a word such as "turn", or both */
    LABEL_OTHER,   /* any words before a colon, which may as well be a mistyped code */
};

static enum label drop_label(const struct rules *rules, struct text *line)
{
    struct text rest = skip_punctuation(rules, text_skip_blanks(*line));
    const struct text word = text_leading(rest, ascii_is_letter);
    const enum meaning meaning = word_meaning(word);
    const bool worded = meaning == MEANS_GUESS || meaning == MEANS_ROW || meaning == MEANS_NUMBER;
    if (worded)
        rest = skip_punctuation(rules, text_after(rest, word.length));

    const size_t digits =
        counter_length(rules, rest, worded, rest.bytes > line->bytes && rest.bytes[-1] == '#');
    if (worded || digits > 0) {
        *line = skip_punctuation(rules, text_after(rest, digits));
        return LABEL_COUNTER;
    }
    const char *colon = memchr(rest.bytes, ':', rest.length);
    if (word.length < 2 || meaning == MEANS_GAME || !colon ||
        memchr(rest.bytes, '#', (size_t)(colon - rest.bytes)))
        return LABEL_NONE;
    *line = text_after(rest, (size_t)(colon + 1 - rest.bytes));
    return LABEL_OTHER;
}

/* Replaces the problem only if the label surely was one. */
static bool read_after_label(const struct record_reading *reading)
{
    struct record_reading rest = *reading;
    struct field_store store;
    struct problem problem;
    const enum label label = drop_label(reading->rules, &rest.text);
    rest.fields = fields_split_for(reading->rules, rest.text, &store);
    rest.expected &= ~(unsigned)(RECORD_SCORE | (label == LABEL_OTHER ? RECORD_CODE : 0));
    rest.first_column = reading->columns->numbered; /* the label takes the number's place */
    rest.problem = &problem;
    if (label == LABEL_NONE || rest.fields.count < (rest.expected & RECORD_PAIR ? 2 : 1))
        return false;
    if (read_row(&rest))
        return true;
    if (label == LABEL_COUNTER && (reading->columns->count == 0 || !reading->columns->delimiter))
        *reading->problem = problem;
    return false;
}

/* The # of a header may head a column of numbers, or none. Spaced pegs and a remark can fit both
 * ways, so a row is first read as the last one was. */
static bool read_under_comment(const struct record_reading *reading)
{
    struct record_reading attempt = *reading;
    struct columns *columns = reading->columns;
    const struct fields fields = reading->fields;
    const bool numbered = !columns->lacks_numbers && columns->part[1] == PART_GUESS &&
                          ascii_is_digit(fields.field[0].bytes[0]) &&
                          code_width(reading->rules, fields) > 1 && !columns->delimiter &&
                          !(fields_gap(fields, 1) & GAP_COMMA);
    for (int round = 0; round < 2; round++) {
        attempt.first_column = round == numbered;
        if (read_row(&attempt)) {
            columns->lacks_numbers = attempt.first_column == 1;
            return true;
        }
    }
    return read_after_label(reading);
}

bool record_read(const struct record_reading *reading)
{
    if (!reading->columns->commented)
        return read_row(reading) || read_after_label(reading);
    /* The header may have been just a comment. */
    struct record_reading without = *reading;
    without.columns = &(struct columns){0};
    return read_under_comment(reading) || read_row(&without) || read_after_label(&without);
}

bool record_is_in_comment(const struct record_reading *reading)
{
    const struct text text = reading->text;
    const char *mark = memchr(text.bytes, '#', text.length);
    return mark && mark + 1 < text.bytes + text.length && ascii_is_digit(mark[1]) &&
           (read_after_label(reading) || (reading->columns->delimiter && read_row(reading)));
}
