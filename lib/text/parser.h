/* The one parser: turns lines into records, and follows the games of a transcript. */
#ifndef TEXT_PARSER_H
#define TEXT_PARSER_H

#include "game/game.h"
#include "text/header.h"
#include "text/notation.h"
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
    RECORD_ROW = 1 << 7,            /* a turn, in a transcript that may be laid out as a table */
    RECORD_CODE_IS_SECRET = 1 << 8, /* a code must be a legal secret, not just a legal guess */
};

enum {
    EXPECT_TRANSCRIPT = RECORD_TURN | RECORD_ROW | RECORD_SECRET,
    EXPECT_SECRETS = RECORD_CODE | RECORD_CODE_IS_SECRET,
};

struct record {
    enum record_kind kind; /* a row is given as RECORD_TURN */
    struct code code;      /* of a code or secret line; the secret of a pair */
    struct turn turn;      /* of a turn; `score` of a score; `guess` of a pair */
    bool opens_game;       /* this turn or secret line is the first of a game */
    bool has_keys;         /* this game line is more than `game` or `Game 3` */
    struct text line;
};

enum game_phase { PHASE_BETWEEN, PHASE_PLAYING, PHASE_WON };

/* Unreadable lines at the top are titles if a header row follows, and errors if not. */
struct titles {
    bool closed; /* a record has been read */
    int count;
    long error_line; /* this and `error` are reported if no header row follows */
    struct problem error;
};

/* About a line that was read, but perhaps not as it was meant. Each kind is given once. */
enum warning_kind { WARNING_GAME_LINE, WARNING_COMMENTED_ROW, WARNING_LONE_B, WARNING_KINDS };

struct warning {
    long line;
    struct problem problem;
};

/* Holds pointers into itself, so it is never copied. */
struct parser {
    /* In force for the last record. */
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
    bool has_rows; /* a record other than a game line has been read */
    struct columns columns;
    struct titles titles;
    size_t last_game_length;
    char last_game_line[MAX_LINE];
    struct header last_game_header;
    struct symbol_index index;
    unsigned warned; /* a bit for each kind */
    int warnings_made, warnings_taken;
    struct warning warnings[WARNING_KINDS];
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

/* The next warning about the lines read so far, or NULL. */
static inline const struct warning *parser_take_warning(struct parser *parser)
{
    return parser->warnings_taken < parser->warnings_made
               ? &parser->warnings[parser->warnings_taken++]
               : NULL;
}

#endif
