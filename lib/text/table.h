/* Lines laid out as a table: a header row names the columns, and the rows follow it. */
#ifndef TEXT_TABLE_H
#define TEXT_TABLE_H

#include "game/rules.h"
#include "text/fields.h"
#include "text/words.h"

/* What a reader wants from each row. */
enum row_kind { ROW_TURN, ROW_PAIR, ROW_SECRET, ROW_GUESS };

enum { MAX_PARTS = 3 };

/* There is no header while `count` is 0. */
struct columns {
    size_t count;
    char delimiter; /* '\0' if only blanks part the columns */
    bool numbered;  /* the first column counts the rows */
    bool plain;     /* apart from that one, the columns are a line's own fields, in their order */
    bool commented; /* the header starts with #, so it may be just a comment */
    size_t parts;
    size_t place[MAX_PARTS]; /* the column of each part of the line */
    enum meaning meaning[MAX_FIELDS];
};

/* Takes the line as the header, if it names the columns that such a row needs. */
bool table_read_header(struct columns *columns, const struct rules *rules, enum row_kind kind,
                       struct text line);

/* Whether a line that is no header was meant as one. If so, words the problem. */
bool table_explain_header(const struct rules *rules, struct fields row, struct problem *problem);

/* Whether the line is only a border, such as |---|---|. */
bool table_is_border(struct text line);

/* Turns the fields of a row into those of a plain line: no number, and the parts in order. */
bool table_arrange(const struct columns *columns, const struct rules *rules, struct text line,
                   struct fields *row, struct field_store *store, struct problem *problem);

#endif
