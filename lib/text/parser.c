#include "text/parser.h"

#include "base/hash.h"

enum { MAX_TITLES = 5 };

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
    parser->has_rows = false;
    parser->columns = (struct columns){0};
    parser->titles = (struct titles){0};
    parser->table_game.hash = 0;
    parser->table_game.secret_due = false;
    parser->unfinished.bytes = NULL;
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
    if (!scores_count_whites(rules))
        return score_from_fields(rules, (struct fields){&text, 1}, score, problem);
    const char *bytes = text.bytes;
    if (text.length != strlen("1 0") || !ascii_is_digit(bytes[0]) || bytes[1] != ' ' ||
        !ascii_is_digit(bytes[2]))
        return false;
    *score = score_of(bytes[0] - '0', bytes[2] - '0');
    return score_check(rules->pegs, bytes[0] - '0', bytes[2] - '0', problem);
}

/* The fast path, for lines as the tools write them. RECORD_NONE sends the line to
 * read_typed(). Symbols may spell a keyword: GAME, as mm-secret would write it, is a code, but
 * `game` is not. */
static enum record_kind read_plain(const struct parser *parser, struct text line, unsigned expected,
                                   struct record *record, struct problem *problem)
{
    const size_t pegs = (size_t)parser->header.rules.pegs;
    /* With fewer pegs or another scoring, a short line may also be a turn. */
    if (expected & RECORD_SCORE && pegs > 2 && scores_count_whites(&parser->header.rules) &&
        read_plain_score(&parser->header.rules, line, &record->turn.score, problem))
        return RECORD_SCORE;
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
    const struct columns *columns = &parser->columns;
    if (line.bytes[pegs] != ' ' ||
        (columns->count > 0 && !columns->after_game_line && (columns->numbered || !columns->plain)))
        return RECORD_NONE;

    const char *rest = line.bytes + pegs + 1;
    if (expected & RECORD_PAIR && line.length == 2 * pegs + 1)
        return read_plain_code(parser, rest, false, &record->turn.guess) ? RECORD_PAIR
                                                                         : RECORD_NONE;
    if (!read_plain_score(&parser->header.rules, text_after(line, pegs + 1), &record->turn.score,
                          problem))
        return RECORD_NONE;
    record->turn.guess = record->code;
    return expected & RECORD_TURN;
}

/* Gives the secret from a table's column. The line that ended its game is then read again. */
static bool give_secret(struct parser *parser, struct record *record)
{
    parser->table_game.secret_due = false;
    parser->unfinished = record->line;
    record->kind = RECORD_SECRET;
    record->code = parser->table_game.secret;
    return true;
}

/* A row of a table may end one game and open the next before it gives its turn. */
static bool follow_cells(struct parser *parser, const struct record_reading *reading)
{
    struct table_game *game = &parser->table_game;
    struct record *record = reading->record;
    const struct turn_cells *cells = reading->cells;
    char player[MAX_LINE + 1];
    cell_unquote(cells->player, player);
    const char *breaker = parser->header.breaker;
    const bool new_player = player[0] && !(breaker && strcmp(player, breaker) == 0);
    const uint64_t hash = cells->game.length > 0
                              ? hash_bytes(HASH_START, cells->game.bytes, cells->game.length)
                              : game->hash;

    if (game->secret_due &&
        (new_player || hash != game->hash ||
         (cells->has_secret ? !code_equal(record->code, game->secret) : game->secret_late)))
        return give_secret(parser, record);
    if (new_player || hash != game->hash) {
        if (parser->header_used)
            header_next_game(&parser->header);
        if (new_player) {
            parser->header.breaker = player;
            const bool fits = header_fits(&parser->header);
            parser->header.breaker =
                fits ? memcpy(game->player, player, strlen(player) + 1) : breaker;
            if (!fits)
                return refuse(reading->problem,
                              "the player's name is too long for a game line; shorten it");
        }
        game->hash = hash;
        parser->unfinished = record->line;
        record->kind = RECORD_GAME;
    } else if (cells->has_secret) {
        game->secret_late = game->secret_due ? game->secret_late : parser->phase == PHASE_PLAYING;
        game->secret_due = true;
        game->secret = record->code;
    }
    return true;
}

/* Whether the line is a heading as word games share it: a name, the game's number, and then the
 * tries that were used, as in `Wordle 1,234 4/6*`. */
