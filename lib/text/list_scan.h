/* Finds the codes in the text of a list, however it was published: one on each line, in a column of
 * a table, many on a line, or among the other lines of a dictionary. */
#ifndef TEXT_LIST_SCAN_H
#define TEXT_LIST_SCAN_H

#include "text/notation.h"

struct list_scan {
    long line;     /* of the last code, from 1 */
    bool doubtful; /* it was cut off at a sign that may be a symbol, as in 12:30 */
    bool reshaped; /* so far, the file was not just one code on each line */

    const struct rules *board;
    bool dictionary;
    struct text rest;
    const char *next_cr;
    long header_line;
    size_t column;
    char delimiter; /* of the header's cells, if it has any */
    bool has_columns, many_on_a_line;
    struct text words; /* the line, from its first field that is not yet read */
    struct fields unread;
    struct field_store store;
    char joined[JOINED_BYTES];
};

/* The board's symbols do not separate pegs. In a dictionary, its pegs choose the words. */
void list_scan_start(struct list_scan *scan, struct text text, bool dictionary,
                     const struct rules *board);

/* Gives the next code, with nothing between its pegs unless they are names, or else whatever stands
 * in its place. False at the end. */
bool list_scan_next(struct list_scan *scan, struct text *code);

#endif
