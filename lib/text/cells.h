/* Splits a line of a spreadsheet or a Markdown table into cells, where fields would lose the empty
 * ones and take a remark for many. */
#ifndef TEXT_CELLS_H
#define TEXT_CELLS_H

#include "text/fields.h"

/* The first tab, comma, semicolon or bar outside quotes and brackets, or '\0'. */
char cells_delimiter(struct text line);

/* The cells are trimmed, and keep their quotes. If the store fills, the last takes the rest. */
struct fields cells_split(struct text line, char delimiter, struct field_store *store);

/* Puts the line's cells, unquoted and with blanks between them, in a buffer as long as the line. */
struct text cells_join(struct text line, char *buffer);

#endif
