/* The signals that end or stop a process unless it handles them. */
#ifndef SYS_SIGNALS_H
#define SYS_SIGNALS_H

#include <signal.h>

enum signal_kind {
    SIGNALS_TERMINATE = 1 << 0, /* requests to end, such as SIGINT and SIGTERM */
    SIGNALS_CRASH = 1 << 1,     /* faults and exceeded limits; a handler must not just return */
    SIGNALS_STOP = 1 << 2,      /* Ctrl-Z */
};

/* Gives `action` to each signal of these kinds whose handler is now `old`. With SIG_DFL as `old`,
 * signals that are ignored or already handled stay as they are. */
void signals_replace(unsigned kinds, void (*old)(int), const struct sigaction *action);

#endif
