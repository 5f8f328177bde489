#include "sys/child.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/syscall.h>
#endif

#include "sys/clock.h"
#include "sys/signals.h"

extern char **environ;

enum { STREAMS = 3, EXIT_RETRY_MS = 1 };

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

/* Returns its status from waitpid(). */
static int children_end_one(pid_t pid)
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

void pipe_close(int *fd)
{
    if (*fd >= 0)
        close(*fd);
    *fd = -1;
}

ssize_t pipe_write(int fd, const char *bytes, size_t length)
{
    const struct sigaction ignore = {.sa_handler = SIG_IGN};
    struct sigaction before;
    sigaction(SIGPIPE, &ignore, &before);
    ssize_t written;
    do
        written = write(fd, bytes, length);
    while (written < 0 && errno == EINTR);
    sigaction(SIGPIPE, &before, NULL);
    return written;
}

/* A new descriptor may be 0, 1 or 2 if that one was closed. This also sets close-on-exec. */
static int move_above_stdio(int fd)
{
    const int moved = fcntl(fd, F_DUPFD_CLOEXEC, STREAMS);
    close(fd);
    return moved;
}

bool pipe_open(int *reader, int *writer)
{
    int ends[2];
    if (pipe(ends) < 0)
        return false;
    *reader = move_above_stdio(ends[0]);
    *writer = move_above_stdio(ends[1]);
    return *reader >= 0 && *writer >= 0;
}

static void close_pipes(struct child *child)
{
    pipe_close(&child->to);
    pipe_close(&child->from);
    pipe_close(&child->errors);
    pipe_close(&child->exit_fd);
}

static size_t count_strings(const char *const *strings)
{
    size_t count = 0;
    while (strings[count])
        count++;
    return count;
}

static bool is_overwritten(const char *entry, const char *const *variables)
{
    for (; *variables; variables++)
        if (strncmp(entry, *variables, strcspn(*variables, "=") + 1) == 0)
            return true;
    return false;
}

/* The caller frees the array, which borrows its strings. */
static const char **environment_with(const char *const *variables)
{
    size_t count = count_strings(variables);
    const size_t inherited = count_strings((const char *const *)environ);
    const char **entries = calloc(count + inherited + 1, sizeof *entries);
    if (!entries)
        return NULL;
    memcpy(entries, variables, count * sizeof *entries);
    for (size_t i = 0; i < inherited; i++)
        if (!is_overwritten(environ[i], variables))
            entries[count++] = environ[i];
    return entries;
}

/* These two return an errno value, as posix_spawn() does. */
static int spawn_and_register(pid_t *pid, const struct launch *launch, const char **environment,
                              const posix_spawn_file_actions_t *actions)
{
    posix_spawnattr_t attributes;
    int error = posix_spawnattr_init(&attributes);
    if (error)
        return error;
    sigset_t all, before, broken_pipe;
    sigemptyset(&broken_pipe);
    sigaddset(&broken_pipe, SIGPIPE);
    posix_spawnattr_setsigdefault(&attributes, &broken_pipe); /* even if we ignore it */
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    posix_spawnattr_setsigmask(&attributes, &before);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK |
                                              POSIX_SPAWN_SETSIGDEF);
    error = posix_spawnp(pid, launch->path, actions, &attributes, (char *const *)launch->argv,
                         (char *const *)environment);
    if (!error)
        *find_slot(0) = *pid;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    posix_spawnattr_destroy(&attributes);
    return error;
}

static int spawn(pid_t *pid, const struct launch *launch, const int child_ends[STREAMS])
{
    if (!find_slot(0))
        return EAGAIN;
    posix_spawn_file_actions_t actions;
    int error = posix_spawn_file_actions_init(&actions);
    if (error)
        return error;
    for (int stream = 0; stream < STREAMS && !error; stream++)
        error = posix_spawn_file_actions_adddup2(&actions, child_ends[stream], stream);
    const char **environment = environment_with(launch->variables);
    if (!error)
        error = environment ? spawn_and_register(pid, launch, environment, &actions) : ENOMEM;
    free(environment);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

bool child_start(struct child *child, const struct launch *launch)
{
    *child = (struct child){.to = -1, .from = -1, .errors = -1, .exit_fd = -1};
    int child_ends[STREAMS] = {-1, -1, -1};
    pid_t pid = 0;
    const bool opened = pipe_open(&child_ends[STDIN_FILENO], &child->to) &&
                        fcntl(child->to, F_SETFL, O_NONBLOCK) == 0 &&
                        pipe_open(&child->from, &child_ends[STDOUT_FILENO]) &&
                        pipe_open(&child->errors, &child_ends[STDERR_FILENO]);
    const int error = opened ? spawn(&pid, launch, child_ends) : errno;
    for (int stream = 0; stream < STREAMS; stream++)
        pipe_close(&child_ends[stream]);
    if (error) {
        close_pipes(child);
        errno = error;
        return false;
    }
    child->pid = pid;
    child->on_stderr = launch->on_stderr;
#ifdef SYS_pidfd_open
    child->exit_fd = (int)syscall(SYS_pidfd_open, pid, 0);
#endif
    return true;
}

static void append_to_tail(struct stderr_tail *tail, const char *bytes, size_t length)
{
    const size_t room = sizeof tail->bytes - length;
    if (tail->length > room) {
        memmove(tail->bytes, tail->bytes + tail->length - room, room);
        tail->length = room;
    }
    memcpy(tail->bytes + tail->length, bytes, length);
    tail->length += length;
}

void child_read_errors(struct child *child)
{
    /* Read no more than a pipe holds, so that a flood cannot hold the caller. */
    enum { MOST_READS = 64 };
    for (int i = 0; i < MOST_READS && child->pid != 0 && is_ready(child->errors, POLLIN); i++) {
        char bytes[sizeof child->stderr_tail.bytes];
        const ssize_t length = read(child->errors, bytes, sizeof bytes);
        if (length <= 0) {
            pipe_close(&child->errors);
            return;
        }
        append_to_tail(&child->stderr_tail, bytes, (size_t)length);
        if (child->on_stderr.take)
            child->on_stderr.take(child->on_stderr.context, bytes, (size_t)length);
    }
}

bool child_has_exited(const struct child *child)
{
    siginfo_t info = {0};
    return child->pid == 0 ||
           waitid(P_PID, (id_t)child->pid, &info, WEXITED | WNOHANG | WNOWAIT) < 0 ||
           info.si_pid != 0;
}

void child_watch_exit(const struct child *child, struct poll_set *set)
{
    if (child->pid != 0 && child->exit_fd >= 0)
        poll_set_add(set, child->exit_fd, POLLIN);
    else
        poll_set_deadline(set, clock_ms() + EXIT_RETRY_MS);
}

void child_end(struct child *child)
{
    if (child->pid == 0)
        return;
    child->exited = child_has_exited(child);
    child->status = children_end_one(child->pid);
    child_read_errors(child);
    close_pipes(child);
    child->pid = 0;
}
