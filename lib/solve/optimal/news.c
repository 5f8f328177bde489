#include "solve/optimal/news.h"

#include <inttypes.h>
#include <stdio.h>

#include "solve/optimal/bounds.h"

void news_stage(struct news *news, enum stage stage, int at, int of)
{
    news->stages[stage].at = at;
    news->stages[stage].of = of;
    for (int inner = (int)stage + 1; inner < STAGES; inner++)
        news->stages[inner].of = 0;
}

static void tell(struct news *news)
{
    static const char *const names[STAGES] = {"guess", "group", "reply"};
    char line[160]; /* room for the longest numbers */
    const int best = news->best;
    int length = best < IMPOSSIBLE ? snprintf(line, sizeof line, "best total %d", best)
                                   : snprintf(line, sizeof line, "no total yet");
    for (int stage = 0; stage < STAGES; stage++) {
        const int of = news->stages[stage].of;
        if (of > 0)
            length += snprintf(line + length, sizeof line - (size_t)length, ", %s %d/%d",
                               names[stage], lesser(news->stages[stage].at, of), of);
    }
    snprintf(line + length, sizeof line - (size_t)length, ", %" PRIu64 "k steps",
             news->steps / 1000);
    news->observer.tell(news->observer.context, line);
}

void news_add(struct news *news, int steps)
{
    if (!news->observer.tell)
        return;
    const uint64_t before = atomic_fetch_add(&news->steps, (uint64_t)steps);
    if (before % NEWS_STEPS + (uint64_t)steps < NEWS_STEPS || atomic_exchange(&news->telling, true))
        return;
    tell(news);
    news->telling = false;
}
