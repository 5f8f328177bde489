/* Short texts that are passed by value: any string, and the reason for a refusal. What does not fit
 * is cut off between two characters. */
#ifndef BASE_PROBLEM_H
#define BASE_PROBLEM_H

#include <stdarg.h>
#include <stdbool.h>

#define PRINTF_LIKE(format_at, first) __attribute__((format(printf, format_at, first)))

enum { STRING_SIZE = 512 };

struct string {
    char text[STRING_SIZE];
};

PRINTF_LIKE(1, 2) struct string string_format(const char *format, ...);
PRINTF_LIKE(1, 0) struct string string_vformat(const char *format, va_list arguments);
PRINTF_LIKE(2, 3) void string_append(struct string *string, const char *format, ...);

/* "s" unless `count` is one. */
const char *plural(long long count);

/* Why something was refused. The library returns these; only the tools print them. */
struct problem {
    char text[STRING_SIZE];
};

/* For a caller that only wants to know whether, and not why. */
#define IGNORED_PROBLEM (&(struct problem){""})

/* Words the problem, which an argument may quote. Returns false, so that a validator can end with
 * `return refuse(...)`. */
PRINTF_LIKE(2, 3) bool refuse(struct problem *problem, const char *format, ...);

#endif
