/* Characters of any alphabet, through libc's wide characters, whatever the user's locale. */
#ifndef BASE_UNICODE_H
#define BASE_UNICODE_H

#include <stdbool.h>
#include <stddef.h>
#include <wchar.h>

struct utf8_char {
    wchar_t point; /* 0 for a byte that is not UTF-8 */
    size_t length; /* in bytes */
    int columns;   /* on a terminal; 1 if it is not printable */
    bool printable;
};

/* The first character of `length` bytes, which is at least 1. A byte that is not UTF-8 counts as
 * one unprintable character. */
struct utf8_char unicode_decode(const char *bytes, size_t length);

struct utf8 {
    char text[5];
};

/* Use as `printf("%s", unicode_encode(point).text)`. */
struct utf8 unicode_encode(wchar_t point);

/* A character that has no other case comes back as it is. The lower case of the Greek final sigma
 * is the usual sigma, as they share a capital. */
wchar_t unicode_lower(wchar_t point);
wchar_t unicode_upper(wchar_t point);

/* Sets the whole program's LC_CTYPE to UTF-8, for a library that asks libc about text. */
void unicode_use_utf8(void);

bool unicode_is_letter(wchar_t point);

/* Makes a capital of the first character of a UTF-8 string, if that takes as many bytes. */
void capitalize(char *string);

#endif
