/* A child that works for us: in a process group of its own, on pipes, and never left behind.
 * Only one thread may use this, and any other must block signals. */
#ifndef SYS_CHILD_H
#define SYS_CHILD_H

#include <stdio.h>
#include <sys/types.h>

#include "sys/poll_set.h"

enum { MAX_CHILDREN = 256 };

/* Call once, before the first child. From then on children_end() runs at exit() and at every fatal
 * signal that has no handler and is not ignored, and the descriptors that the program inherited
 * are closed to its children. */
void children_guard(void);

/* Ends every child's process group, reaps the child, and removes the temporary files. Safe in a
 * signal handler: a handler that ends the program calls it. */
void children_end(void);

/* In temporary.c: the absolute path of this key's file, or NULL with errno set. The first call
 * makes it in $TMPDIR or /tmp, where only this user can read it, and has `fill` write it. */
const char *temporary_make(uint64_t key, void (*fill)(FILE *out, const void *context),
                           const void *context);
void temporary_remove_all(void); /* for children_end(), so safe in a signal handler */

/* The end of what a child wrote on stderr. Escape it before showing it. */
struct stderr_tail {
    size_t length;
    char bytes[1024];
};

/* Is given all that a child writes on stderr, as it is read. It must not block. */
struct stderr_handler {
    void (*take)(void *context, const char *bytes, size_t length); /* may be NULL */
    void *context;
};

struct child {
    pid_t pid;   /* 0 when there is none, and then no descriptor below is in use */
    int to;      /* its stdin, which never blocks; each of these is -1 once closed */
    int from;    /* its stdout */
    int errors;  /* its stderr */
    int exit_fd; /* readable once it has exited, on systems that offer this */
    bool exited; /* by itself, rather than by child_end() */
    int status;  /* from waitpid(), after child_end() */
    struct stderr_handler on_stderr;
    struct stderr_tail stderr_tail;
};

struct launch {
    const char *path; /* looked for on PATH if it has no slash */
    const char *const *argv;
    const char *const *variables; /* NAME=VALUE, to overwrite the environment; ends with NULL */
    struct stderr_handler on_stderr;
};

/* False, with errno set, if it cannot be started. */
bool child_start(struct child *child, const struct launch *launch);

/* Reads what is waiting on its stderr. Call it after each wait, or the child may stall. */
void child_read_errors(struct child *child);

/* Never blocks. The rest of its process group may still be running. */
bool child_has_exited(const struct child *child);

/* Makes poll_set_wait() return when it exits. */
void child_watch_exit(const struct child *child, struct poll_set *set);

/* Ends its process group, reaps it and closes its pipes. Does nothing if there is no child. */
void child_end(struct child *child);

/* Both ends are close-on-exec, and neither is 0, 1 or 2. */
bool pipe_open(int *reader, int *writer);

/* A write() that fails with EPIPE, rather than raising SIGPIPE, when the reader has closed the
 * pipe. */
ssize_t pipe_write(int fd, const char *bytes, size_t length);

/* Closes `*fd` if it is open, and sets it to -1. */
void pipe_close(int *fd);

#endif
