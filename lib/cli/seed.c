#include "cli/seed.h"

#include <errno.h>

#include "cli/report.h"
#include "sys/entropy.h"

struct random seed_random(const char *seed)
{
    if (seed)
        return random_from_text(seed);
    struct random random;
    if (!entropy_seed(&random))
        fail("the system gives no entropy (%s); use --seed", strerror(errno));
    return random;
}
