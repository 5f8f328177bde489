/* The time. */
#ifndef SYS_CLOCK_H
#define SYS_CLOCK_H

#include <stdint.h>

struct date {
    char text[32];
};

/* Milliseconds on a clock that never jumps. */
int64_t clock_ms(void);

/* Today's UTC date, as 2026-12-25: the seed of the daily code. */
struct date clock_today(void);

#endif
