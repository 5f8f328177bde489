/* The one parser: turns lines into records, and follows the games of a transcript. */
#ifndef TEXT_PARSER_H
#define TEXT_PARSER_H

#include "text/header.h"
#include "text/record.h"

enum game_phase { PHASE_BETWEEN, PHASE_PLAYING, PHASE_WON };

/* Unreadable lines at the top are titles if a header row follows, and errors if not. */
struct titles {
    bool closed; /* a record has been read */
    int count;
    long error_line; /* this and `error` are reported if no header row follows */
    struct problem error;
};

/* What the columns of a table have said about the game in progress. */
struct table_game {
    uint64_t hash;    /* of the last cell that was filled in the column of games */
    bool secret_due;  /* it becomes a secret line when the game ends */
    bool secret_late; /* the game's first row did not give it, so its last row did */
    struct code secret;
    char player[MAX_LINE + 1];
};

/* Holds pointers into itself, so it is never copied. */
struct parser {
    /* In force for the last record. */
    struct header header;
    /* Set by the caller when a person is typing: no line is then skipped as a title. */
    bool interactive;
    /* The line that an error is about: an earlier one, if that was wrongly taken as a title. */
    long bad_line;

    struct rule_options options;
    struct header_store store;
    enum game_phase phase;
    bool header_used;
    bool has_rows; /* a record other than a game line has been read */
    struct columns columns;
    struct titles titles;
    size_t last_game_length; /* 0 once `header` is no longer what that line gave */
    char last_game_line[MAX_LINE];
    struct table_game table_game;
    struct text unfinished; /* a line that has more records to give; else `bytes` is NULL */
};

/* `options` are the rules that a game line may not contradict; NULL for none. */
void parser_start(struct parser *parser, const struct rules *rules,
                  const struct rule_options *options);

/* Changes the rules in force, as a game line would. */
void parser_set_rules(struct parser *parser, struct rules rules);

/* Reads one line, of at most MAX_LINE bytes, as one of the `expected` kinds. It leaves out the game
 * and secret lines that a table's columns stand for, which parser_next() gives. */
bool parser_read(struct parser *parser, struct text line, long number, unsigned expected,
                 struct record *record, struct problem *problem);

/* Takes lines until one is a record. On LINE_BAD, `bad_line` is set, and reading can go on. */
enum line_status parser_next(struct parser *parser, struct lines *lines, unsigned expected,
                             struct record *record, struct problem *problem);

/* For parser.c. The first reads `record->line` if it is not just as the tools write it. The second
 * gives the secret from a table's column, and leaves the line to be read again. The third clears
 * the keys that held for one game. */
bool parser_read_typed(struct parser *parser, unsigned expected, struct record *record,
                       struct problem *problem);
bool parser_give_secret(struct parser *parser, struct record *record);
void parser_next_game(struct parser *parser);

#endif
