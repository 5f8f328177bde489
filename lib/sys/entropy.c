#include "sys/entropy.h"

#include <unistd.h>
#ifdef __APPLE__
#include <sys/random.h>
#endif

bool entropy_seed(struct random *random)
{
    return getentropy(&random->state, sizeof random->state) == 0;
}
