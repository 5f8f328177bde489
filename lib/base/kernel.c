#include "base/kernel.h"

#include <stdlib.h>
#include <string.h>

static enum kernel fastest_kernel(void)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt"))
        return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") &&
                       __builtin_cpu_supports("avx512vbmi") &&
                       __builtin_cpu_supports("avx512vbmi2") &&
                       __builtin_cpu_supports("avx512bitalg")
                   ? AVX512_KERNEL
                   : AVX2_KERNEL;
#endif
    return PORTABLE_KERNEL;
}

enum kernel kernel_detect(void)
{
    static const char *const names[] = {"portable", "avx2", "avx512"};
    const char *wanted = getenv("MM_KERNEL");
    const enum kernel fastest = fastest_kernel();
    for (enum kernel kernel = 0; wanted && kernel < fastest; kernel++)
        if (strcmp(wanted, names[kernel]) == 0)
            return kernel;
    return fastest;
}
