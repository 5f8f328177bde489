/* What a loop is waiting for. Each part of a program adds its descriptors and its deadline; after
 * the wait, each part looks for itself whether it can go on. */
#ifndef SYS_WATCH_H
#define SYS_WATCH_H

#include <poll.h>
#include <stdbool.h>
#include <stdint.h>

/* Enough for every pipe of every child. */
enum { MAX_WATCHED = 1024 };

#define NO_DEADLINE INT64_MAX

struct watch {
    nfds_t count;
    int64_t deadline_ms; /* by clock_ms() */
    struct pollfd fds[MAX_WATCHED];
};

/* Empties the watch, as before each wait. */
void watch_start(struct watch *watch);

/* `events` is POLLIN or POLLOUT. A negative `fd` is left out. */
void watch_add(struct watch *watch, int fd, short events);

/* The earliest deadline counts. */
void watch_until(struct watch *watch, int64_t deadline_ms);

/* Sleeps until a descriptor is ready, the deadline passes or a signal is caught. */
void watch_wait(struct watch *watch);

/* Whether read() would return at once: with bytes, the end of input or an error. */
bool can_read(int fd);

#endif
