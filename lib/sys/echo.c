#include "sys/echo.h"

#include <errno.h>
#include <stddef.h>
#include <termios.h>

#include "sys/signals.h"

/* Global because a signal handler needs it. */
static volatile sig_atomic_t hidden_fd = -1;

static bool set_echo(int fd, bool on)
{
    struct termios modes;
    if (tcgetattr(fd, &modes) != 0)
        return false;
    const tcflag_t others = modes.c_lflag & ~(tcflag_t)(ECHO | ECHONL);
    modes.c_lflag = others | (on ? ECHO : ECHONL);
    return tcsetattr(fd, TCSANOW, &modes) == 0;
}

/* Turns the echo on and lets the signal take effect. After a stop, turns the echo off again. */
static void raise_with_echo(int number)
{
    const int saved_errno = errno;
    const struct sigaction usual = {.sa_handler = SIG_DFL};
    struct sigaction ours;
    set_echo((int)hidden_fd, true);
    sigaction(number, &usual, &ours);
    raise(number);
    sigaction(number, &ours, NULL);
    set_echo((int)hidden_fd, false);
    errno = saved_errno;
}

bool echo_hide(int fd)
{
    hidden_fd = fd;
    signals_replace(SIGNALS_TERMINATE | SIGNALS_STOP, SIG_DFL,
                    &(struct sigaction){.sa_handler = raise_with_echo, .sa_flags = SA_NODEFER});
    return set_echo(fd, false);
}

void echo_restore(void)
{
    set_echo((int)hidden_fd, true);
    hidden_fd = -1;
}
