/* Messages, exit statuses, and making sure that output arrived. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include <stdlib.h>
#include <stdnoreturn.h>

#include "base/problem.h"

enum status {
    STATUS_DONE = 0,
    STATUS_NO = 1, /* a game was lost or forfeited, or its scores are wrong */
    STATUS_ERROR = 2,
};

/* Writes `TOOL: MESSAGE` on stderr, after flushing stdout. A user's text goes through quote(). */
PRINTF_LIKE(1, 2) void report(const char *format, ...);

/* Reports and exits with STATUS_ERROR; the second also points to --help. */
#define fail(...) (report(__VA_ARGS__), exit(STATUS_ERROR))
#define fail_usage(...) (report(__VA_ARGS__), exit_after_misuse())
noreturn void exit_after_misuse(void);

/* These fail with "out of memory", for false and for NULL. The second returns its argument. */
void check_memory(bool enough);
void *allocated(void *memory);

/* A failed write is fatal: by SIGPIPE if the pipe is closed, else with a message. */
noreturn void fail_writing(int error);
void output_flush(void);

/* The same, but only if a write has already failed. For loops that write without reading. */
void output_check(void);

/* Flushes stdout. If the reader has closed the pipe, disconnects the output and returns false. */
bool output_try_flush(void);

/* Lets the reader see the end of the output now. Whatever is written later is thrown away. */
void output_disconnect(void);

/* Ends the process silently, as any filter ends when its reader has closed the pipe. */
noreturn void exit_by_sigpipe(void);

/* Flushes and closes stdout, and returns `status`. The way to end main(). */
int output_finish(enum status status);

#endif
