/* Splits a line into fields, at every separator that people and spreadsheets use. */
#ifndef TEXT_FIELDS_H
#define TEXT_FIELDS_H

#include "text/text.h"

/* More than any record has, so a line that fills the store is refused by whatever reads it. */
enum { MAX_FIELDS = 32 };

struct field_store {
    struct text field[MAX_FIELDS];
};

/* A run of fields, borrowed from a store. */
struct fields {
    const struct text *field;
    size_t count;
};

/* Stops at a comment. Empty fields, quotes and brackets are dropped. */
struct fields fields_split(struct text line, struct field_store *store);

/* The bytes in a leading `1.` or `1)`, or 0. At the start of a line that is a field of its own. */
size_t row_number_length(struct text text);

/* Whether the text starts as a spreadsheet may write a code: 1122.0, 1.122, 1,122 or 1.122E+03. */
bool is_formatted_number(struct text text);

struct fields fields_first(struct fields fields, size_t count);
struct fields fields_after(struct fields fields, size_t count);

/* The fields as they stood in the line; and that in quotes, for a message. */
struct text fields_span(struct fields fields);
struct escaped fields_quote(struct fields fields);

#endif
