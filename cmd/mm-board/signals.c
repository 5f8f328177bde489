#include "signals.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "sys/signals.h"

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

void signals_catch(void)
{
    int ends[2];
    if (pipe(ends) == 0) {
        fcntl(wake_read_fd = ends[0], F_SETFD, FD_CLOEXEC);
        fcntl(wake_write_fd = ends[1], F_SETFD, FD_CLOEXEC);
    }
    signals_replace(SIGNALS_TERMINATE, SIG_DFL, &(struct sigaction){.sa_handler = note_signal});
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
    signals_replace(SIGNALS_TERMINATE, note_signal, &(struct sigaction){.sa_handler = SIG_DFL});
    return arrived;
}
