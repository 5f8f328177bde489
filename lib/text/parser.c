#include "text/parser.h"

void parser_set_rules(struct parser *parser, struct rules rules)
{
    parser->header.rules = rules;
    parser->last_game_length = 0;
}

void parser_start(struct parser *parser, const struct rules *rules,
                  const struct rule_options *options)
{
    *parser = (struct parser){.header.rules = *rules};
    if (options)
        parser->options = *options;
}

static inline bool read_plain_code(const struct rules *rules, const char *bytes, bool secret,
                                   struct code *code)
{
    return code_from_symbols(rules, bytes, code) &&
           (rules->secrets.count == 0 ||
            (secret ? code_is_secret(rules, *code) : code_is_guess(rules, *code)));
}

static inline bool read_plain_score(const struct rules *rules, struct text text,
                                    struct score *score, struct problem *problem)
{
    if (!scores_count_whites(rules))
        return score_from_fields(rules, (struct fields){&text, 1}, score, problem);
    const char *bytes = text.bytes;
    if (text.length != strlen("1 0") || !ascii_is_digit(bytes[0]) || bytes[1] != ' ' ||
        !ascii_is_digit(bytes[2]))
        return false;
    *score = score_of(bytes[0] - '0', bytes[2] - '0');
    return counts_are_possible(rules->pegs, bytes[0] - '0', bytes[2] - '0');
}

/* The fast path, for lines as the tools write them. RECORD_NONE sends the line to
 * parser_read_typed(). Symbols may spell a keyword: GAME, as mm-secret would write it, is a code,
 * but `game` is not. */
static enum record_kind read_plain(const struct parser *parser, struct text line, unsigned expected,
                                   struct record *record, struct problem *problem)
{
    const struct rules *rules = &parser->header.rules;
    const size_t pegs = (size_t)rules->pegs;
    /* With fewer pegs or another scoring, a short line may also be a turn. */
    if (expected & RECORD_SCORE && pegs > 2 && scores_count_whites(rules) &&
        read_plain_score(rules, line, &record->turn.score, problem))
        return RECORD_SCORE;
    const bool secret =
        expected & RECORD_PAIR || (expected & RECORD_CODE_IS_SECRET && line.length == pegs);
    if (line.length < pegs || !read_plain_code(rules, line.bytes, secret, &record->code))
        return RECORD_NONE;
    if (line.bytes[0] >= 'a' && !rules_have_list(rules) &&
        (text_starts_with(line, "game") || text_starts_with(line, "secret") ||
         text_starts_with(line, "undo")))
        return RECORD_NONE;
    if (line.length == pegs)
        return expected & RECORD_CODE;
    const struct columns *columns = &parser->columns;
    if (line.bytes[pegs] != ' ' ||
        (columns->count > 0 && !columns->after_game_line && (columns->numbered || !columns->plain)))
        return RECORD_NONE;

    const char *rest = line.bytes + pegs + 1;
    if (expected & RECORD_PAIR && line.length == 2 * pegs + 1)
        return read_plain_code(rules, rest, false, &record->turn.guess) ? RECORD_PAIR : RECORD_NONE;
    if (!read_plain_score(rules, text_after(line, pegs + 1), &record->turn.score, problem))
        return RECORD_NONE;
    record->turn.guess = record->code;
    return expected & RECORD_TURN;
}

/* No header row came, so the lines that were skipped as titles were errors. */
static bool report_title_error(struct parser *parser, struct problem *problem)
{
    struct titles *titles = &parser->titles;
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
        if (parser->table_game.secret_due && won)
            parser->table_game.secret_due =
                !code_equal(record->turn.guess, parser->table_game.secret);
    }
    if (record->opens_game) {
        if (parser->header_used)
            parser_next_game(parser);
        parser->header_used = true;
    }
}

static bool read_any(struct parser *parser, unsigned expected, struct record *record,
                     struct problem *problem)
{
    struct table_game *game = &parser->table_game;
    const struct text line = record->line;
    if (game->secret_due)
        return parser->phase == PHASE_WON ? parser_give_secret(parser, record)
                                          : parser_read_typed(parser, expected, record, problem);
    if (line.length > 0 && line.length == parser->last_game_length &&
        memcmp(line.bytes, parser->last_game_line, line.length) == 0) {
        record->kind = RECORD_GAME;
        record->has_keys = true;
        return true;
    }
    record->kind = read_plain(parser, line, expected, record, problem);
    return record->kind != RECORD_NONE || parser_read_typed(parser, expected, record, problem);
}

/* Reads the line's first record. */
static bool read_first(struct parser *parser, struct text line, unsigned expected,
                       struct record *record, struct problem *problem)
{
    struct titles *titles = &parser->titles;
    parser->unfinished.bytes = NULL;
    record->line = line;
    record->opens_game = record->has_keys = false;
    if (!read_any(parser, expected, record, problem))
        return titles->count > 0 && report_title_error(parser, problem);

    /* `Game 3` may stand among the titles. */
    if (record->kind != RECORD_NONE && (record->kind != RECORD_GAME || record->has_keys)) {
        if (titles->count > 0)
            return report_title_error(parser, problem);
        titles->closed = true;
        parser->has_rows |= record->kind != RECORD_GAME;
        if (record->has_keys && parser->columns.count > 0)
            table_follow_game_line(&parser->columns, &parser->header.rules);
    }
    update_phase(parser, record);
    return true;
}

/* With no `lines`, it ends after the unfinished line, even if that gives no record. */
enum line_status parser_next(struct parser *parser, struct lines *lines, unsigned expected,
                             struct record *record, struct problem *problem)
{
    do {
        struct text line = parser->unfinished;
        enum line_status status = LINE_READY;
        if (!line.bytes) {
            status = lines_next(lines, &line, problem);
            parser->bad_line = lines->number;
        }
        if (status == LINE_END && parser->titles.count > 0) {
            report_title_error(parser, problem);
            return LINE_BAD;
        }
        if (status == LINE_END && parser->table_game.secret_due) {
            *record = (struct record){0};
            parser_give_secret(parser, record);
            return LINE_READY;
        }
        if (status != LINE_READY)
            return status;
        if (!read_first(parser, line, expected, record, problem))
            return LINE_BAD;
    } while (lines && record->kind == RECORD_NONE);
    return LINE_READY;
}

bool parser_read(struct parser *parser, struct text line, long number, unsigned expected,
                 struct record *record, struct problem *problem)
{
    parser->bad_line = number;
    parser->unfinished = line.bytes ? line : text_of("");
    while (parser->unfinished.bytes)
        if (parser_next(parser, NULL, expected, record, problem) == LINE_BAD)
            return false;
    return true;
}
