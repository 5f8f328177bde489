#include "cli/options.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/minmax.h"
#include "cli/list_load.h"
#include "cli/report.h"
#include "text/notation.h"

enum {
    OPTION_SYMBOLS = 1024,
    OPTION_RULES,
    OPTION_SCORING,
    OPTION_CODES,
    OPTION_GUESSES,
    OPTION_NO_UNIQUE,
    OPTION_HARD,
    OPTION_NO_HARD,
    OPTION_VERSION
};
enum { HELP_COLUMN = 24, HELP_WIDTH = 80 };

static const struct tool_option rule_options[] = {
    {OPTION_RULES, "rules", "NAME", NULL},
    {'p', "pegs", "N", NULL},
    {'c', "colors", "N", NULL},
    {'c', "colours", "N", NULL},
    {'t', "tries", "N", NULL},
    {'u', "unique", NULL, NULL},
    {OPTION_NO_UNIQUE, "no-unique", NULL, NULL},
    {OPTION_SYMBOLS, "symbols", "TEXT", NULL},
    {OPTION_SCORING, "scoring", "KIND", NULL},
    {OPTION_HARD, "hard", NULL, NULL},
    {OPTION_NO_HARD, "no-hard", NULL, NULL},
    {OPTION_CODES, "codes", "FILE", NULL},
    {OPTION_GUESSES, "guesses", "FILE", NULL},
    {0},
};

_Static_assert(MAX_PEGS == 10 && MAX_BOARD_COLORS == 36 && MAX_TRIES == 99,
               "the help gives the limits");
static const char rules_help[] =
    "Rules: --rules NAME (classic|super|bulls|kids|padlock|words|jotto)\n"
    "       -p, --pegs N (1-10)  -c, --colors N (2-36)  -t, --tries N (1-99)\n"
    "       --symbols TEXT (RGBY or red,blue)  -u, --unique (no repeats)  --no-unique\n"
    "       --scoring KIND (pegs|blacks|marks|total)  --hard  --no-hard\n"
    "       --codes FILE  --guesses FILE\n";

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
    output_start();
    *options = (struct options){.argc = argc, .argv = argv, .letters = ":"};
    struct option *next = add_options(options, options->table, tool.options);
    next = add_options(options, next, tool.takes_rules ? rule_options : NULL);
    add_options(options, next, common_options);
}

/* Wraps at spaces. The completions join such lines again. */
static void print_description(const char *text)
{
    enum { ROOM = HELP_WIDTH - HELP_COLUMN };
    while (strlen(text) > ROOM) {
        int length = ROOM;
        while (length > 0 && text[length] != ' ')
            length--;
        printf("%.*s\n%*s", length, text, HELP_COLUMN, "");
        text += length + 1;
    }
    puts(text);
}

