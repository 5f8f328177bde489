#include "cli/report.h"

#include <errno.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/options.h"

PRINTF_LIKE(1, 0) static void report_list(const char *format, va_list arguments)
{
    /* A reader that has left must not keep the message from being seen. */
    void (*const on_broken_pipe)(int) = signal(SIGPIPE, SIG_IGN);
    fflush(stdout);
    signal(SIGPIPE, on_broken_pipe);

    /* One write, so that the messages of a pipeline's tools do not mix. */
    char message[2 * sizeof(struct problem)];
    vsnprintf(message, sizeof message, format, arguments);
    fprintf(stderr, "%s: %s\n", tool.name, message);
}

void report(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_list(format, arguments);
    va_end(arguments);
}

noreturn void fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_list(format, arguments);
    va_end(arguments);
    exit(STATUS_ERROR);
}

noreturn void fail_usage(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_list(format, arguments);
    va_end(arguments);
    fprintf(stderr, "Try '%s --help'.\n", tool.name);
    exit(STATUS_ERROR);
}

noreturn void fail_memory(void)
{
    fail("out of memory");
}

static noreturn void fail_writing(int error)
{
    if (error == EPIPE) {
        /* The signal was ignored or blocked; end as any filter would. */
        signal(SIGPIPE, SIG_DFL);
        raise(SIGPIPE);
        _Exit(STATUS_ERROR);
    }
    fail("cannot write the output: %s", strerror(error ? error : EIO));
}

void output_flush(void)
{
    if (fflush(stdout) != 0 || ferror(stdout))
        fail_writing(errno);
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

int output_finish_game(enum status status)
{
    signal(SIGPIPE, SIG_IGN);
    if ((fflush(stdout) != 0 || ferror(stdout)) && errno == EPIPE)
        return (int)status;
    return output_finish(status);
}
