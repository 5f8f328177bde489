/* Lines laid out as a table: a header row names the columns, and the rows follow it. */
#ifndef TEXT_TABLE_H
#define TEXT_TABLE_H

#include "text/notation.h"

/* What a reader wants from each row. */
enum row_kind { ROW_TURN, ROW_PAIR, ROW_SECRET, ROW_GUESS };

/* What a column is read as. A row of one code has it as its guess, and a pair has a secret too. */
enum part {
    PART_NONE,
    PART_SECRET,
    PART_GUESS,
    PART_SCORE, /* all of it, or the blacks */
    PART_WHITES,
    PART_GAME,
    PART_PLAYER,
    PART_COUNT
};

/* There is no header while `count` is 0. */
struct columns {
    size_t count;
    enum row_kind kind;
    char delimiter;       /* '\0' if only blanks part the columns */
    bool has_whites;      /* in a column of their own */
    bool numbered;        /* the first column counts the rows */
    bool plain;           /* apart from that one, the columns are a line's own fields, in order */
    bool commented;       /* the header starts with #, so it may be just a comment */
    bool lacks_numbers;   /* the last row under such a header had no number for the # */
    bool after_game_line; /* it now holds only for rows that have its delimiter */
    enum meaning meaning[MAX_FIELDS];
    enum part part[MAX_FIELDS];
};

/* Takes the line as the header, if it names the columns that such a row needs. */
bool table_read_header(struct columns *columns, const struct rules *rules, enum row_kind kind,
                       struct text line);

/* After a game line with keys, which may have changed the rules. */
void table_follow_game_line(struct columns *columns, const struct rules *rules);

/* Whether a line that is no header was meant as one. If so, words the problem. */
bool table_explain_header(const struct rules *rules, struct fields row, struct problem *problem);

/* Whether the line is only a border, such as |---|---|. */
bool table_is_border(struct text line);

/* Finds the text of every part in a row that starts with column `first`, and is split into cells or
 * else into fields. False if it is not written that way. A part that it lacks is left empty. */
bool table_find_parts(const struct columns *columns, const struct rules *rules, size_t first,
                      struct fields row, bool in_cells, struct text parts[PART_COUNT]);

#endif
