#include "sys/child_guard.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "sys/signals.h"
#include "sys/temporary.h"

/* Shells pass on only low descriptors, and trying a million of them would be slow. */
enum { INHERITED_DESCRIPTORS = 1024 };

/* Global because a signal handler reads it. A free slot holds 0. */
static volatile sig_atomic_t children[MAX_CHILDREN];

static volatile sig_atomic_t *find_slot(pid_t pid)
{
    for (size_t i = 0; i < MAX_CHILDREN; i++)
        if (children[i] == pid)
            return &children[i];
    return NULL;
}

bool children_have_room(void)
{
    return find_slot(0) != NULL;
}

void children_add(pid_t pid)
{
    *find_slot(0) = pid;
}

int children_end_one(pid_t pid)
{
    volatile sig_atomic_t *slot = find_slot(pid);
    if (!slot)
        return 0;
    /* Until the child is reaped, its number cannot pass to another process or group. */
    kill(-pid, SIGKILL);
    kill(pid, SIGKILL); /* in case it has left its group */
    *slot = 0;
    int status = 0;
    while (waitpid(pid, &status, 0) < 0 && errno == EINTR)
        continue;
    return status;
}

void children_end(void)
{
    for (size_t i = 0; i < MAX_CHILDREN; i++)
        if (children[i] != 0)
            children_end_one((pid_t)children[i]);
    temporary_remove_all();
}

static void end_children_and_raise(int signal_number)
{
    children_end();
    raise(signal_number);
}

void children_guard(void)
{
    for (int fd = STDERR_FILENO + 1; fd < INHERITED_DESCRIPTORS; fd++)
        fcntl(fd, F_SETFD, FD_CLOEXEC);
    signal(SIGCHLD, SIG_DFL); /* were it ignored, exit statuses would be lost */
    struct sigaction action = {.sa_handler = end_children_and_raise, .sa_flags = (int)SA_RESETHAND};
    sigfillset(&action.sa_mask);
    signals_replace(SIGNALS_TERMINATE | SIGNALS_CRASH, SIG_DFL, &action);
    atexit(children_end);
}
