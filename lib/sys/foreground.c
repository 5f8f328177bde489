#include "sys/foreground.h"

#include <signal.h>
#include <stddef.h>
#include <sys/wait.h>
#include <unistd.h>

bool run_in_foreground(const char *program, char *const *argv)
{
    enum { NOT_FOUND = 127 };
    const pid_t child = fork();
    if (child == 0) {
        execvp(program, argv);
        _exit(NOT_FOUND);
    }
    /* Ctrl-C must not bring the shell back before the program has restored the terminal. */
    sigset_t interrupt, before;
    int status = 0;
    sigemptyset(&interrupt);
    sigaddset(&interrupt, SIGINT);
    sigprocmask(SIG_BLOCK, &interrupt, &before);
    const bool waited = child > 0 && waitpid(child, &status, 0) == child;
    sigprocmask(SIG_SETMASK, &before, NULL);
    return waited && !(WIFEXITED(status) && WEXITSTATUS(status) == NOT_FOUND);
}
