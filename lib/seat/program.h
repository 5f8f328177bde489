/* A program that is run under a game's rules: a user's command, or one of our own tools. */
#ifndef SEAT_PROGRAM_H
#define SEAT_PROGRAM_H

#include "base/problem.h"
#include "game/rules.h"
#include "sys/child.h"
#include "sys/store.h"
#include "text/text.h"

/* Set either `command` or `tool`. The strings need only last until the program has started. */
struct program {
    const char *command; /* for sh -c */
    /* A tool's argv, as {"mm-solve", "--next", NULL}. It is looked for beside our own file, links
     * resolved, and then on PATH. */
    const char *const *tool;
    struct stderr_handler on_stderr; /* its stderr never reaches ours by itself */
};

/* The tool's path beside our own file; failing that its bare name, for a search of PATH. */
const char *program_find_tool(const char *name, struct path *path);

/* Starts it with every MM_ rule overwritten in its environment. See also children_guard(). */
bool program_start(struct child *child, const struct program *program, const struct rules *rules,
                   struct problem *problem);

/* After child_end(): how it ended, as "exited with status 3". */
struct string program_exit_text(const struct child *child);

/* The last line that it wrote on stderr, made safe to show; maybe empty. */
struct string program_last_error(const struct child *child);

#endif
