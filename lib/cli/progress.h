/* A line on stderr that shows how far a long job has come. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <stdint.h>

#include "base/problem.h"

struct progress {
    bool wanted;
    bool shown;
    int64_t due_ms;
    int64_t since_ms;  /* when the job's speed began to be measured */
    double since_done; /* the share that was done by then */
    double done;       /* the share last shown, or negative */
};

/* Progress is shown after a second, and only if stderr is a terminal. */
struct progress progress_start(bool quiet);

/* Replaces the line, at most ten times a second. `done` is the share of the job that is over, from
 * 0 to 1, or negative if that is unknown. The line ends with that share and with the time left. */
void progress_update(struct progress *progress, double done, const char *line);

/* Erases the line, before other output. */
void progress_clear(struct progress *progress);

#endif
