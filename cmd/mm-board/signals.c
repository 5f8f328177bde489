#include "signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#include "base/array.h"

static const int ending[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE, SIGALRM, SIGUSR1, SIGUSR2};

static volatile sig_atomic_t arrived;

/* The handler writes to this pipe, which ends a wait even if the signal came just before it. */
static volatile sig_atomic_t wake_read_fd = -1, wake_write_fd = -1;

static void note_signal(int number)
{
    const int error = errno;
    if (!arrived && write(wake_write_fd, "", 1) < 0)
        errno = error;
    arrived = number;
}

static void replace_handlers(void (*old)(int), void (*new)(int))
{
    for (size_t i = 0; i < LENGTH(ending); i++) {
        struct sigaction action;
        if (sigaction(ending[i], NULL, &action) == 0 && action.sa_handler == old)
            sigaction(ending[i], &(struct sigaction){.sa_handler = new}, NULL);
    }
}

void signals_catch(void)
{
    int ends[2];
    if (pipe(ends) == 0) {
        fcntl(wake_read_fd = ends[0], F_SETFD, FD_CLOEXEC);
        fcntl(wake_write_fd = ends[1], F_SETFD, FD_CLOEXEC);
    }
    replace_handlers(SIG_DFL, note_signal);
}

void signals_watch(struct poll_set *waits)
{
    poll_set_add(waits, wake_read_fd, POLLIN);
}

bool signals_arrived(void)
{
    return arrived != 0;
}

int signals_release(void)
{
    replace_handlers(note_signal, SIG_DFL);
    return arrived;
}
