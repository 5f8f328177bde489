#include "text/text.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/array.h"
#include "base/minmax.h"

/* The bytes after which a text is cut, so that its message has room for the rest. */
enum { MAX_ESCAPED = 192, MAX_QUOTED = 64 };

bool text_is(struct text text, const char *words)
{
    for (;; words++) {
        size_t same = 0;
        while (same < text.length && words[same] && words[same] != ' ' &&
               ascii_lower(text.bytes[same]) == words[same])
            same++;
        if (same == text.length && (!words[same] || words[same] == ' '))
            return true;
        if (!(words = strchr(words + same, ' ')))
            return false;
    }
}

size_t text_blank_length(struct text text)
{
    /* No-break spaces (plain, in Latin-1, figure, narrow), the zero-width space, and the BOM. */
    static const char *const blanks[] = {"\u00a0", "\xa0", "\u2007", "\u202f", "\u200b", "\ufeff"};

    if (text.length == 0)
        return 0;
    if ((unsigned char)text.bytes[0] < 0x80)
        return text.bytes[0] == ' ' || text.bytes[0] == '\t';
    for (size_t i = 0; i < LENGTH(blanks); i++)
        if (text_starts_with(text, blanks[i]))
            return strlen(blanks[i]);
    return 0;
}

struct text text_skip_blanks(struct text text)
{
    for (size_t blank; (blank = text_blank_length(text)) > 0;)
        text = text_after(text, blank);
    return text;
}

struct text text_trim(struct text text)
{
    text = text_skip_blanks(text);
    struct text trimmed = {text.bytes, 0};
    while (text.length > 0) {
        text_take_char(&text);
        trimmed.length = (size_t)(text.bytes - trimmed.bytes);
        text = text_skip_blanks(text);
    }
    return trimmed;
}

struct text text_first_word(struct text text)
{
    struct text rest = text;
    while (rest.length > 0 && !text_blank_length(rest))
        text_take_char(&rest);
    return (struct text){text.bytes, text.length - rest.length};
}

struct text text_take_word(struct text *line)
{
    const struct text word = text_first_word(*line);
    *line = text_trim(text_after(*line, word.length));
    return word;
}

bool text_is_printable(struct text text)
{
    while (text.length > 0)
        if (!text_take_char(&text).printable)
            return false;
    return true;
}

bool text_to_number(struct text text, uint64_t least, uint64_t most, uint64_t *number)
{
    char digits[32];
    if (text.length == 0 || text.length >= sizeof digits ||
        text_leading(text, ascii_is_digit).length < text.length)
        return false;
    memcpy(digits, text.bytes, text.length);
    digits[text.length] = '\0';
    errno = 0;
    const uint64_t value = strtoull(digits, NULL, 10);
    if (errno == ERANGE || value < least || value > most)
        return false;
    *number = value;
    return true;
}

static struct string escape_between(struct text text, size_t limit, const char *quote_mark)
{
    struct string escaped;
    char *at = stpcpy(escaped.text, quote_mark);
    while (text.length > 0 && at < escaped.text + limit) {
        const struct utf8_char next = text_first_char(text);
        if (next.printable)
            at = stpncpy(at, text.bytes, next.length);
        else
            at += snprintf(at, sizeof "\\xHH", "\\x%02x", (unsigned char)text.bytes[0]);
        text = text_after(text, next.printable ? next.length : 1);
    }
    stpcpy(stpcpy(at, text.length > 0 ? "..." : ""), quote_mark);
    return escaped;
}

struct string escape(struct text text)
{
    return escape_between(text, MAX_ESCAPED, "");
}

struct string quote(struct text text)
{
    return escape_between(text, MAX_QUOTED, "\"");
}

int text_width(struct text text)
{
    int columns = 0;
    while (text.length > 0)
        columns += text_take_char(&text).columns;
    return columns;
}

struct text text_cut(struct text text, int columns)
{
    struct text rest = text;
    for (int left = max(columns, 0); rest.length > 0 && text_first_char(rest).columns <= left;)
        left -= text_take_char(&rest).columns;
    return text_first(text, text.length - rest.length);
}

struct text text_take_wrapped(struct text *text, int width)
{
    struct text line = text_cut(*text, width);
    const char *newline = memchr(line.bytes, '\n', min(line.length + 1, text->length));
    if (newline) {
        line.length = (size_t)(newline - line.bytes);
        *text = text_after(*text, line.length + 1);
        return line;
    }
    size_t end = line.length;
    while (line.length < text->length && end > 0 && text->bytes[end] != ' ')
        end--;
    line.length = end > 0 ? end : line.length > 0 ? line.length : text->length;
    *text = text_skip_blanks(text_after(*text, line.length));
    return line;
}
