/* Files that outlast a run: where they live, and changing them so that no kill, full disk or
 * second process can damage them. A function that returns false has set errno. */
#ifndef SYS_STORE_H
#define SYS_STORE_H

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <time.h>

#include "base/problem.h"

struct path {
    char text[PATH_MAX];
};

/* Fails if the path is too long. */
PRINTF_LIKE(2, 3) bool path_format(struct path *path, const char *format, ...);

enum store_home {
    STORE_DATA,  /* $XDG_DATA_HOME, or ~/.local/share */
    STORE_STATE, /* $XDG_STATE_HOME, or ~/.local/state */
};

/* The path of `name` in that home's mastermind folder. ENOENT if the user has no home. */
bool store_path(enum store_home home, const char *name, struct path *path);

/* Makes the missing folders above a file, for this user alone. */
bool store_make_folders(const char *file);

/* When the file was last written. */
bool store_modified(const char *file, struct timespec *when);

struct store_lock {
    int fd;
    struct path path;
};

enum lock_wait { LOCK_WAIT, LOCK_TRY }; /* if it is taken, the second fails with EWOULDBLOCK */

/* Takes the lock of a file, which need not exist. It is kept in FILE.lock, is not passed to
 * children, and ends with the process. */
bool store_lock(const char *file, enum lock_wait wait, struct store_lock *lock);
void store_unlock(struct store_lock *lock);

/* Reads a whole file, or stdin for NULL. The caller frees it. EFBIG if it is over `limit`. */
bool store_read(const char *file, size_t limit, char **bytes, size_t *length);

/* Makes or replaces a file, so that a reader finds all the old bytes or all the new. It follows
 * symbolic links, keeps the mode, and refuses a file that is read-only or not a regular one. */
bool store_replace(const char *file, const char *bytes, size_t length);

/* Adds all of a record to a file or none of it, in turn with other processes that append.
 * If the file's last line has no end, it is given one first. */
bool store_append(const char *file, const char *bytes, size_t length);

/* Renames a file to the first free name of FILE.damaged-1, FILE.damaged-2 and so on. */
bool store_set_aside(const char *file, struct path *aside);

#endif
