#include "text/parser.h"

#include "text/notation.h"

/* The line being read. */
struct reading {
    struct parser *parser;
    const struct rules *rules;
    struct fields fields;
    unsigned expected;
    struct record *record;
    struct problem *problem;
};

void parser_set_rules(struct parser *parser, struct rules rules)
{
    parser->header.rules = rules;
    parser->last_game_length = 0;
    symbol_index_fill(&parser->index, &parser->header.rules);
}

void parser_start(struct parser *parser, const struct rules *rules,
                  const struct rule_options *options)
{
    const struct rules first = *rules;
    parser->header = (struct header){0};
    parser->interactive = false;
    parser->bad_line = 0;
    parser->options = options ? *options : (struct rule_options){0};
    parser->phase = PHASE_BETWEEN;
    parser->header_used = false;
    parser->table = (struct table){0};
    parser->warned = 0;
    parser->warnings_made = parser->warnings_taken = 0;
    parser_set_rules(parser, first);
}

static inline bool read_plain_code(const struct parser *parser, const char *bytes, bool secret,
                                   struct code *code)
{
    const struct rules *rules = &parser->header.rules;
    return code_from_symbols(rules, &parser->index, bytes, code) &&
           (rules->secrets.count == 0 ||
            (secret ? code_is_secret(rules, *code) : code_is_guess(rules, *code)));
}

static bool read_plain_score(const struct rules *rules, struct text text, struct score *score,
                             struct problem *problem)
{
    if (rules->scoring != SCORING_PEGS)
        return score_from_fields(rules, (struct fields){&text, 1}, score, problem);
    const char *bytes = text.bytes;
    if (text.length != strlen("1 0") || !ascii_is_digit(bytes[0]) || bytes[1] != ' ' ||
        !ascii_is_digit(bytes[2]))
        return false;
    *score = score_of(bytes[0] - '0', bytes[2] - '0');
    return score_check(rules->pegs, bytes[0] - '0', bytes[2] - '0', problem);
}

/* The fast path, for lines as the tools write them. RECORD_NONE sends the line to read_as_typed().
 * Symbols may spell a keyword: GAME, as mm-secret would write it, is a code, but `game` is not. */
static enum record_kind read_plain(const struct parser *parser, struct text line, unsigned expected,
                                   struct record *record, struct problem *problem)
{
    const size_t pegs = (size_t)parser->header.rules.pegs;
    const bool secret =
        expected & RECORD_PAIR || (expected & RECORD_CODE_IS_SECRET && line.length == pegs);
    if (line.length < pegs || !read_plain_code(parser, line.bytes, secret, &record->code))
        return RECORD_NONE;
    if (line.bytes[0] >= 'a' && parser->header.rules.secrets.count == 0 &&
        (text_starts_with(line, "game") || text_starts_with(line, "secret") ||
         text_starts_with(line, "undo")))
        return RECORD_NONE;
    if (line.length == pegs)
        return expected & RECORD_CODE;
    if (line.bytes[pegs] != ' ')
        return RECORD_NONE;

    const char *rest = line.bytes + pegs + 1;
    if (expected & RECORD_PAIR && line.length == 2 * pegs + 1)
        return read_plain_code(parser, rest, false, &record->turn.guess) ? RECORD_PAIR
                                                                         : RECORD_NONE;
    const struct columns *columns = &parser->table.columns;
    if (columns->numbered || columns->reordered ||
        !read_plain_score(&parser->header.rules, text_after(line, pegs + 1), &record->turn.score,
                          problem))
        return RECORD_NONE;
    record->turn.guess = record->code;
    return expected & RECORD_TURN;
}

static bool repeats_last_game_line(const struct parser *parser, struct text line)
{
    return line.length > 0 && line.length == parser->last_game_length &&
           memcmp(line.bytes, parser->last_game_line, line.length) == 0;
}

static void apply_last_game_line(struct parser *parser)
{
    parser->header = parser->last_game_header;
    parser->table.columns = (struct columns){0};
}

static bool is_bare_game_line(struct fields fields)
{
    uint64_t number;
    return fields.count == 1 ||
           (fields.count == 2 && text_to_number(fields.field[1], 0, UINT64_MAX, &number));
}

