/* A clock that a test sets. Including this keeps the library's own out of the program. */
#ifndef SET_CLOCK_H
#define SET_CLOCK_H

#include "sys/clock.h"

static struct {
    time_t seconds; /* stands still */
    int64_t skipped_ms;
} test_clock = {.seconds = 1798200000}; /* 2026-12-25, at noon */

/* It runs too, since a wait for a child must end. */
int64_t clock_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000 + test_clock.skipped_ms;
}

time_t clock_seconds(void)
{
    return test_clock.seconds;
}

static inline void skip_seconds(int seconds)
{
    test_clock.seconds += seconds;
    test_clock.skipped_ms += (int64_t)seconds * 1000;
}

#endif
