#include "solve/optimal/news.h"

#include <inttypes.h>
#include <stdio.h>

#include "solve/optimal/bounds.h"

void news_reset(struct news *news)
{
    news->best = IMPOSSIBLE;
    news->guesses = 0;
    news->settled = 0;
}

static void tell(struct news *news)
{
    char best[32] = "no strategy yet";
    char settled[48] = "";
    char line[128];
    const int total = news->best;
    const int guesses = news->guesses;
    if (total < IMPOSSIBLE)
        snprintf(best, sizeof best, "best total %d", total);
    if (guesses > 0)
        snprintf(settled, sizeof settled, ", %d of %d guesses settled", news->settled, guesses);
    snprintf(line, sizeof line, "%s%s, %" PRIu64 " steps", best, settled,
             atomic_load(&news->steps));
    news->observer.tell(news->observer.context, line);
}

void news_add(struct news *news, int steps)
{
    if (!news->observer.tell)
        return;
    news->steps += (uint64_t)steps;
    if (atomic_exchange(&news->telling, true))
        return;
    tell(news);
    news->telling = false;
}
