#include "text/lines.h"

#include <string.h>

void lines_start(struct lines *lines)
{
    memset(lines, 0, offsetof(struct lines, buffer));
}

/* The offset of the first CR or LF, or `length`. */
static size_t find_line_end(const char *bytes, size_t length)
{
    /* Eight bytes at a time while none is as low as a CR: a byte that is borrows its top bit. */
    const uint64_t ones = UINT64_MAX / 255;
    size_t at = 0;
    for (uint64_t word; at + sizeof word <= length; at += sizeof word) {
        memcpy(&word, bytes + at, sizeof word);
        if ((word - ones * ('\r' + 1)) & ~word & ones << 7)
            break;
    }
    while (at < length && bytes[at] != '\n' && bytes[at] != '\r')
        at++;
    return at;
}

/* By its BOM, or by the zero byte that goes with each ASCII character. */
static bool is_utf16(struct text line)
{
    if (line.length < 2)
        return false;
    const unsigned char first = (unsigned char)line.bytes[0];
    const unsigned char second = (unsigned char)line.bytes[1];
    return (first >= 0xfe && second >= 0xfe) || (first == 0) != (second == 0);
}

/* Takes up to MAX_LINE + 1 bytes and the line end after them; false if more must be fed first. */
static bool take_piece(struct lines *lines, struct text *piece)
{
    if (lines->after_cr && lines->start < lines->end) {
        lines->start += lines->buffer[lines->start] == '\n';
        lines->after_cr = false;
    }
    const size_t held = lines->end - lines->start;
    const size_t window = held <= MAX_LINE ? held : MAX_LINE + 1;
    piece->bytes = lines->buffer + lines->start;
    piece->length = find_line_end(piece->bytes, window);

    if (piece->length < window) {
        lines->after_cr = piece->bytes[piece->length] == '\r';
        lines->start++;
    } else if (held <= MAX_LINE && (!lines->ended || held == 0)) {
        return false;
    }
    lines->start += piece->length;
    return true;
}

enum line_status lines_next(struct lines *lines, struct text *line, struct problem *problem)
{
    bool rest_of_long_line;
    do {
        if (!take_piece(lines, line))
            return lines->ended ? LINE_END : LINE_INCOMPLETE;
        rest_of_long_line = lines->skipping;
        lines->skipping = line->length > MAX_LINE;
    } while (rest_of_long_line);

    lines->number++;
    if (is_utf16(*line))
        refuse(problem, "this is UTF-16 text; save it as UTF-8, or use iconv -f UTF-16 -t UTF-8");
    else if (line->length > MAX_LINE)
        refuse(problem, "the line is over %d bytes long; give plain text, one record to a line",
               MAX_LINE);
    else
        return LINE_READY;
    return LINE_BAD;
}

char *lines_room(struct lines *lines, size_t *size)
{
    lines->end -= lines->start;
    memmove(lines->buffer, lines->buffer + lines->start, lines->end);
    lines->start = 0;
    *size = sizeof lines->buffer - lines->end;
    return lines->buffer + lines->end;
}

void lines_fed(struct lines *lines, size_t count)
{
    lines->end += count;
    lines->ended = count == 0;
}

void lines_feed(struct lines *lines, struct text *source)
{
    size_t count;
    char *room = lines_room(lines, &count);
    if (count > source->length)
        count = source->length;
    if (count > 0) {
        memcpy(room, source->bytes, count);
        *source = text_after(*source, count);
    }
    lines_fed(lines, count);
}
