#include "sys/poll_set.h"

#include <errno.h>
#include <limits.h>
#include <stddef.h>
#include <sys/select.h>

#include "base/minmax.h"
#include "sys/clock.h"

enum { OVERFLOW_RETRY_MS = 10 };

#ifdef WAIT_WITH_SELECT
/* On macOS, poll() refuses /dev/tty and other devices. Those have low numbers, so it still serves
 * for a set that select() cannot hold. */
static int wait_for(struct pollfd *fds, nfds_t count, int timeout_ms)
{
    fd_set readers, writers;
    FD_ZERO(&readers);
    FD_ZERO(&writers);
    int highest = -1;
    for (nfds_t i = 0; i < count; i++) {
        if (fds[i].fd >= FD_SETSIZE)
            return poll(fds, count, timeout_ms);
        FD_SET(fds[i].fd, fds[i].events == POLLOUT ? &writers : &readers);
        highest = max(highest, fds[i].fd);
    }
    struct timeval timeout = {.tv_sec = timeout_ms / 1000, .tv_usec = timeout_ms % 1000 * 1000};
    const int ready =
        select(highest + 1, &readers, &writers, NULL, timeout_ms < 0 ? NULL : &timeout);
    return ready < 0 && errno == EBADF ? 1 : ready; /* as with poll(), the read will report it */
}
#else
#define wait_for poll
#endif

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
    wait_for(set->fds, set->count, set->deadline_ms == NO_DEADLINE ? -1 : left_ms);
}

bool is_ready(int fd, short events)
{
    return fd >= 0 && wait_for(&(struct pollfd){.fd = fd, .events = events}, 1, 0) > 0;
}

void wait_until_ready(int fd, short events)
{
    wait_for(&(struct pollfd){.fd = fd, .events = events}, 1, -1);
}
