#define _GNU_SOURCE /* sched_getaffinity */

#include "sys/processors.h"

#include <sched.h>
#include <unistd.h>

#include "base/minmax.h"

int processors_allowed(void)
{
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    return (int)max(sysconf(_SC_NPROCESSORS_ONLN), 1);
}
