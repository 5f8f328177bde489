/* What a loop is waiting for. Each part of a program adds its descriptors and its deadline; after
 * the wait, each part checks whether it can go on. */
#ifndef SYS_POLL_SET_H
#define SYS_POLL_SET_H

#include <poll.h>
#include <stdbool.h>
#include <stdint.h>

/* Enough for every pipe of every child. */
enum { MAX_POLLED = 1024 };

#define NO_DEADLINE INT64_MAX

struct poll_set {
    nfds_t count;
    int64_t deadline_ms; /* by clock_ms() */
    struct pollfd fds[MAX_POLLED];
};

/* Call this before filling the set for each wait. */
void poll_set_clear(struct poll_set *set);

/* `events` is POLLIN or POLLOUT. A negative `fd` is left out. */
void poll_set_add(struct poll_set *set, int fd, short events);

/* The earliest deadline counts. */
void poll_set_deadline(struct poll_set *set, int64_t deadline_ms);

/* Sleeps until a descriptor is ready, the deadline passes or a signal is caught. */
void poll_set_wait(struct poll_set *set);

/* Whether read(), or a write() of up to PIPE_BUF bytes, would return at once, if only to fail. */
bool is_ready(int fd, short events);

/* Waits for one descriptor, or until a signal is caught. */
void wait_until_ready(int fd, short events);

#endif
