#include "sys/watch.h"

#include <limits.h>

#include "sys/clock.h"

enum { UNWATCHED_RETRY_MS = 10 };

void watch_start(struct watch *watch)
{
    watch->count = 0;
    watch->deadline_ms = NO_DEADLINE;
}

void watch_add(struct watch *watch, int fd, short events)
{
    if (fd < 0)
        return;
    if (watch->count < MAX_WATCHED)
        watch->fds[watch->count++] = (struct pollfd){.fd = fd, .events = events};
    else
        watch_until(watch, clock_ms() + UNWATCHED_RETRY_MS);
}

void watch_until(struct watch *watch, int64_t deadline_ms)
{
    if (deadline_ms < watch->deadline_ms)
        watch->deadline_ms = deadline_ms;
}

void watch_wait(struct watch *watch)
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
