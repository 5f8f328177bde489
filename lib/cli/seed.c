#include "cli/seed.h"

#include <errno.h>
#include <unistd.h>
#ifdef __APPLE__
#include <sys/random.h>
#endif

#include "cli/report.h"

struct random seed_random(const char *seed)
{
    if (seed)
        return random_from_text(seed);
    struct random random;
    if (getentropy(&random.state, sizeof random.state) != 0)
        fail("the system gives no entropy (%s); use --seed", strerror(errno));
    return random;
}
