#include "signals.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "sys/signals.h"

static volatile sig_atomic_t arrived;

/* The handlers write to this pipe, which ends a wait even if the signal came just before it. */
static volatile sig_atomic_t wake_read_fd = -1, wake_write_fd = -1;

static void (*volatile curses_resize_handler)(int);

static void wake(void)
{
    const int error = errno;
    if (write((int)wake_write_fd, "", 1) < 0)
        errno = error;
}

static void note_signal(int number)
{
    arrived = number;
    wake();
}

static void note_resize(int number)
{
    curses_resize_handler(number);
    wake();
}

void signals_catch(void)
{
    int ends[2];
    if (pipe(ends) == 0) {
        for (int end = 0; end < 2; end++) {
            fcntl(ends[end], F_SETFD, FD_CLOEXEC);
            fcntl(ends[end], F_SETFL, O_NONBLOCK);
        }
        wake_read_fd = ends[0];
        wake_write_fd = ends[1];
    }
    signals_replace(SIGNALS_TERMINATE, SIG_DFL, &(struct sigaction){.sa_handler = note_signal});
}

void signals_catch_resize(void)
{
    struct sigaction action;
    if (sigaction(SIGWINCH, NULL, &action) != 0 || action.sa_handler == SIG_DFL ||
        action.sa_handler == SIG_IGN)
        return;
    curses_resize_handler = action.sa_handler;
    action.sa_handler = note_resize;
    sigaction(SIGWINCH, &action, NULL);
}

void signals_wait(struct poll_set *waits)
{
    poll_set_add(waits, (int)wake_read_fd, POLLIN);
    poll_set_wait(waits);
    for (char byte; read((int)wake_read_fd, &byte, 1) > 0;)
        continue;
}

bool signals_arrived(void)
{
    return arrived != 0;
}

int signals_release(void)
{
    signals_replace(SIGNALS_TERMINATE, note_signal, &(struct sigaction){.sa_handler = SIG_DFL});
    return (int)arrived;
}