static bool is_shared_heading(const struct rules *rules, struct text line)
{
    line = text_trim(line);
    const struct text name = text_take_word(&line);
    if (!unicode_is_letter(text_first_char(name).point) || name.bytes[name.length - 1] == ':' ||
        word_meaning(name) == MEANS_GUESS || word_meaning(name) == MEANS_ROW)
        return false;
    bool numbered = false;
    while (line.length > 0) {
        const struct text word = text_take_word(&line);
        const char *slash = memchr(word.bytes, '/', word.length);
        uint64_t tries;
        /* With more tries than pegs, 4/6 is no score. */
        if (numbered && slash &&
            text_to_number(
                text_leading(text_after(word, (size_t)(slash + 1 - word.bytes)), ascii_is_digit),
                scores_are_marks(rules) ? 1 : (uint64_t)rules->pegs + 1, MAX_TRIES, &tries))
            return true;
        numbered |= ascii_is_digit(word.bytes[word.length > 1 && word.bytes[0] == '#']);
        if (numbered && line.length == 0 && text_is(name, "wordle"))
            return true;
    }
    return false;
}

/* A heading such as `Game 3` opens a game under the same rules. */
static bool open_next_game(struct parser *parser, struct record *record)
{
    if (parser->table_game.secret_due)
        return give_secret(parser, record);
    header_next_game(&parser->header);
    record->kind = RECORD_GAME;
    return true;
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

/* Puts the line's cells, unquoted and with blanks between them, in a buffer longer than the line.
 */
static struct text join_cells(struct text line, char *buffer)
{
    struct field_store store;
    const struct fields cells = cells_split(line, cells_delimiter(line), &store);
    char *end = buffer;
    for (size_t i = 0; i < cells.count; i++)
        end = cell_unquote(cells.field[i], stpcpy(end, i > 0 ? " " : ""));
    return text_of(buffer);
}

static bool read_game_line(struct parser *parser, const struct record_reading *reading)
{
    const struct fields fields = reading->fields;
    const struct text line = reading->text;
    uint64_t number;
    if (fields.count == 1 ||
        (fields.count == 2 && text_to_number(fields.field[1], 0, UINT64_MAX, &number)))
        return open_next_game(parser, reading->record);

    char joined[MAX_LINE + 1];
    struct text keys = line;
    if (!drop_game_keyword(&keys)) {
        keys = join_cells(line, joined);
        if (!drop_game_keyword(&keys))
            return refuse(reading->problem,
                          "%s is not a game line; write it as game pegs=4 colors=6",
                          quote(line).text);
    }
    struct header header = parser->header;
    struct header_store store;
    if (!header_read(keys, &parser->options, &header, &store, reading->problem))
        return false;
    if (parser->table_game.secret_due)
        return give_secret(parser, reading->record);

    header_copy(&parser->last_game_header, &parser->store, &header);
    memcpy(parser->last_game_line, line.bytes, line.length);
    parser->last_game_length = line.length;
    parser->header = parser->last_game_header;
    symbol_index_fill(&parser->index, &parser->header.rules);
    reading->record->kind = RECORD_GAME;
    reading->record->has_keys = true;
    return true;
}

static bool read_secret_line(struct parser *parser, const struct record_reading *reading)
{
    struct table_game *game = &parser->table_game;
    struct code *secret = &reading->record->code;
    if (!record_expect(reading, RECORD_SECRET) ||
        !secret_from_fields(reading->rules, fields_after(reading->fields, 1), secret,
                            reading->problem))
        return false;
    if (game->secret_due && !code_equal(*secret, game->secret))
        return refuse(reading->problem,
                      "the table gives this game another secret; keep one of the two");
    game->secret_due = false;
    return true;
}

/* Whether the first field is a code by its look, in a game where words are played. */
static bool starts_with_word(const struct record_reading *reading)
{
    const struct rules *rules = reading->rules;
    const struct text word = reading->fields.field[0];
    bool spelled = rules_need_listing(rules) && !rules->named && word.length == (size_t)rules->pegs;
    for (size_t i = 0; spelled && i < word.length; i++)
        spelled = rules_color_of(rules, (wchar_t)word.bytes[i]) >= 0;
    return spelled;
}

/* Whether the line is a word to play, even if that is also a keyword or a heading. */
static bool is_played_word(const struct record_reading *reading)
{
    struct score score;
    struct problem unused;
    if (!starts_with_word(reading))
        return false;
    if (reading->fields.count == 1)
        return reading->expected & RECORD_CODE && rules_have_list(reading->rules);
    return score_from_fields(reading->rules, fields_after(reading->fields, 1), &score, &unused);
}

static bool read_fields(struct parser *parser, const struct record_reading *reading, bool played)
{
    const struct fields fields = reading->fields;
    const bool game = text_is(fields.field[0], "game"), secret = text_is(fields.field[0], "secret");
    const bool keyword =
        !played && (game || secret || (fields.count == 1 && text_is(fields.field[0], "undo")));
    /* A keyword may also be a word that is played, or a cell of a table. */
    if ((!keyword ||
         (fields.count > 1 && (starts_with_word(reading) || parser->columns.delimiter))) &&
        record_read(reading))
        return reading->record->kind != RECORD_TURN || follow_cells(parser, reading);
    return keyword && (game     ? read_game_line(parser, reading)
                       : secret ? read_secret_line(parser, reading)
                                : record_expect(reading, RECORD_UNDO));
}

/* A transcript may have a header anywhere. A list of codes has it at the top, since further down a
 * word is more likely a bad code. */
static bool read_header(struct parser *parser, const struct record_reading *reading)
{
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
static bool hold_title(struct parser *parser, const struct record_reading *reading)
{
    struct titles *titles = &parser->titles;
    if (parser->interactive ||
        !(reading->expected & (RECORD_ROW | RECORD_PAIR | RECORD_CODE_IS_SECRET)))
        return false;
    const bool bad_header = reading->expected & RECORD_ROW &&
                            table_explain_header(reading->rules, reading->fields, reading->problem);
    /* A game line with a mistake in it must not pass for a title. */
    const struct text first = reading->fields.field[0];
    if (titles->closed || titles->count == MAX_TITLES || ascii_is_digit(first.bytes[0]) ||
        (text_is(first, "game") && memchr(reading->text.bytes, '=', reading->text.length)))
        return false;
    if (titles->count++ == 0 || bad_header) {
        titles->error_line = parser->bad_line;
        titles->error = *reading->problem;
    }
    return true;
}

/* The slow path, for any line that is not just as the tools write it. */
static bool read_typed(struct parser *parser, unsigned expected, struct record *record,
                       struct problem *problem)
{
    struct field_store store;
    struct turn_cells cells = {0};
    const struct text line = record->line;
    const struct record_reading reading = {&parser->header.rules,
                                           &parser->columns,
                                           0,
                                           expected,
                                           line,
                                           fields_split_for(&parser->header.rules, line, &store),
                                           record,
                                           &cells,
                                           problem};
    const bool blank = reading.fields.count == 0;
    const bool played = !blank && is_played_word(&reading);
    if (blank && record_is_in_comment(&reading))
        return refuse(problem,
                      "%s may be a row or a comment; remove the #, or put a blank after it",
                      quote(text_trim(line)).text);
    if (!blank && read_fields(parser, &reading, played))
        return true;
    if (!blank && is_shared_heading(reading.rules, line))
        return open_next_game(parser, record);

    record->kind = RECORD_NONE;
    return !played &&
           (read_header(parser, &reading) || blank ||
            (parser->columns.count > 0 && table_is_border(line)) || hold_title(parser, &reading));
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
            header_next_game(&parser->header);
        parser->header_used = true;
    }
}

static bool read_any(struct parser *parser, unsigned expected, struct record *record,
                     struct problem *problem)
{
    struct table_game *game = &parser->table_game;
    const struct text line = record->line;
    if (game->secret_due)
        return parser->phase == PHASE_WON ? give_secret(parser, record)
                                          : read_typed(parser, expected, record, problem);
    if (line.length > 0 && line.length == parser->last_game_length &&
        memcmp(line.bytes, parser->last_game_line, line.length) == 0) {
        record->kind = RECORD_GAME;
        record->has_keys = true;
        header_share_keys(&parser->header, &parser->last_game_header);
        return true;
    }
    record->kind = read_plain(parser, line, expected, record, problem);
    return record->kind != RECORD_NONE || read_typed(parser, expected, record, problem);
}

/* Reads the line's first record. */
static bool read_first(struct parser *parser, struct text line, long number, unsigned expected,
                       struct record *record, struct problem *problem)
{
    struct titles *titles = &parser->titles;
    parser->bad_line = number;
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

bool parser_read(struct parser *parser, struct text line, long number, unsigned expected,
                 struct record *record, struct problem *problem)
{
    bool read;
    do
        read = read_first(parser, line, number, expected, record, problem);
    while (read && parser->unfinished.bytes);
    return read;
}

enum line_status parser_next(struct parser *parser, struct lines *lines, unsigned expected,
                             struct record *record, struct problem *problem)
{
    do {
        struct text line = parser->unfinished;
        const enum line_status status = line.bytes ? LINE_READY : lines_next(lines, &line, problem);
        if (status == LINE_END && parser->titles.count > 0) {
            report_title_error(parser, problem);
            return LINE_BAD;
        }
        if (status == LINE_END && parser->table_game.secret_due) {
            *record = (struct record){0};
            give_secret(parser, record);
            return LINE_READY;
        }
        if (status != LINE_READY) {
            parser->bad_line = lines->number;
            return status;
        }
        if (!read_first(parser, line, lines->number, expected, record, problem))
            return LINE_BAD;
    } while (record->kind == RECORD_NONE);
    return LINE_READY;
}
