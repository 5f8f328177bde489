#include "seat/program.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "seat/environment.h"
#include "sys/executable.h"

enum { SHELL_CANNOT_RUN = 126, SHELL_NOT_FOUND = 127, SHELL_SIGNAL_BASE = 128 };

const char *program_find_tool(const char *name, struct path *path)
{
    char *slash = executable_path(path) ? strrchr(path->text, '/') : NULL;
    if (!slash || (size_t)(slash + 1 - path->text) + strlen(name) >= sizeof path->text)
        return name;
    memcpy(slash + 1, name, strlen(name) + 1);
    return access(path->text, X_OK) == 0 ? path->text : name;
}

static bool start_tool(struct child *child, const char *const *argv, struct launch launch)
{
    struct path path;
    launch.path = program_find_tool(argv[0], &path);
    launch.argv = argv;
    return child_start(child, &launch);
}

/* A leading blank keeps the command from being read as an option. FreeBSD's sh would run `--`. */
static bool start_command(struct child *child, const char *command, struct launch launch)
{
    const size_t size = strlen(command) + sizeof " ";
    char *padded = malloc(size);
    if (!padded)
        return false;
    snprintf(padded, size, " %s", command);
    launch.path = "/bin/sh";
    launch.argv = (const char *const[]){"sh", "-c", padded, NULL};
    const bool started = child_start(child, &launch);
    free(padded);
    return started;
}

bool program_start(struct child *child, const struct program *program, const struct rules *rules,
                   struct problem *problem)
{
    struct rule_environment environment;
    if (!environment_of_rules(&environment, rules, problem))
        return false;
    const struct launch launch = {.variables = environment.variables,
                                  .on_stderr = program->on_stderr};
    if (program->command ? start_command(child, program->command, launch)
                         : start_tool(child, program->tool, launch))
        return true;
    const char *cause = strerror(errno);
    return refuse(problem, "cannot start %s: %s",
                  quote(text_of(program->command ? program->command : program->tool[0])).text,
                  cause);
}

struct escaped program_exit_text(const struct child *child)
{
    struct escaped ending;
    const size_t size = sizeof ending.text;
    const int status = WIFSIGNALED(child->status) ? SHELL_SIGNAL_BASE + WTERMSIG(child->status)
                                                  : WEXITSTATUS(child->status);
    if (!child->exited)
        snprintf(ending.text, size, "closed its output");
    else if (status == SHELL_NOT_FOUND)
        snprintf(ending.text, size, "exited with status %d (command not found)", status);
    else if (status == SHELL_CANNOT_RUN)
        snprintf(ending.text, size, "exited with status %d (not executable)", status);
    else if (status > SHELL_SIGNAL_BASE && status < SHELL_SIGNAL_BASE + NSIG)
        snprintf(ending.text, size, "exited with status %d (%s)", status,
                 strsignal(status - SHELL_SIGNAL_BASE));
    else
        snprintf(ending.text, size, "exited with status %d", status);
    return ending;
}

struct escaped program_last_error(const struct child *child)
{
    const char *bytes = child->stderr_tail.bytes;
    size_t end = child->stderr_tail.length;
    while (end > 0 && (bytes[end - 1] == '\n' || bytes[end - 1] == '\r'))
        end--;
    size_t start = end;
    while (start > 0 && bytes[start - 1] != '\n')
        start--;
    return escape((struct text){bytes + start, end - start});
}
