#include "base/problem.h"

#include <stdio.h>
#include <string.h>

struct string string_vformat(const char *format, va_list arguments)
{
    struct string string;
    if (vsnprintf(string.text, STRING_SIZE, format, arguments) >= STRING_SIZE) {
        /* The last character may be only the first bytes of one. */
        size_t last = STRING_SIZE - 2;
        while (last > 0 && (string.text[last] & 0xc0) == 0x80)
            last--;
        string.text[last] = '\0';
    }
    return string;
}

struct string string_format(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const struct string string = string_vformat(format, arguments);
    va_end(arguments);
    return string;
}

void string_append(struct string *string, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    *string = string_format("%s%s", string->text, string_vformat(format, arguments).text);
    va_end(arguments);
}

const char *plural(long long count)
{
    return count == 1 ? "" : "s";
}

bool refuse(struct problem *problem, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    memcpy(problem->text, string_vformat(format, arguments).text, STRING_SIZE);
    va_end(arguments);
    return false;
}
