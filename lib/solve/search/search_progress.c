#include "solve/search/search_progress.h"

#include <inttypes.h>
#include <stdio.h>

#include "solve/search/bounds.h"

void search_progress_stage(struct search_progress *progress, enum search_stage stage, int at,
                           int of)
{
    progress->stages[stage].at = at;
    progress->stages[stage].of = of;
    for (int inner = (int)stage + 1; inner < STAGES; inner++)
        progress->stages[inner].of = 0;
}

static void report(struct search_progress *progress)
{
    static const char *const names[STAGES] = {"guess", "group", "reply"};
    char line[160]; /* room for the longest numbers */
    const int best = progress->best;
    int length = best < IMPOSSIBLE ? snprintf(line, sizeof line, "best total %d", best)
                                   : snprintf(line, sizeof line, "no total yet");
    for (int stage = 0; stage < STAGES; stage++) {
        const int of = progress->stages[stage].of;
        if (of > 0)
            length += snprintf(line + length, sizeof line - (size_t)length, ", %s %d/%d",
                               names[stage], min(progress->stages[stage].at, of), of);
    }
    snprintf(line + length, sizeof line - (size_t)length, ", %" PRIu64 "k steps",
             progress->steps / 1000);
    progress->listener.report(progress->listener.context, line, -1);
}

void search_progress_add(struct search_progress *progress, int steps)
{
    if (!progress->listener.report)
        return;
    const uint64_t before = atomic_fetch_add(&progress->steps, (uint64_t)steps);
    if (before % PROGRESS_STEPS + (uint64_t)steps < PROGRESS_STEPS ||
        atomic_exchange(&progress->reporting, true))
        return;
    report(progress);
    progress->reporting = false;
}
