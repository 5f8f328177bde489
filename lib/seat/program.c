#include "seat/program.h"

#include <errno.h>
#include <libgen.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#if defined __APPLE__
#include <mach-o/dyld.h>
#elif defined __FreeBSD__
#include <sys/sysctl.h>
#endif

#include "base/hash.h"
#include "text/lines.h"
#include "text/rule_options.h"
#include "text/write.h"

enum { SHELL_CANNOT_RUN = 126, SHELL_NOT_FOUND = 127, SHELL_SIGNAL_BASE = 128 };

/* The variables that give a child every rule. */
enum { MAX_VARIABLES = RULE_COUNT + 3 };
struct environment {
    const char *variables[MAX_VARIABLES + 1]; /* NAME=VALUE, ending with NULL */
    char bytes[MAX_VARIABLES][sizeof(struct rule_text) + sizeof(struct path)];
    int count;
};

static void write_secrets(FILE *out, const void *context)
{
    const struct rules *rules = context;
    for (uint32_t i = 0; i < rules->secrets.count; i++)
        write_code(out, rules, rules->secrets.codes[i]);
}

/* NULL, with errno set, if the copy cannot be made. */
static const char *path_of_copy(const struct rules *rules, const struct code_list *list)
{
    const struct rule_text symbols = rule_text(rules, RULE_SYMBOLS);
    const uint64_t key = hash_bytes(list->checksum, symbols.text, strlen(symbols.text));
    struct rules listed = *rules;
    listed.secrets = *list;
    return temporary_make(key, write_secrets, &listed);
}

static void add_variable(struct environment *environment, const char *name, const char *value)
{
    char *variable = environment->bytes[environment->count];
    snprintf(variable, sizeof environment->bytes[0], "%s=%s", name, value);
    environment->variables[environment->count++] = variable;
    environment->variables[environment->count] = NULL;
}

/* A list is given by its path. One that has none is first copied to a temporary file. */
static bool environment_of_rules(struct environment *environment, const struct rules *rules,
                                 struct problem *problem)
{
    environment->count = 0;
    add_variable(environment, NAMED_RULES_VARIABLE, "");
    add_variable(environment, "MM_DICTIONARY", "");
    if (builtin_words_of(rules))
        add_variable(environment, SYSTEM_WORDS_VARIABLE,
                     rules->guesses.unstated ? rules->guesses.path : "/dev/null");
    for (enum rule rule = 0; rule < RULE_COUNT; rule++) {
        const struct rule_text text = rule_text(rules, rule);
        const struct code_list *list = rule == RULE_CODES ? &rules->secrets : &rules->guesses;
        const char *value = rule >= RULE_CODES && list_is_stated(list) ? list->path : text.text;
        if (!value && !list->codes)
            return refuse(problem, "this game needs its list; give it with --%s", rule_key(rule));
        if (!value)
            value = path_of_copy(rules, list);
        if (!value)
            return refuse(problem, "cannot copy the list to a temporary file: %s; check TMPDIR",
                          strerror(errno));
        add_variable(environment, rule_variable(rule), value);
    }
    return true;
}

/* The running program's path, with links resolved. False if the system does not tell. */
static bool executable_path(struct path *path)
{
#if defined __APPLE__
    struct path started;
    uint32_t size = sizeof started.text;
    return _NSGetExecutablePath(started.text, &size) == 0 && realpath(started.text, path->text);
#elif defined __FreeBSD__
    const int name[] = {CTL_KERN, KERN_PROC, KERN_PROC_PATHNAME, -1};
    size_t size = sizeof path->text;
    return sysctl(name, sizeof name / sizeof *name, path->text, &size, NULL, 0) == 0;
#else
    *path = (struct path){0};
    return readlink("/proc/self/exe", path->text, sizeof path->text - 1) > 0;
#endif
}

const char *program_find_tool(const char *name, struct path *path)
{
    struct path own;
    const bool found = executable_path(&own) && path_format(path, "%s/%s", dirname(own.text), name);
    return found && access(path->text, X_OK) == 0 ? path->text : name;
}

bool program_start(struct child *child, const struct program *program, const struct rules *rules,
                   struct problem *problem)
{
    struct environment environment;
    if (!environment_of_rules(&environment, rules, problem))
        return false;
    /* A leading blank keeps the command from passing for an option. FreeBSD's sh would run `--`. */
    char command[MAX_LINE + sizeof " "];
    struct path path;
    struct launch launch = {"/bin/sh", (const char *const[]){"sh", "-c", command, NULL},
                            environment.variables, program->on_stderr};
    if (!program->command) {
        launch.path = program_find_tool(program->tool[0], &path);
        launch.argv = program->tool;
    } else if (snprintf(command, sizeof command, " %s", program->command) >= (int)sizeof command) {
        return refuse(problem, "the command is too long; put it in a script");
    }
    if (child_start(child, &launch))
        return true;
    const char *cause = strerror(errno);
    return refuse(problem, "cannot start %s: %s",
                  quote(text_of(program->command ? program->command : program->tool[0])).text,
                  cause);
}

struct string program_exit_text(const struct child *child)
{
    if (!child->exited)
        return string_format("closed its output");
    const int status = WIFSIGNALED(child->status) ? SHELL_SIGNAL_BASE + WTERMSIG(child->status)
                                                  : WEXITSTATUS(child->status);
    const int signal = status - SHELL_SIGNAL_BASE;
    const char *cause = status == SHELL_NOT_FOUND     ? "command not found"
                        : status == SHELL_CANNOT_RUN  ? "not executable"
                        : signal > 0 && signal < NSIG ? strsignal(signal)
                                                      : NULL;
    return cause ? string_format("exited with status %d (%s)", status, cause)
                 : string_format("exited with status %d", status);
}

struct string program_last_error(const struct child *child)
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
