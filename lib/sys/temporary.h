/* Temporary files for children to read. children_end() removes them, so they last no longer than
 * the program. */
#ifndef SYS_TEMPORARY_H
#define SYS_TEMPORARY_H

#include <stdint.h>
#include <stdio.h>

/* The absolute path of the file that was made under this key, or NULL. */
const char *temporary_find(uint64_t key);

/* Makes a file in $TMPDIR or /tmp that only this user can read, and has `fill` write it. Returns
 * its path, or NULL with errno set. */
const char *temporary_make(uint64_t key, void (*fill)(FILE *out, const void *context),
                           const void *context);

/* Safe in a signal handler. */
void temporary_remove_all(void);

#endif
