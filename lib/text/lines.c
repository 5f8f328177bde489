#include "text/lines.h"

#include <string.h>

#include "base/minmax.h"

void lines_start(struct lines *lines)
{
    memset(lines, 0, offsetof(struct lines, buffer));
}

/* How many of the unread bytes come before the first `byte`. `*found` keeps its offset in the
 * buffer, so that a byte which is rare is not searched for again on every line. */
static inline size_t find_byte(const struct lines *lines, char byte, size_t *found)
{
    if (*found <= lines->start) {
        const char *at = memchr(lines->buffer + lines->start, byte, lines->end - lines->start);
        *found = at ? (size_t)(at - lines->buffer) : lines->end;
    }
    return *found - lines->start;
}

/* Takes up to MAX_LINE + 1 bytes and the line end after them; false if more must be fed first. */
static bool take_piece(struct lines *lines, struct text *piece, bool *has_nul)
{
    if (lines->after_cr && lines->start < lines->end) {
        lines->start += lines->buffer[lines->start] == '\n';
        lines->after_cr = false;
    }
    const char *bytes = lines->buffer + lines->start;
    const size_t held = lines->end - lines->start;
    const size_t window = min(held, MAX_LINE + 1);
    const size_t limit = min(window, find_byte(lines, '\r', &lines->next_cr));
    const char *lf = memchr(bytes, '\n', limit);
    const size_t length = lf ? (size_t)(lf - bytes) : limit;
    *piece = (struct text){bytes, length};
    *has_nul = find_byte(lines, '\0', &lines->next_nul) < length;

    if (length < window) {
        lines->after_cr = bytes[length] == '\r';
        lines->start++;
    } else if (held <= MAX_LINE && (!lines->ended || held == 0)) {
        return false;
    }
    lines->start += length;
    return true;
}

enum line_status lines_next(struct lines *lines, struct text *line, struct problem *problem)
{
    bool rest_of_long_line, has_nul;
    do {
        if (!take_piece(lines, line, &has_nul))
            return lines->ended ? LINE_END : LINE_INCOMPLETE;
        rest_of_long_line = lines->skipping;
        lines->skipping = line->length > MAX_LINE;
    } while (rest_of_long_line);

    lines->number++;
    /* If UTF-16 starts with an empty line, that line holds the byte order mark but no NUL. */
    if (line->length > MAX_LINE)
        refuse(problem, "the line is over %d bytes long; give plain text, one record to a line",
               MAX_LINE);
    else if (has_nul || (line->length >= 2 && memcmp(line->bytes, "\xff\xfe", 2) == 0))
        refuse(problem, UTF16_PROBLEM);
    else
        return LINE_READY;
    return LINE_BAD;
}

char *lines_room(struct lines *lines, size_t *size)
{
    lines->end -= lines->start;
    memmove(lines->buffer, lines->buffer + lines->start, lines->end);
    lines->start = 0;
    *size = LINES_BUFFER - lines->end;
    return lines->buffer + lines->end;
}

void lines_fed(struct lines *lines, size_t count)
{
    lines->end += count;
    lines->next_cr = lines->next_nul = 0;
    lines->bytes_fed += count;
    lines->ended = count == 0;
}

void lines_feed(struct lines *lines, struct text *source)
{
    size_t count;
    char *room = lines_room(lines, &count);
    count = min(count, source->length);
    if (count > 0) {
        memcpy(room, source->bytes, count);
        *source = text_after(*source, count);
    }
    lines_fed(lines, count);
}
