#include "base/problem.h"

#include <stdio.h>

struct problem problem_format(const char *format, va_list arguments)
{
    struct problem problem;
    vsnprintf(problem.text, sizeof problem.text, format, arguments);
    return problem;
}

struct problem message(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const struct problem words = problem_format(format, arguments);
    va_end(arguments);
    return words;
}

bool refuse(struct problem *problem, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    /* Worded aside, since an argument may be the problem's own earlier text. */
    const struct problem worded = problem_format(format, arguments);
    va_end(arguments);
    *problem = worded;
    return false;
}

const char *plural(long long count)
{
    return count == 1 ? "" : "s";
}
