#include "sys/echo.h"

#include <errno.h>
#include <signal.h>
#include <termios.h>

#include "base/array.h"

static const int leaving_signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM, SIGTSTP};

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

/* Lets the signal act with the echo on. Only a stop comes back here. */
static void leave(int number)
{
    const int saved_errno = errno;
    const struct sigaction usual = {.sa_handler = SIG_DFL};
    struct sigaction ours;
    set_echo(hidden_fd, true);
    sigaction(number, &usual, &ours);
    raise(number);
    sigaction(number, &ours, NULL);
    set_echo(hidden_fd, false);
    errno = saved_errno;
}

bool echo_hide(int fd)
{
    hidden_fd = fd;
    for (size_t i = 0; i < LENGTH(leaving_signals); i++) {
        struct sigaction action;
        if (sigaction(leaving_signals[i], NULL, &action) == 0 && action.sa_handler == SIG_DFL) {
            action = (struct sigaction){.sa_handler = leave, .sa_flags = SA_NODEFER};
            sigaction(leaving_signals[i], &action, NULL);
        }
    }
    return set_echo(fd, false);
}

void echo_restore(void)
{
    set_echo(hidden_fd, true);
    hidden_fd = -1;
}
