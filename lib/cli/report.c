#include "cli/report.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/options.h"

/* Returns 0, or the error. */
static int flush_without_signal(void)
{
    const struct sigaction ignore = {.sa_handler = SIG_IGN};
    struct sigaction usual;
    sigaction(SIGPIPE, &ignore, &usual);
    const bool failed = fflush(stdout) != 0 || ferror(stdout);
    const int error = errno ? errno : EIO;
    sigaction(SIGPIPE, &usual, NULL);
    return failed ? error : 0;
}

void report(const char *format, ...)
{
    /* A closed pipe on stdout must not keep the message from being seen. */
    flush_without_signal();

    /* One write, so that the messages of a pipeline's tools do not mix. */
    char message[2 * sizeof(struct problem)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    fprintf(stderr, "%s: %s\n", tool.name, message);
}

noreturn void exit_after_misuse(void)
{
    fprintf(stderr, "Try '%s --help'.\n", tool.name);
    exit(STATUS_ERROR);
}

void check_memory(bool enough)
{
    if (!enough)
        fail("out of memory");
}

void *allocated(void *memory)
{
    check_memory(memory);
    return memory;
}

noreturn void exit_by_sigpipe(void)
{
    signal(SIGPIPE, SIG_DFL);
    raise(SIGPIPE);
    _Exit(STATUS_ERROR); /* the signal is blocked */
}

noreturn void fail_writing(int error)
{
    if (error == EPIPE)
        exit_by_sigpipe();
    fail("cannot write the output: %s", strerror(error ? error : EIO));
}

void output_flush(void)
{
    if (fflush(stdout) != 0 || ferror(stdout))
        fail_writing(errno);
}

bool output_try_flush(void)
{
    const int error = flush_without_signal();
    if (error == EPIPE)
        output_disconnect();
    else if (error != 0)
        fail_writing(error);
    return error == 0;
}

void output_disconnect(void)
{
    const int null_fd = open("/dev/null", O_WRONLY);
    if (null_fd < 0 || dup2(null_fd, STDOUT_FILENO) < 0)
        fail("cannot close the output: %s", strerror(errno));
    if (null_fd != STDOUT_FILENO)
        close(null_fd);
    clearerr(stdout);
}

void output_check(void)
{
    if (ferror(stdout))
        output_flush();
}

int output_finish(enum status status)
{
    output_flush();
    /* With nothing left to write, a stdout that was never open is no failure. */
    if (fclose(stdout) != 0 && errno != EBADF) {
        fprintf(stderr, "%s: cannot write the output: %s\n", tool.name, strerror(errno));
        return STATUS_ERROR;
    }
    return (int)status;
}
