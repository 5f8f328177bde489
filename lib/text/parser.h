/* The one parser: turns lines into records, and follows the games of a transcript. */
#ifndef TEXT_PARSER_H
#define TEXT_PARSER_H

#include "game/game.h"
#include "text/header.h"
#include "text/table.h"

/* The kinds are bits, so that a caller can name all it expects. Game lines are always taken. */
enum record_kind {
    RECORD_NONE = 0, /* an empty row, a comment, a title or a header row */
    RECORD_GAME = 1 << 0,
    RECORD_CODE = 1 << 1,
    RECORD_SCORE = 1 << 2,
    RECORD_TURN = 1 << 3,
    RECORD_PAIR = 1 << 4, /* SECRET GUESS */
    RECORD_SECRET = 1 << 5,
    RECORD_UNDO = 1 << 6,
    RECORD_ROW = 1 << 7, /* a turn, where row numbers, header rows and titles are allowed */
};

enum { EXPECT_TRANSCRIPT = RECORD_TURN | RECORD_ROW | RECORD_SECRET };

struct record {
    enum record_kind kind; /* a row is given as RECORD_TURN */
    struct code code;      /* of a code or secret line; the secret of a pair */
    struct turn turn;      /* of a turn; `score` of a score; `guess` of a pair */
    bool opens_game;       /* this turn or secret line is the first of a game */
    bool has_keys;         /* this game line is more than `game` or `Game 3` */
    struct text line;
};

enum game_phase { PHASE_BETWEEN, PHASE_PLAYING, PHASE_WON };

/* Holds pointers into itself, so it is never copied. */
struct parser {
    /* In force for the last record. `hints` and `forfeit` hold for one game only. */
    struct header header;
    /* Set by the caller when a person is typing: no line is then skipped as a title. */
    bool interactive;
    /* The line that an error is about. It is an earlier one if that was wrongly taken as a title.
     */
    long bad_line;

    struct rule_options options;
    struct header_store store;
    enum game_phase phase;
    bool header_used;
    struct table table;
    size_t last_game_length;
    char last_game_line[MAX_LINE];
    struct header last_game_header;
    int8_t color_of[256]; /* -1 for a byte that is no symbol */
};

/* `options` are the rules that a game line may not contradict; NULL for none. */
void parser_start(struct parser *parser, const struct rules *rules,
                  const struct rule_options *options);

/* Changes the rules in force, as a game line would. */
void parser_set_rules(struct parser *parser, struct rules rules);

/* Reads one line, of at most MAX_LINE bytes, as one of the `expected` kinds. */
bool parser_read(struct parser *parser, struct text line, long number, unsigned expected,
                 struct record *record, struct problem *problem);

/* Takes lines until one is a record. On LINE_BAD, `bad_line` is set, and reading can go on. */
enum line_status parser_next(struct parser *parser, struct lines *lines, unsigned expected,
                             struct record *record, struct problem *problem);

#endif
