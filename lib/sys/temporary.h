/* Temporary files for children to read. children_end() removes them, so they last no longer than
 * the program. */
#ifndef SYS_TEMPORARY_H
#define SYS_TEMPORARY_H

#include <stdint.h>
#include <stdio.h>

/* The absolute path of this key's file, or NULL with errno set. The first call makes it in $TMPDIR
 * or /tmp, where only this user can read it, and has `fill` write it. */
const char *temporary_make(uint64_t key, void (*fill)(FILE *out, const void *context),
                           const void *context);

/* Safe in a signal handler. */
void temporary_remove_all(void);

#endif
