#include "text/cells.h"

#include <string.h>

/* The bytes before the first of the delimiters that is outside quotes and brackets. */
static size_t cell_length(struct text text, const char *delimiters)
{
    char closer = '\0';
    for (size_t at = 0; at < text.length; at++) {
        const char byte = text.bytes[at];
        const char opens = (char)(byte == '"' ? '"' : byte == '[' ? ']' : byte == '(' ? ')' : '\0');
        if (closer) {
            if (byte == closer)
                closer = '\0';
        } else if (byte && strchr(delimiters, byte)) {
            return at;
        } else if (opens && memchr(text.bytes + at + 1, opens, text.length - at - 1)) {
            closer = opens;
        }
    }
    return text.length;
}

char cells_delimiter(struct text line)
{
    const size_t length = cell_length(line, "\t,;|");
    return (char)(length < line.length ? line.bytes[length] : '\0');
}

struct fields cells_split(struct text line, char delimiter, struct field_store *store)
{
    if (delimiter == '|' && text_starts_with(text_skip_blanks(line), "|"))
        line = text_after(text_skip_blanks(line), 1);
    for (size_t count = 1;; count++) {
        const size_t length =
            count == MAX_FIELDS ? line.length : cell_length(line, (char[]){delimiter, '\0'});
        store->field[count - 1] = text_trim((struct text){line.bytes, length});
        if (length == line.length)
            return (struct fields){store->field, count};
        line = text_after(line, length + 1);
    }
}

struct text cells_join(struct text line, char *buffer)
{
    struct field_store store;
    const struct fields cells = cells_split(line, cells_delimiter(line), &store);
    size_t length = 0;
    for (size_t i = 0; i < cells.count; i++) {
        const struct text cell = cells.field[i];
        const bool quoted =
            cell.length > 1 && cell.bytes[0] == '"' && cell.bytes[cell.length - 1] == '"';
        if (length > 0)
            buffer[length++] = ' ';
        for (size_t at = quoted; at < cell.length - quoted; at++) {
            buffer[length++] = cell.bytes[at];
            at += quoted && cell.bytes[at] == '"' && cell.bytes[at + 1] == '"';
        }
    }
    return (struct text){buffer, length};
}
