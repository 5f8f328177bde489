#include "base/kernel.h"

#include <stdlib.h>
#include <string.h>

enum kernel kernel_detect(void)
{
    const char *wanted = getenv("MM_KERNEL");
    if (wanted && strcmp(wanted, "portable") == 0)
        return PORTABLE_KERNEL;
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("popcnt"))
        return AVX2_KERNEL;
#endif
    return PORTABLE_KERNEL;
}
