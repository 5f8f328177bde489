#include "cli/progress.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "base/minmax.h"
#include "cli/display.h"
#include "cli/options.h"
#include "sys/clock.h"

enum { FIRST_AFTER_MS = 1000, EVERY_MS = 100, ESTIMATE_AFTER_MS = 1000 };

struct progress progress_start(bool quiet)
{
    return (struct progress){.wanted = !quiet && isatty(STDERR_FILENO),
                             .due_ms = clock_ms() + FIRST_AFTER_MS,
                             .done = -1};
}

/* Negative until the job has been seen to advance. A share that falls belongs to a new job. */
static double seconds_left(struct progress *progress, double done, int64_t now)
{
    if (progress->done < 0 || done < progress->done) {
        progress->since_ms = now;
        progress->since_done = done;
    }
    progress->done = done;
    const int64_t elapsed = now - progress->since_ms;
    if (elapsed < ESTIMATE_AFTER_MS || done <= progress->since_done)
        return -1;
    return (double)elapsed / 1000 * (1 - done) / (done - progress->since_done);
}

static struct string format_estimate(double done, double seconds)
{
    static const struct time_unit {
        const char *name;
        double seconds;
    } units[] = {{"s", 1}, {"min", 60}, {"hours", 3600}, {"days", 86400}, {"years", 31557600}};

    size_t unit = 0;
    while (unit + 1 < LENGTH(units) && seconds >= 2 * units[unit + 1].seconds)
        unit++;
    if (seconds >= 0)
        return string_format("; %.1f%%, about %.0f %s left", 100 * done,
                             seconds < 1 ? 1 : seconds / units[unit].seconds, units[unit].name);
    return done >= 0 ? string_format("; %.1f%%", 100 * done) : (struct string){""};
}

void progress_update(struct progress *progress, double done, const char *line)
{
    if (!progress->wanted)
        return;
    const int64_t now = clock_ms();
    if (now < progress->due_ms)
        return;
    progress->due_ms = now + EVERY_MS;
    progress->shown = true;
    const struct string estimate = format_estimate(done, seconds_left(progress, done, now));

    const struct string named = string_format("%s: %s", tool.name, line);
    const size_t name = strlen(tool.name) + strlen(": ");

    /* The line is cut and padded, so it neither wraps nor needs an escape code to erase it. The
     * estimate is shown whole or not at all. */
    const int width = display_width() - 1; /* some terminals wrap as the last column is written */
    const char *end = (int)(name + strlen(estimate.text)) < width ? estimate.text : "";
    const int kept = min((int)strlen(named.text), width - (int)strlen(end));
    fprintf(stderr, "\r%.*s%-*s\r", kept, named.text, width - kept, end);
}

void progress_clear(struct progress *progress)
{
    if (progress->shown)
        fprintf(stderr, "\r%*s\r", display_width() - 1, "");
    progress->shown = false;
}
