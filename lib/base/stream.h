/* Output for loops in which the lock of a stream would cost more than the copy. */
#ifndef BASE_STREAM_H
#define BASE_STREAM_H

#include <stdio.h>

/* Only one thread may use the stream. The Makefile says whether the system has the faster call. */
static inline void stream_write(FILE *out, const char *bytes, size_t length)
{
#ifdef HAS_FWRITE_UNLOCKED
    fwrite_unlocked(bytes, 1, length, out);
#else
    fwrite(bytes, 1, length, out);
#endif
}

#endif
