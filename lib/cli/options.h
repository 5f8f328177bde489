/* Command lines. One table of a tool's options drives both getopt and --help. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include <getopt.h>

#include "game/random.h"
#include "text/notation.h"
#include "text/rule_options.h"

enum {
    OPTIONS_END = -1,
    LONG_ONLY = 256, /* number the options that have no letter from here */
    MAX_OPTIONS = 64,
};

/* A row with the name "" is no option: its help is a heading for those that follow. */
struct tool_option {
    int id; /* its letter, or from LONG_ONLY up */
    const char *name;
    const char *argument; /* such as "N", or "[=N]" if it may be left out; NULL for none */
    const char *help;
};

struct tool {
    const char *name;
    const char *usage;                 /* the first lines of --help */
    const struct tool_option *options; /* ends with {0} */
    const char *example;
    bool takes_rules; /* -p, -c and the other options that set rules */
};

/* Each program defines this. */
extern const struct tool tool;

struct options {
    const char *argument; /* of the option just returned */
    char **operands;      /* set at OPTIONS_END */
    int operand_count;
    struct rule_options rules; /* the rule options met so far; at OPTIONS_END, the lists too */

    int argc;
    char **argv;
    const char *name; /* of the option just returned */
    const char *codes_name, *guesses_name;
    bool dictionary; /* `codes_name` is from --dictionary */
    char letters[2 * MAX_OPTIONS + 2];
    struct option table[MAX_OPTIONS + 1];
};

/* The first thing that a tool does, since it also gives stdout its buffer. */
void options_start(struct options *options, int argc, char **argv);

/* The id of the next of the tool's own options. Deals with rules, --help, --version and errors. */
int options_next(struct options *options);

/* The argument as a number in a range, or a usage error. */
uint64_t options_number(const struct options *options, uint64_t least, uint64_t most);

/* For options that exclude each other: notes this one's name in `*chosen`, which starts as NULL,
 * and makes it a usage error if another is there. */
void options_exclusive(const struct options *options, const char **chosen);

/* The generator for --seed. For NULL it is seeded by the system, and failing that is fatal. */
struct random options_random(const char *seed);

/* For options_next() and --help: the options that set rules. Taking one is false for any other. */
extern const struct tool_option rule_option_table[];
extern const char rules_help[];
bool options_take_rule(struct options *options);
void options_finish_rules(struct options *options);

/* The options, completed from the environment; a bad variable is a usage error. */
struct rule_options options_with_environment(const struct options *options);

/* The rules from the options and the environment; a contradiction is a usage error. */
struct rules options_rules(const struct options *options);

/* The same for a tool that may yet read a game line. A list that does not fit these rules is then
 * no error, unless input_record() or options_require_lists() finds them still in force. */
struct rules options_initial_rules(const struct options *options);

/* For work that needs the codes of the lists: a missing, bad or different list is fatal. */
void options_require_lists(const struct rule_options *options, const struct rules *rules);

/* An operand or argument as a guess or a secret, or an error that names it. */
struct code options_code(const struct rules *rules, enum code_use use, const char *what,
                         const char *text);

#endif
