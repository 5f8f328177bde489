/* A line on stderr that shows how far a long job has come. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <stdint.h>

#include "base/problem.h"

struct progress {
    bool wanted;
    bool shown;
    int64_t due_ms;
};

/* Progress is shown after a second, and only if stderr is a terminal. */
struct progress progress_start(bool quiet);

/* Replaces the line, at most ten times a second. */
PRINTF_LIKE(2, 3) void progress_show(struct progress *progress, const char *format, ...);

/* Erases the line, before other output. */
void progress_clear(struct progress *progress);

#endif
