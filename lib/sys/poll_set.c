#include "sys/poll_set.h"

#include <limits.h>

#include "base/minmax.h"
#include "sys/clock.h"

enum { OVERFLOW_RETRY_MS = 10 };

void poll_set_clear(struct poll_set *set)
{
    set->count = 0;
    set->deadline_ms = NO_DEADLINE;
}

void poll_set_add(struct poll_set *set, int fd, short events)
{
    if (fd < 0)
        return;
    if (set->count < MAX_POLLED)
        set->fds[set->count++] = (struct pollfd){.fd = fd, .events = events};
    else
        poll_set_deadline(set, clock_ms() + OVERFLOW_RETRY_MS);
}

void poll_set_deadline(struct poll_set *set, int64_t deadline_ms)
{
    set->deadline_ms = min(set->deadline_ms, deadline_ms);
}

void poll_set_wait(struct poll_set *set)
{
    const int left_ms = (int)min(max(set->deadline_ms - clock_ms(), 0), INT_MAX);
    poll(set->fds, set->count, set->deadline_ms == NO_DEADLINE ? -1 : left_ms);
}

bool can_read(int fd)
{
    struct pollfd one = {.fd = fd, .events = POLLIN};
    return fd >= 0 && poll(&one, 1, 0) > 0;
}