static bool read_game_line(const struct reading *reading)
{
    struct parser *parser = reading->parser;
    const struct text line = reading->record->line;
    reading->record->kind = RECORD_GAME;
    if (is_bare_game_line(reading->fields)) {
        header_next_game(&parser->header);
        return true;
    }

    const struct text keyword = reading->fields.field[0];
    const struct text keys =
        text_after(line, (size_t)(keyword.bytes - line.bytes) + keyword.length);
    if (text_skip_blanks(line).bytes != keyword.bytes || text_blank_length(keys) == 0)
        return refuse(reading->problem,
                      "%s is not a game line; write it bare and split by blanks, as game pegs=4 "
                      "colors=6",
                      quote(line).text);
    struct header header = parser->header;
    struct header_store store;
    if (!header_read(keys, &parser->options, &header, &store, reading->problem))
        return false;

    header_copy(&parser->last_game_header, &parser->store, &header);
    memcpy(parser->last_game_line, line.bytes, line.length);
    parser->last_game_length = line.length;
    apply_last_game_line(parser);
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

static bool read_pair(const struct reading *reading)
{
    const struct fields fields = reading->fields;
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

/* When a line is neither a turn nor a score, this decides which of them to explain. */
static bool meant_as_turn(const struct reading *reading)
{
    const struct fields fields = reading->fields;
    return fields.count > 2 || (fields.count == 2 && fields.field[0].length > 2);
}

static bool read_answer(const struct reading *reading)
{
    struct record *record = reading->record;
    struct problem as_turn;
    record->kind = RECORD_TURN;
    if (reading->expected & RECORD_TURN &&
        turn_from_fields(reading->rules, reading->fields, &record->turn, &as_turn))
        return true;
    record->kind = RECORD_SCORE;
    if (lone_score_from_fields(reading->rules, reading->fields, &record->turn.score,
                               reading->problem))
        return true;
    if (reading->expected & RECORD_TURN && meant_as_turn(reading))
        *reading->problem = as_turn;
    return false;
}

static bool read_code_or_turn(const struct reading *reading)
{
    const struct rules *rules = reading->rules;
    struct fields fields = reading->fields;
    struct field_store arranged;
    if (reading->expected & RECORD_ROW &&
        !table_arrange(&reading->parser->table, rules->pegs, &fields, &arranged, reading->problem))
        return false;

    const bool alone = code_width(rules, fields) == fields.count;
    if (reading->expected & RECORD_CODE && (alone || !(reading->expected & RECORD_TURN))) {
        reading->record->kind = RECORD_CODE;
        return (reading->expected & RECORD_CODE_IS_SECRET ? secret_from_fields : code_from_fields)(
            rules, fields, &reading->record->code, reading->problem);
    }
    return expect(reading, RECORD_TURN) &&
           turn_from_fields(rules, fields, &reading->record->turn, reading->problem);
}

static bool read_fields(const struct reading *reading)
{
    const struct fields fields = reading->fields;
    if (text_is(fields.field[0], "game"))
        return read_game_line(reading);
    if (text_is(fields.field[0], "secret"))
        return expect(reading, RECORD_SECRET) &&
               secret_from_fields(reading->rules, fields_after(fields, 1), &reading->record->code,
                                  reading->problem);
    if (text_is(fields.field[0], "undo") && fields.count == 1)
        return expect(reading, RECORD_UNDO);
    if (reading->expected & RECORD_PAIR)
        return read_pair(reading);
    return reading->expected & RECORD_SCORE ? read_answer(reading) : read_code_or_turn(reading);
}

/* Kept out of line, so that the fast path does not pay for its large stack frame. */
__attribute__((noinline)) static bool read_as_typed(struct parser *parser, long number,
                                                    unsigned expected, struct record *record,
                                                    struct problem *problem)
{
    struct field_store store;
    const struct fields fields = fields_split(record->line, &store);
    const bool tabular = expected & RECORD_ROW;
    if (fields.count == 0 || (tabular && table_read_header(&parser->table, fields)))
        return true;

    const struct reading reading = {parser, &parser->header.rules, fields, expected, record,
                                    problem};
    if (read_fields(&reading))
        return true;
    record->kind = RECORD_NONE;
    return tabular && !parser->interactive &&
           table_hold_title(&parser->table, fields, number, problem);
}

/* No header row came, so the lines that were skipped as titles were errors. */
static bool report_title_error(struct parser *parser, struct problem *problem)
{
    struct titles *titles = &parser->table.titles;
    parser->bad_line = titles->error_line;
    *problem = titles->error;
    titles->count = 0;
    titles->closed = true;
    return false;
}

static void update_phase(struct parser *parser, struct record *record)
{
    const enum game_phase before = parser->phase;
    if (record->kind == RECORD_GAME) {
        parser->phase = PHASE_BETWEEN;
        parser->header_used = false;
    } else if (record->kind == RECORD_SECRET) {
        record->opens_game = before == PHASE_BETWEEN;
        parser->phase = PHASE_BETWEEN;
    } else if (record->kind == RECORD_TURN) {
        record->opens_game = before != PHASE_PLAYING;
        const bool won = score_wins(&parser->header.rules, record->turn.score);
        parser->phase = won ? PHASE_WON : PHASE_PLAYING;
    }
    if (record->opens_game) {
        if (parser->header_used)
            header_next_game(&parser->header);
        parser->header_used = true;
    }
}

bool parser_read(struct parser *parser, struct text line, long number, unsigned expected,
                 struct record *record, struct problem *problem)
{
    struct titles *titles = &parser->table.titles;
    parser->bad_line = number;
    record->line = line;
    record->opens_game = record->has_keys = false;

    if (repeats_last_game_line(parser, line)) {
        record->kind = RECORD_GAME;
        record->has_keys = true;
        apply_last_game_line(parser);
    } else if ((record->kind = read_plain(parser, line, expected, record, problem)) ==
                   RECORD_NONE &&
               !read_as_typed(parser, number, expected, record, problem)) {
        return titles->count > 0 && report_title_error(parser, problem);
    }

    /* `Game 3` may stand among the titles. */
    if (record->kind != RECORD_NONE && (record->kind != RECORD_GAME || record->has_keys)) {
        if (titles->count > 0)
            return report_title_error(parser, problem);
        titles->closed = true;
    }
    update_phase(parser, record);
    return true;
}

enum line_status parser_next(struct parser *parser, struct lines *lines, unsigned expected,
                             struct record *record, struct problem *problem)
{
    do {
        struct text line;
        const enum line_status status = lines_next(lines, &line, problem);
        if (status == LINE_END && parser->table.titles.count > 0) {
            report_title_error(parser, problem);
            return LINE_BAD;
        }
        if (status != LINE_READY) {
            parser->bad_line = lines->number;
            return status;
        }
        if (!parser_read(parser, line, lines->number, expected, record, problem))
            return LINE_BAD;
    } while (record->kind == RECORD_NONE);
    return LINE_READY;
}
