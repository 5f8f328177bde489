/* The system's entropy. */
#ifndef SYS_ENTROPY_H
#define SYS_ENTROPY_H

#include "game/random.h"

/* Seeds a generator. False, with errno set, if the system has no entropy to give. */
bool entropy_seed(struct random *random);

#endif
