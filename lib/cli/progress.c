#include "cli/progress.h"

#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/options.h"
#include "sys/clock.h"

enum { FIRST_AFTER_MS = 1000, EVERY_MS = 100, WIDTH = 79 };

struct progress progress_start(bool quiet)
{
    return (struct progress){.wanted = !quiet && isatty(STDERR_FILENO),
                             .due_ms = clock_ms() + FIRST_AFTER_MS};
}

void progress_show(struct progress *progress, const char *format, ...)
{
    if (!progress->wanted || clock_ms() < progress->due_ms)
        return;
    progress->due_ms = clock_ms() + EVERY_MS;
    progress->shown = true;

    /* The line is cut and padded, so it neither wraps nor needs an escape code to erase it. */
    char line[WIDTH + 1];
    const size_t name = (size_t)snprintf(line, sizeof line, "%s: ", tool.name);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line + name, sizeof line - name, format, arguments);
    va_end(arguments);
    fprintf(stderr, "\r%-*s\r", WIDTH, line);
}

void progress_clear(struct progress *progress)
{
    if (progress->shown)
        fprintf(stderr, "\r%*s\r", WIDTH, "");
    progress->shown = false;
}
