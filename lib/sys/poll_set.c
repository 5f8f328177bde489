#include "sys/poll_set.h"

#include <limits.h>

#include "sys/clock.h"

enum { UNWATCHED_RETRY_MS = 10 };

void poll_set_clear(struct poll_set *watch)
{
    watch->count = 0;
    watch->deadline_ms = NO_DEADLINE;
}

void poll_set_add(struct poll_set *watch, int fd, short events)
{
    if (fd < 0)
        return;
    if (watch->count < MAX_WATCHED)
        watch->fds[watch->count++] = (struct pollfd){.fd = fd, .events = events};
    else
        poll_set_deadline(watch, clock_ms() + UNWATCHED_RETRY_MS);
}

void poll_set_deadline(struct poll_set *watch, int64_t deadline_ms)
{
    if (deadline_ms < watch->deadline_ms)
        watch->deadline_ms = deadline_ms;
}

void poll_set_wait(struct poll_set *watch)
{
    int timeout_ms = -1;
    if (watch->deadline_ms != NO_DEADLINE) {
        const int64_t left = watch->deadline_ms - clock_ms();
        timeout_ms = left < 0 ? 0 : left > INT_MAX ? INT_MAX : (int)left;
    }
    poll(watch->fds, watch->count, timeout_ms);
}

bool can_read(int fd)
{
    struct pollfd one = {.fd = fd, .events = POLLIN};
    return fd >= 0 && poll(&one, 1, 0) > 0;
}
