/* A transcript laid out as a table: titles, a header row, row numbers and the order of columns. */
#ifndef TEXT_TABLE_H
#define TEXT_TABLE_H

#include "base/problem.h"
#include "text/fields.h"

enum column { COLUMN_GUESS, COLUMN_BLACK, COLUMN_WHITE, COLUMN_COUNT };

/* Starts as all zeros, which is the plain order. */
struct columns {
    bool numbered; /* a `turn` column comes first */
    bool reordered;
    enum column order[COLUMN_COUNT];
};

/* Unreadable lines at the top are titles if a header row follows, and errors if not. */
struct titles {
    bool closed; /* a record has been read */
    int count;
    long error_line; /* this and `error` are reported if no header row follows */
    struct problem error;
};

struct table {
    struct columns columns;
    struct titles titles;
};

/* Takes the row as the header, if it is one. */
bool table_read_header(struct table *table, struct fields row);

/* Skips an unreadable row as a title, if it may be one. It may also reword the problem. */
bool table_hold_title(struct table *table, struct fields row, long line, struct problem *problem);

/* Drops the row's number, and puts its fields in the order guess, black, white. */
bool table_arrange(const struct table *table, int pegs, struct fields *row,
                   struct field_store *store, struct problem *problem);

#endif
