#include "sys/entropy.h"

#include <sys/random.h>

bool entropy_seed(struct random *random)
{
    return getentropy(&random->state, sizeof random->state) == 0;
}
