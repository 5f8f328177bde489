#include "cli/options.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#ifdef __APPLE__
#include <sys/random.h>
#endif

#include "base/minmax.h"
#include "cli/display.h"
#include "cli/report.h"

enum { OPTION_VERSION = 4 * LONG_ONLY, HELP_COLUMN = 24, HELP_WIDTH = 80 };

static const struct tool_option common_options[] = {
    {'h', "help", NULL, NULL},
    {OPTION_VERSION, "version", NULL, NULL},
    {0},
};

static struct option *add_options(struct options *options, struct option *next,
                                  const struct tool_option *list)
{
    for (; list && list->name; list++) {
        if (!list->name[0])
            continue;
        const int argument = !list->argument            ? no_argument
                             : list->argument[0] == '[' ? optional_argument
                                                        : required_argument;
        *next++ = (struct option){list->name, argument, NULL, list->id};
        if (list->id < LONG_ONLY && !strchr(options->letters, list->id)) {
            char *end = strchr(options->letters, '\0');
            end[0] = (char)list->id;
            end[1] = list->argument ? ':' : '\0';
        }
    }
    return next;
}

void options_start(struct options *options, int argc, char **argv)
{
    static char buffer[1 << 16]; /* the size of a pipe */
    if (!isatty(STDOUT_FILENO))
        setvbuf(stdout, buffer, _IOFBF, sizeof buffer);

    *options = (struct options){.argc = argc, .argv = argv, .letters = ":"};
    struct option *next = add_options(options, options->table, tool.options);
    next = add_options(options, next, tool.takes_rules ? rule_option_table : NULL);
    add_options(options, next, common_options);
}

static void print_help(void)
{
    const struct text usage = text_of(tool.usage);
    printf("%s%s", usage.bytes, usage.bytes[usage.length - 1] == '\n' ? "" : "\n");
    const char *gap = ""; /* between groups, if the tool has them */
    for (const struct tool_option *option = tool.options; option && option->name; option++) {
        if (!option->name[0]) {
            gap = "\n";
            printf("\n%s\n", option->help);
            continue;
        }
        int width = option->id < LONG_ONLY ? printf("  -%c, ", option->id) : printf("      ");
        const char *argument = option->argument ? option->argument : "";
        width += printf("--%s%s%s", option->name, argument[0] == '[' ? "" : " ", argument);
        printf("%*s", max(HELP_COLUMN - width, 1), "");
        write_wrapped(stdout, option->help, HELP_WIDTH - HELP_COLUMN, HELP_COLUMN);
    }
    printf("%s%s%sExample: %s\nAlso -h, --help, --version, and the manual: man %s\n", gap,
           tool.takes_rules ? rules_help : "", gap, tool.example, tool.name);
}

static const char *name_of(const struct options *options, int id)
{
    for (const struct option *option = options->table; option->name; option++)
        if (option->val == id)
            return option->name;
    return NULL;
}

static noreturn void fail_option(const struct options *options, bool lacks_argument)
{
    const char *name = name_of(options, optopt);
    if (name)
        fail_usage("--%s %s", name, lacks_argument ? "needs a value" : "takes no value");
    const char letter[] = {'-', (char)optopt, '\0'};
    fail_usage("unknown option %s",
               quote(text_of(optopt ? letter : options->argv[optind - 1])).text);
}

int options_next(struct options *options)
{
    int id;
    do {
        id = getopt_long(options->argc, options->argv, options->letters, options->table, NULL);
        options->argument = optarg;
        options->name = name_of(options, id);
    } while (tool.takes_rules && options->name && options_take_rule(options));

    switch (id) {
    case OPTIONS_END:
        options->operands = options->argv + optind;
        options->operand_count = options->argc - optind;
        if (tool.takes_rules)
            options_finish_rules(options);
        return id;
    case ':':
    case '?':
        fail_option(options, id == ':');
    case 'h':
        print_help();
        exit(output_finish(STATUS_DONE));
    case OPTION_VERSION:
        printf("%s (Mastermind tools) %s\n", tool.name, VERSION);
        exit(output_finish(STATUS_DONE));
    default:
        return id;
    }
}

uint64_t options_number(const struct options *options, uint64_t least, uint64_t most)
{
    uint64_t number;
    if (!text_to_number(text_of(options->argument), least, most, &number))
        fail_usage("--%s must be a number from %" PRIu64 " to %" PRIu64 ", not %s", options->name,
                   least, most, quote(text_of(options->argument)).text);
    return number;
}

void options_exclusive(const struct options *options, const char **chosen)
{
    if (*chosen && *chosen != options->name)
        fail_usage("--%s and --%s do not go together; choose one", *chosen, options->name);
    *chosen = options->name;
}

struct random options_random(const char *seed)
{
    if (seed)
        return random_from_text(seed);
    struct random random;
    if (getentropy(&random.state, sizeof random.state) != 0)
        fail("the system gives no entropy (%s); use --seed", strerror(errno));
    return random;
}
