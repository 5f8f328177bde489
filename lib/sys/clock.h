/* The time. Only the two readings are in clock.c, so that a test can link its own. */
#ifndef SYS_CLOCK_H
#define SYS_CLOCK_H

#include <stdint.h>
#include <string.h>
#include <time.h>

enum { SECONDS_IN_A_DAY = 86400, NO_DAY = -1 };

struct date {
    char text[32];
};

/* Milliseconds on a clock that never jumps. */
int64_t clock_ms(void);

/* Seconds since 1970. */
time_t clock_seconds(void);

/* The UTC date, as 2026-12-25. */
static inline struct date date_at(time_t seconds)
{
    struct tm fields;
    struct date date = {""};
    if (gmtime_r(&seconds, &fields))
        strftime(date.text, sizeof date.text, "%Y-%m-%d", &fields);
    return date;
}

/* The seed of the daily code. */
static inline struct date clock_today(void)
{
    return date_at(clock_seconds());
}

/* The days from 1970 to a date that is written so, or NO_DAY. */
static inline int64_t date_day(const char *date)
{
    struct tm fields = {0};
    const time_t seconds = strptime(date, "%Y-%m-%d", &fields) ? timegm(&fields) : -1;
    return seconds >= 0 && strcmp(date_at(seconds).text, date) == 0 ? seconds / SECONDS_IN_A_DAY
                                                                    : NO_DAY;
}

#endif
