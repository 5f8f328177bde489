#include "game/problem.h"

#include <stdarg.h>
#include <stdio.h>

bool refuse(struct problem *problem, const char *format, ...)
{
    /* Worded aside, since an argument may be the problem's own earlier text. */
    struct problem worded;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(worded.text, sizeof worded.text, format, arguments);
    va_end(arguments);
    *problem = worded;
    return false;
}

const char *plural(long long count)
{
    return count == 1 ? "" : "s";
}
