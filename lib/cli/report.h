/* Messages, exit statuses, and making sure that output arrived. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include <stdnoreturn.h>

#include "base/problem.h"

enum status {
    STATUS_DONE = 0,
    STATUS_NO = 1, /* the game says no */
    STATUS_ERROR = 2,
};

/* Writes `TOOL: MESSAGE` on stderr, after flushing stdout. A user's text goes through quote(). */
PRINTF_LIKE(1, 2) void report(const char *format, ...);

/* Reports and exits with STATUS_ERROR; the second also points to --help. */
PRINTF_LIKE(1, 2) noreturn void fail(const char *format, ...);
PRINTF_LIKE(1, 2) noreturn void fail_usage(const char *format, ...);
noreturn void fail_memory(void);

/* Before any output: gives stdout a buffer the size of a pipe, unless it is a terminal. */
void output_start(void);

/* Flushes stdout. A failed write is fatal: by SIGPIPE if the reader left, else with a message. */
void output_flush(void);

/* The same, but only if a write has already failed. For loops that write without reading. */
void output_check(void);

/* Flushes stdout, but if the reader has left, hangs up and returns false. */
bool output_offer(void);

/* Lets the reader see the end of the output now. Whatever is written later is thrown away. */
void output_hang_up(void);

/* Ends the process as a filter ends when its reader has left: silently, by SIGPIPE. */
noreturn void output_abandoned(void);

/* Flushes and closes stdout, and returns `status`. The way to end main(). */
int output_finish(enum status status);

/* The same for the last lines of a game, when the partner is free to have left. */
int output_finish_game(enum status status);

#endif
