/* The parser's slow path: keywords, headings, titles, and the games of a table. */
#include "text/parser.h"

#include "base/hash.h"

bool parser_give_secret(struct parser *parser, struct record *record)
{
    parser->table_game.secret_due = false;
    parser->unfinished = record->line;
    record->kind = RECORD_SECRET;
    record->code = parser->table_game.secret;
    return true;
}

void parser_next_game(struct parser *parser)
{
    parser->last_game_length = 0;
    parser->header.hints = 0;
    for (size_t i = PLAYER_TEXTS; i < HEADER_TEXTS; i++)
        parser->header.texts[i] = NULL;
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
        return parser_give_secret(parser, record);
    if (new_player || hash != game->hash) {
        if (parser->header_used)
            parser_next_game(parser);
        if (new_player) {
            parser->last_game_length = 0;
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
        return parser_give_secret(parser, record);
    parser_next_game(parser);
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

/* Copies the cells, unquoted and with blanks between them, to a buffer longer than the line. */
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
        return parser_give_secret(parser, reading->record);

    header_copy(&parser->header, &parser->store, &header);
    memcpy(parser->last_game_line, line.bytes, line.length);
    parser->last_game_length = line.length;
    reading->record->kind = RECORD_GAME;
    reading->record->has_keys = true;
    return true;
}

static bool read_secret_line(struct parser *parser, const struct record_reading *reading)
{
    struct table_game *game = &parser->table_game;
    struct code *secret = &reading->record->code;
    if (!record_expect(reading, RECORD_SECRET) ||
        !code_from_fields(reading->rules, fields_after(reading->fields, 1),
                          rules_allow_unlisted(reading->rules) ? AS_PLAYED : AS_SECRET, secret,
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
    return rules_need_listing(reading->rules) &&
           spells_code(reading->rules, reading->fields.field[0]);
}

/* Whether the line is a word to play, even if that is also a keyword or a heading. */
static bool is_played_word(const struct record_reading *reading)
{
    if (!starts_with_word(reading))
        return false;
    if (reading->fields.count == 1)
        return reading->expected & RECORD_CODE && rules_have_list(reading->rules);
    return fields_are_score(reading->rules, fields_after(reading->fields, 1));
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
    if (found) {
        parser->titles.count = 0;
        /* From here on, a bad row must not pass for the title of a later table. */
        parser->titles.closed |= parser->columns.kind == ROW_TURN && !parser->columns.commented;
    }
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

bool parser_read_typed(struct parser *parser, unsigned expected, struct record *record,
                       struct problem *problem)
{
    struct field_store store;
    struct turn_cells cells = {text_of(""), text_of(""), false};
    const struct text line = record->line;
    const struct rules *rules = &parser->header.rules;
    const struct fields fields = fields_split_for(rules, line, &store);
    const struct record_reading reading = {rules,  &parser->columns, 0,      expected, line,
                                           fields, record,           &cells, problem};
    const bool blank = fields.count == 0;
    const bool played = !blank && is_played_word(&reading);
    if (blank && record_is_in_comment(&reading))
        return refuse(problem,
                      "%s may be a row or a comment; remove the #, or put a blank after it",
                      quote(text_trim(line)).text);
    if (!blank && read_fields(parser, &reading, played))
        return true;
    if (!blank && is_shared_heading(rules, line))
        return open_next_game(parser, record);

    record->kind = RECORD_NONE;
    return !played &&
           (read_header(parser, &reading) || blank ||
            (parser->columns.count > 0 && table_is_border(line)) || hold_title(parser, &reading));
}
