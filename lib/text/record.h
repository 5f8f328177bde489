/* Reads one line of data, as people type it or a table holds it: a code, a score, a turn or a pair,
 * with any label before it. */
#ifndef TEXT_RECORD_H
#define TEXT_RECORD_H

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

/* What a table's other columns say about a turn. A cell that is missing is empty. */
struct turn_cells {
    struct text game, player;
    bool has_secret; /* it is the record's `code` */
};

/* A line, or what follows its label, and what to read it as. */
struct record_reading {
    const struct rules *rules;
    struct columns *columns;
    size_t first_column;
    unsigned expected;
    struct text text;
    struct fields fields;
    struct record *record;
    struct turn_cells *cells;
    struct problem *problem;
};

bool record_read(const struct record_reading *reading);

/* Gives the record this kind, and refuses it unless that is expected. */
bool record_expect(const struct record_reading *reading, enum record_kind kind);

/* Whether a line that has no fields is a row that was numbered as #1. */
bool record_is_in_comment(const struct record_reading *reading);

#endif
