/* Slices of UTF-8 text, and escaping them so that they cannot control a terminal. */
#ifndef TEXT_TEXT_H
#define TEXT_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "base/problem.h"
#include "base/unicode.h"

/* Borrowed bytes, with no NUL at the end. */
struct text {
    const char *bytes;
    size_t length;
};

/* Unlike <ctype.h>, these ignore the locale and take any char. */
static inline bool ascii_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline char ascii_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline bool ascii_is_letter(char c)
{
    return ascii_lower(c) >= 'a' && ascii_lower(c) <= 'z';
}

static inline bool ascii_is_letter_or_digit(char c)
{
    return ascii_is_letter(c) || ascii_is_digit(c);
}

static inline struct text text_of(const char *string)
{
    return (struct text){string, strlen(string)};
}

/* The first `count` bytes, and what follows them. */
static inline struct text text_first(struct text text, size_t count)
{
    return (struct text){text.bytes, count};
}

static inline struct text text_after(struct text text, size_t count)
{
    return (struct text){text.bytes + count, text.length - count};
}

/* The bytes at the start that pass the test. */
static inline struct text text_leading(struct text text, bool (*passes)(char))
{
    size_t length = 0;
    while (length < text.length && passes(text.bytes[length]))
        length++;
    return (struct text){text.bytes, length};
}

static inline bool text_starts_with(struct text text, const char *prefix)
{
    const size_t length = strlen(prefix);
    return text.length >= length && memcmp(text.bytes, prefix, length) == 0;
}

/* Whether the text, in any case, is one of these lower-case words, which blanks separate. */
bool text_is(struct text text, const char *words);

/* The bytes in the blank that the text starts with, or 0. No-break spaces and BOMs are blanks. */
size_t text_blank_length(struct text text);

/* The first drops the blanks at the start, and the second drops them at both ends. */
struct text text_skip_blanks(struct text text);
struct text text_trim(struct text text);

/* What stands before the first blank. The second takes that from a line, and trims the rest. */
struct text text_first_word(struct text text);
struct text text_take_word(struct text *line);

/* The text must not be empty. The second takes the character from the text. */
static inline struct utf8_char text_first_char(struct text text)
{
    return text.bytes[0] >= ' ' && text.bytes[0] <= '~'
               ? (struct utf8_char){(wchar_t)text.bytes[0], 1, 1, true}
               : unicode_decode(text.bytes, text.length);
}

static inline struct utf8_char text_take_char(struct text *text)
{
    const struct utf8_char character = text_first_char(*text);
    *text = text_after(*text, character.length);
    return character;
}

static inline bool text_is_character(struct text text)
{
    return text.length > 0 && text_first_char(text).length == text.length;
}

bool text_is_printable(struct text text);

/* The columns that the text takes on a terminal: none for an accent, and two for an East Asian
 * character. A byte that is not UTF-8 counts as one. */
int text_width(struct text text);

/* The longest prefix that fits. It never splits a character, or an accent from its letter. */
struct text text_cut(struct text text, int columns);

/* Takes as many whole words as fit from the front of the text, or else a part of the first. */
struct text text_take_wrapped(struct text *text, int width);

/* Reads plain decimal digits; false for anything else, or for a value outside the range. */
bool text_to_number(struct text text, uint64_t least, uint64_t most, uint64_t *number);

/* For messages: unprintable bytes become \xHH, and a long text is cut short. */
struct string escape(struct text text);

/* The same in double quotes. Use as `printf("%s", quote(text).text)`. */
struct string quote(struct text text);

#endif
