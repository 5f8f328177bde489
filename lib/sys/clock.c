#include "sys/clock.h"

#include <time.h>

int64_t clock_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

struct date clock_today(void)
{
    const time_t now = time(NULL);
    struct tm fields;
    struct date date = {""};
    if (gmtime_r(&now, &fields))
        strftime(date.text, sizeof date.text, "%Y-%m-%d", &fields);
    return date;
}
