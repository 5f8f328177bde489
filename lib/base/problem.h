/* Why something was refused. The library returns these; only the tools print them. */
#ifndef BASE_PROBLEM_H
#define BASE_PROBLEM_H

#include <stdarg.h>
#include <stdbool.h>

#define PRINTF_LIKE(format_at, first) __attribute__((format(printf, format_at, first)))

struct problem {
    char text[512];
};

PRINTF_LIKE(1, 0) struct problem problem_format(const char *format, va_list arguments);

/* Any other short text, in the same buffer. */
PRINTF_LIKE(1, 2) struct problem message(const char *format, ...);

/* Words the problem. Returns false, so that a validator can end with `return refuse(...)`. */
PRINTF_LIKE(2, 3) bool refuse(struct problem *problem, const char *format, ...);

/* "s" unless `count` is one. */
const char *plural(long long count);

#endif
