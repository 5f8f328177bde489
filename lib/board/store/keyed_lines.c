#include "board/store/keyed_lines.h"

#include "text/lines.h"

/* Takes the fields of the next line that has any, however it ends. None if no line ends. */
static struct fields take_fields(struct text *rest, struct field_store *store)
{
    for (size_t length = 0; length < rest->length && length <= MAX_LINE;) {
        if (rest->bytes[length] != '\n' && rest->bytes[length] != '\r') {
            length++;
            continue;
        }
        const struct fields fields = fields_split((struct text){rest->bytes, length}, store);
        *rest = text_after(*rest, length + 1);
        if (fields.count > 0)
            return fields;
        length = 0;
    }
    return (struct fields){0};
}

struct fields keyed_take(struct text *rest, const char *key, size_t count,
                         struct field_store *store)
{
    struct text after = *rest;
    const struct fields fields = take_fields(&after, store);
    if (fields.count != count + 1 || !text_is(fields.field[0], key))
        return (struct fields){0};
    *rest = after;
    return fields_after(fields, 1);
}

bool keyed_take_number(struct text *rest, const char *key, uint64_t most, uint64_t *number)
{
    struct text after = *rest;
    struct field_store store;
    const struct fields fields = keyed_take(&after, key, 1, &store);
    if (fields.count == 0 || !text_to_number(fields.field[0], 0, most, number))
        return false;
    *rest = after;
    return true;
}
