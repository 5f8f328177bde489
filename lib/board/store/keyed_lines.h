/* The lines of the form `KEY VALUE...` that come before the game line in the board's own files. */
#ifndef BOARD_STORE_KEYED_LINES_H
#define BOARD_STORE_KEYED_LINES_H

#include "text/fields.h"

/* If the next line that has any fields is the key and `count` more, takes it from the front of
 * `rest`, and returns those. Otherwise it returns none. */
struct fields keyed_take(struct text *rest, const char *key, size_t count,
                         struct field_store *store);

/* The same for the line `KEY NUMBER`. */
bool keyed_take_number(struct text *rest, const char *key, uint64_t most, uint64_t *number);

#endif
