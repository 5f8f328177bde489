#include "sys/child_guard.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "sys/signals.h"

/* Shells hand down low numbers only, and trying each of a million would be slow. */
enum { INHERITED_DESCRIPTORS = 1024 };

/* Global because a signal handler reads it. A free place holds 0. */
static volatile sig_atomic_t living[MAX_CHILDREN];

static volatile sig_atomic_t *place_of(pid_t pid)
{
    for (size_t i = 0; i < MAX_CHILDREN; i++)
        if (living[i] == pid)
            return &living[i];
    return NULL;
}

bool children_have_room(void)
{
    return place_of(0) != NULL;
}

void children_list(pid_t pid)
{
    *place_of(0) = pid;
}

int children_end_one(pid_t pid)
{
    volatile sig_atomic_t *place = place_of(pid);
    if (!place)
        return 0;
    /* Until the child is reaped, its number cannot pass to another process or group. */
    kill(-pid, SIGKILL);
    kill(pid, SIGKILL); /* in case it has left its group */
    *place = 0;
    int status = 0;
    while (waitpid(pid, &status, 0) < 0 && errno == EINTR)
        continue;
    return status;
}

void children_end(void)
{
    for (size_t i = 0; i < MAX_CHILDREN; i++)
        if (living[i] != 0)
            children_end_one(living[i]);
}

static void die_of(int signal_number)
{
    children_end();
    raise(signal_number);
}

void children_guard(void)
{
    for (int fd = STDERR_FILENO + 1; fd < INHERITED_DESCRIPTORS; fd++)
        fcntl(fd, F_SETFD, FD_CLOEXEC);
    signal(SIGCHLD, SIG_DFL); /* were it ignored, exit statuses would be lost */
    struct sigaction action = {.sa_handler = die_of, .sa_flags = (int)SA_RESETHAND};
    sigfillset(&action.sa_mask);
    signals_replace(SIGNALS_TERMINATE | SIGNALS_CRASH, SIG_DFL, &action);
    atexit(children_end);
}
