#include "board/store/game_reader.h"

#include <errno.h>

#include "text/read.h"

void game_reader_open(struct game_reader *reader, int fd, const struct rules *rules,
                      const struct rule_options *options)
{
    reader->state = LINE_INCOMPLETE;
    reader->expected = EXPECT_SECRETS | EXPECT_TRANSCRIPT;
    reader->between_games = false;
    reader->fd = fd;
    parser_start(&reader->parser, rules, options);
    lines_start(&reader->lines);
}

void game_reader_open_memory(struct game_reader *reader, struct text transcript)
{
    const struct rules usual = rules_of_size(DEFAULT_PEGS, DEFAULT_COLORS);
    game_reader_open(reader, -1, &usual, NULL);
    reader->expected = EXPECT_TRANSCRIPT;
    reader->memory = transcript;
}

/* Skips game lines. It reads at most once, so that endless game lines cannot block the caller. */
static enum line_status next_record(struct game_reader *reader, struct problem *problem)
{
    const uint64_t fed_before = reader->lines.bytes_fed;
    for (;;) {
        const int fd = reader->lines.bytes_fed == fed_before ? reader->fd : -1;
        const enum line_status status = read_record(fd, &reader->lines, &reader->parser,
                                                    reader->expected, &reader->record, problem);
        if (status == LINE_READY)
            reader->between_games = reader->record.kind == RECORD_GAME;
        if (status == LINE_INCOMPLETE && reader->fd < 0)
            lines_feed(&reader->lines, &reader->memory);
        else if (status != LINE_READY || reader->record.kind != RECORD_GAME)
            return status;
    }
}

enum line_status game_reader_peek(struct game_reader *reader)
{
    if (reader->state != LINE_INCOMPLETE)
        return reader->state;
    struct problem problem;
    const enum line_status status = next_record(reader, &problem);
    if (status == LINE_READY)
        reader->expected = reader->record.kind == RECORD_CODE ? EXPECT_SECRETS : EXPECT_TRANSCRIPT;
    else if (status == LINE_BAD)
        refuse(&reader->problem, "line %ld: %s", reader->parser.bad_line, problem.text);
    else if (status == LINE_UNREADABLE)
        refuse(&reader->problem, "cannot read: %s", strerror(errno));
    reader->state = status == LINE_UNREADABLE ? LINE_BAD : status;
    return reader->state;
}

void game_reader_take(struct game_reader *reader)
{
    reader->state = LINE_INCOMPLETE;
}

/* Goes on from the end of the game that has the bad line. */
static void skip_game(struct game_reader *reader)
{
    for (bool ended = false; !ended;) {
        const enum line_status status = parser_next(
            &reader->parser, &reader->lines, EXPECT_TRANSCRIPT, &reader->record, IGNORED_PROBLEM);
        if (status == LINE_INCOMPLETE)
            lines_feed(&reader->lines, &reader->memory);
        ended = status == LINE_READY
                    ? reader->record.kind != RECORD_TURN || reader->parser.phase == PHASE_WON
                    : status == LINE_END;
    }
    reader->state = LINE_INCOMPLETE;
}

void game_reader_watch(const struct game_reader *reader, struct poll_set *waits)
{
    if (reader->state == LINE_INCOMPLETE)
        poll_set_add(waits, reader->fd, POLLIN);
}

static void add_record(struct game_reader *reader, struct recorded_game *recorded)
{
    const struct record *record = &reader->record;
    game_reader_take(reader);
    if (record->opens_game) {
        header_copy(&recorded->header, &recorded->store, &reader->parser.header);
        recorded->game.rules = recorded->header.rules;
        recorded->begun = true;
    }
    if (!recorded->begun) /* a secret line after the last game's win */
        return;
    if (record->kind == RECORD_TURN && !game_add(&recorded->game, record->turn)) {
        refuse(&reader->problem, "out of memory");
        reader->state = LINE_BAD;
    } else if (record->kind == RECORD_SECRET || game_won(&recorded->game)) {
        recorded->secret = record->kind == RECORD_SECRET ? record->code : record->turn.guess;
        recorded->has_secret = recorded->complete = true;
    }
}

void game_reader_read_game(struct game_reader *reader, struct recorded_game *recorded,
                           size_t most_turns)
{
    while (!recorded->complete && recorded->game.count < most_turns &&
           game_reader_peek(reader) != LINE_INCOMPLETE) {
        if (reader->state != LINE_READY || (recorded->begun && reader->record.opens_game))
            recorded->complete = true;
        else
            add_record(reader, recorded);
    }
}

enum line_status game_reader_next(struct game_reader *reader, struct recorded_game *recorded)
{
    reader->parser.interactive = true; /* a torn first line is not a title */
    for (;;) {
        recorded_game_clear(recorded);
        if (game_reader_peek(reader) == LINE_END)
            return LINE_END;
        if (reader->state == LINE_BAD) {
            skip_game(reader);
            return LINE_BAD;
        }
        game_reader_read_game(reader, recorded, SIZE_MAX);
        const bool cut_short =
            reader->state == LINE_BAD && !reader->between_games && !game_over(&recorded->game);
        if (recorded->begun && !cut_short)
            return LINE_READY;
    }
}

void recorded_game_clear(struct recorded_game *recorded)
{
    game_free(&recorded->game);
    recorded->begun = recorded->complete = recorded->has_secret = false;
}

struct text keyed_take_line(struct text *rest)
{
    struct text line = {rest->bytes, 0};
    for (size_t end = 0; line.length == 0 && end < rest->length;) {
        if (rest->bytes[end] != '\n' && rest->bytes[end] != '\r') {
            end++;
            continue;
        }
        line = text_trim((struct text){rest->bytes, end});
        *rest = text_after(*rest, end + 1);
        end = 0;
    }
    return line;
}

bool keyed_take_number(struct text *rest, const char *key, uint64_t most, uint64_t *number)
{
    struct text after = *rest, line = keyed_take_line(&after);
    if (!text_is(text_take_word(&line), key) || !text_to_number(line, 0, most, number))
        return false;
    *rest = after;
    return true;
}