static void print_help(void)
{
    const struct text usage = text_of(tool.usage);
    printf("%s%s", usage.bytes, usage.bytes[usage.length - 1] == '\n' ? "" : "\n");
    for (const struct tool_option *option = tool.options; option && option->name; option++) {
        if (!option->name[0]) {
            puts(option->help);
            continue;
        }
        int width = option->id < LONG_ONLY ? printf("  -%c, ", option->id) : printf("      ");
        const char *argument = option->argument ? option->argument : "";
        width += printf("--%s%s%s", option->name, argument[0] == '[' ? "" : " ", argument);
        printf("%*s", max(HELP_COLUMN - width, 1), "");
        print_description(option->help);
    }
    printf("%sExample: %s\nAlso -h, --help, --version, and the manual: man %s\n",
           tool.takes_rules ? rules_help : "", tool.example, tool.name);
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

static void set_rule(struct options *options, enum rule rule, const char *value)
{
    struct problem problem;
    if (!rule_options_set(&options->rules, rule, text_of(value), &problem))
        fail_usage("--%s", problem.text);
}

static const struct named_rules *find_named(const char *source, const char *name)
{
    struct problem problem;
    const struct named_rules *named = named_rules_find(name, &problem);
    if (!named)
        fail_usage("%s: no rules are named %s; %s", source, quote(text_of(name)).text,
                   problem.text);
    return named;
}

/* False if the option is not a rule. */
static bool take_rule(struct options *options, int id)
{
    if (id == 'p')
        set_rule(options, RULE_PEGS, optarg);
    else if (id == 'c')
        set_rule(options, RULE_COLORS, optarg);
    else if (id == 't')
        set_rule(options, RULE_TRIES, optarg);
    else if (id == OPTION_RULES)
        options->named = find_named("--rules", optarg);
    else if (id == OPTION_SYMBOLS)
        set_rule(options, RULE_SYMBOLS, optarg);
    else if (id == OPTION_SCORING)
        set_rule(options, RULE_SCORING, optarg);
    else if (id == OPTION_CODES)
        options->codes_name = optarg;
    else if (id == OPTION_GUESSES)
        options->guesses_name = optarg;
    else if (id == 'u' || id == OPTION_NO_UNIQUE)
        set_rule(options, RULE_UNIQUE, id == 'u' ? "1" : "0");
    else if (id == OPTION_HARD || id == OPTION_NO_HARD)
        set_rule(options, RULE_HARD, id == OPTION_HARD ? "1" : "0");
    else
        return false;
    return true;
}

/* An empty name means no list, so that an option can set a variable aside. */
static struct list_file *load_list(struct options *options, enum rule rule, const char *argument,
                                   struct list_file *file)
{
    const char *name = argument ? argument : getenv(rule_variable(rule));
    options->rules.given[rule] = argument != NULL;
    if (!name || !*name)
        return NULL;
    char option[sizeof "--guesses"];
    snprintf(option, sizeof option, "--%s", rule_key(rule));
    list_load(file, argument ? option : rule_variable(rule), name);
    return file;
}

static void load_lists(struct options *options)
{
    /* Rules point into these until the process ends. */
    static struct list_file codes, guesses;
    static struct system_words system_words;
    const char *path = getenv(SYSTEM_WORDS_VARIABLE);
    system_words.path = path && *path ? path : SYSTEM_WORDS_FILE;
    options->rules.system_words = &system_words;
    options->rules.codes = load_list(options, RULE_CODES, options->codes_name, &codes);
    if (options->guesses_name || options->rules.codes || !options->codes_name)
        options->rules.guesses = load_list(options, RULE_GUESSES, options->guesses_name, &guesses);
}

static struct rule_options with_variables(const struct options *options)
{
    struct rule_options merged = options->rules;
    merged.given[RULE_CODES] = merged.codes != NULL;
    merged.given[RULE_GUESSES] = merged.guesses != NULL;
    for (enum rule rule = 0; rule < RULE_CODES; rule++) {
        const char *value = getenv(rule_variable(rule));
        struct problem problem;
        if (value && *value && !rule_options_decide(&options->rules, rule) &&
            !rule_options_set(&merged, rule, text_of(value), &problem))
            fail_usage("%s: %s", rule_variable(rule), problem.text);
    }
    return merged;
}

/* --rules stands for the options that no other option or variable overrides. */
static void finish_rules(struct options *options)
{
    load_lists(options);
    if (options->named) {
        const struct rule_options others = with_variables(options);
        rule_options_add_named(&options->rules, options->named, &others);
    }
}

int options_next(struct options *options)
{
    int id;
    do {
        id = getopt_long(options->argc, options->argv, options->letters, options->table, NULL);
    } while (tool.takes_rules && take_rule(options, id));

    switch (id) {
    case OPTIONS_END:
        options->operands = options->argv + optind;
        options->operand_count = options->argc - optind;
        if (tool.takes_rules)
            finish_rules(options);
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
        options->argument = optarg;
        options->name = name_of(options, id);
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

struct rule_options options_with_environment(const struct options *options)
{
    struct rule_options merged = with_variables(options);
    const char *name = getenv(NAMED_RULES_VARIABLE);
    if (!options->named && name && *name) {
        const struct rule_options others = merged;
        rule_options_add_named(&merged, find_named(NAMED_RULES_VARIABLE, name), &others);
    }
    return merged;
}

/* Adds the variables that had a part in the rules, since they are easy to forget. */
static noreturn void fail_rules(const struct options *options, struct problem *problem)
{
    const struct rule_options merged = with_variables(options);
    const char *name = getenv(NAMED_RULES_VARIABLE);
    if (!options->named && name && *name)
        refuse(problem, "%s (%s is set)", problem->text, NAMED_RULES_VARIABLE);
    for (enum rule rule = 0; rule < RULE_COUNT; rule++)
        if (rule != RULE_TRIES && rule != RULE_SCORING && rule != RULE_HARD && merged.given[rule] &&
            !options->rules.given[rule])
            refuse(problem, "%s (%s is set)", problem->text, rule_variable(rule));
    fail_usage("%s", problem->text);
}

struct rules options_initial_rules(const struct options *options)
{
    const struct rule_options merged = options_with_environment(options);
    struct rules rules;
    struct problem problem;
    if (!rule_options_to_rules(&merged, &rules, &problem))
        fail_rules(options, &problem);
    rule_options_attach_lists(&merged, &rules, &problem);
    return rules;
}

struct rules options_rules(const struct options *options)
{
    const struct rules rules = options_initial_rules(options);
    options_require_lists(&options->rules, &rules);
    return rules;
}

void options_require_lists(const struct rule_options *options, const struct rules *rules)
{
    struct rules attached = *rules;
    struct problem problem;
    if (!rule_options_attach_lists(options, &attached, &problem))
        fail("%s", problem.text);
}

struct code options_secret(const struct rules *rules, const char *text)
{
    struct code code;
    struct problem problem;
    if (!secret_from_text(rules, text_of(text), &code, &problem))
        fail("secret: %s", problem.text);
    return code;
}

struct code options_code(const struct rules *rules, const char *what, const char *text)
{
    struct code code;
    struct problem problem;
    if (!code_from_text(rules, text_of(text), &code, &problem))
        fail("%s: %s", what, problem.text);
    return code;
}
