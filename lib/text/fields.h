/* Splits a line into fields, at every separator that people and spreadsheets use, or into the cells
 * of a table, where fields would lose the empty ones and take a remark for many. */
#ifndef TEXT_FIELDS_H
#define TEXT_FIELDS_H

#include "game/rules.h"
#include "text/text.h"

/* More than any record has, so a line that fills the store is refused by whatever reads it. */
enum { MAX_FIELDS = 32 };

/* The lines that may stand above the header of a table. */
enum { MAX_TITLES = 5 };

struct field_store {
    struct text field[MAX_FIELDS];
};

/* A run of fields, borrowed from a store. */
struct fields {
    const struct text *field;
    size_t count;
};

/* Stops at a comment. Empty fields, quotes and brackets are dropped, but not the rules' symbols. */
struct fields fields_split_for(const struct rules *rules, struct text line,
                               struct field_store *store);

/* The same with a store of their own, which lasts to the end of the block. */
#define fields_of(rules, line) fields_split_for(rules, line, &(struct field_store){0})

/* The same for a line that holds no code. */
struct fields fields_split(struct text line, struct field_store *store);

/* What stands between two fields, as bits. Blanks alone are 0. */
enum gap {
    GAP_COMMA = 1 << 0,
    GAP_QUOTE = 1 << 1, /* or a bracket */
    GAP_TAB = 1 << 2,
    GAP_SEMICOLON = 1 << 3,
    GAP_BAR = 1 << 4,
    GAP_COLON = 1 << 5, /* or an arrow */
    GAP_EDGES = GAP_TAB | GAP_SEMICOLON | GAP_BAR | GAP_COLON,
};

/* What stands before a field other than the first. */
struct text fields_between(struct fields fields, size_t field);

unsigned gap_of(struct text between);

static inline unsigned fields_gap(struct fields fields, size_t field)
{
    return gap_of(fields_between(fields, field));
}

/* Whether a colon, an arrow or a cell's edge stands before this field, but not after the first. */
bool fields_cross_edge(struct fields fields, size_t field);

/* Whether, commas apart, the same stands before this field as after the first. */
bool fields_go_on(struct fields fields, size_t field);

/* The bytes in a leading `1.` or `1)`, or 0. At the start of a line that is a field of its own. */
size_t row_number_length(struct text text);

/* Whether the text starts as a spreadsheet may write a code: 1122.0, 1.122, 1,122 or 1.122E+03. */
bool is_formatted_number(struct text text);

static inline struct fields fields_first(struct fields fields, size_t count)
{
    return (struct fields){fields.field, count};
}

static inline struct fields fields_after(struct fields fields, size_t count)
{
    return (struct fields){fields.field + count, fields.count - count};
}

/* The fields as they stood in the line; and that in quotes, for a message. */
struct text fields_span(struct fields fields);
struct string fields_quote(struct fields fields);

/* The first tab, comma, semicolon or bar outside quotes and brackets, or '\0'. */
char cells_delimiter(struct text line);

/* The cells are trimmed, and keep their quotes. If the store fills, the last takes the rest. */
struct fields cells_split(struct text line, char delimiter, struct field_store *store);

/* Copies a cell to a longer buffer, with plain blanks and no quotes. Returns the NUL at its end. */
char *cell_unquote(struct text cell, char *buffer);

#endif
