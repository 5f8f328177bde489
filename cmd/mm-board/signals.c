#include "signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#include "base/array.h"

static const int ending[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE, SIGALRM, SIGUSR1, SIGUSR2};

static volatile sig_atomic_t arrived;

/* A byte down this pipe ends the wait, even if the signal came just before it began. */
static volatile sig_atomic_t bell_out = -1, bell_in = -1;

static void note(int number)
{
    const int error = errno;
    if (!arrived && write(bell_in, "", 1) < 0)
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
        fcntl(bell_out = ends[0], F_SETFD, FD_CLOEXEC);
        fcntl(bell_in = ends[1], F_SETFD, FD_CLOEXEC);
    }
    replace_handlers(SIG_DFL, note);
}

void signals_watch(struct poll_set *watch)
{
    poll_set_add(watch, bell_out, POLLIN);
}

bool signals_arrived(void)
{
    return arrived != 0;
}

int signals_release(void)
{
    replace_handlers(note, SIG_DFL);
    return arrived;
}
