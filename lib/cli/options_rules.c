/* The options and variables that set rules. */
#include "cli/options.h"

#include <stdlib.h>

#include "cli/report.h"

#define DICTIONARY_VARIABLE "MM_DICTIONARY"

enum { FIRST_ID = 8 * LONG_ONLY };

/* Only the names matter to options_take_rule(): most are keys of the game line. */
const struct tool_option rule_option_table[] = {
    {'p', "pegs", "N", NULL},
    {'c', "colors", "N", NULL},
    {'c', "colours", "N", NULL},
    {'t', "tries", "N", NULL},
    {'u', "unique", NULL, NULL},
    {FIRST_ID, "no-unique", NULL, NULL},
    {FIRST_ID + 1, "symbols", "TEXT", NULL},
    {FIRST_ID + 2, "scoring", "KIND", NULL},
    {FIRST_ID + 3, "hard", NULL, NULL},
    {FIRST_ID + 4, "no-hard", NULL, NULL},
    {FIRST_ID + 5, "codes", "FILE", NULL},
    {FIRST_ID + 6, "dictionary", "FILE", NULL},
    {FIRST_ID + 7, "guesses", "FILE", NULL},
    {FIRST_ID + 8, "rules", "NAME", NULL},
    {0},
};

_Static_assert(MAX_PEGS == 10 && MAX_BOARD_COLORS == 36 && MAX_TRIES == 99,
               "the help gives the limits");
const char rules_help[] =
    "Rules: --rules NAME (classic|super|bulls|kids|padlock|words|jotto)\n"
    "       -p, --pegs N (1-10)  -c, --colors N (2-36)  -t, --tries N (1-99)\n"
    "       --symbols TEXT (RGBY or red,blue)  -u, --unique (no repeats)  --no-unique\n"
    "       --scoring KIND (pegs|blacks|marks|total)  --hard  --no-hard\n"
    "       --codes FILE  --dictionary FILE  --guesses FILE\n";

static const struct named_rules *find_named(const char *source, const char *name)
{
    struct problem problem;
    const struct named_rules *named = named_rules_find(name, &problem);
    if (!named)
        fail_usage("%s: no rules are named %s; %s", source, quote(text_of(name)).text,
                   problem.text);
    return named;
}

bool options_take_rule(struct options *options)
{
    const struct text name = text_of(options->name);
    const bool negated = text_starts_with(name, "no-");
    const enum rule rule = rule_named(text_after(name, negated ? strlen("no-") : 0));
    const char *value = options->argument ? options->argument : negated ? "0" : "1";
    struct problem problem;
    if (text_is(name, "rules")) {
        options->rules.named = find_named("--rules", value);
    } else if (text_is(name, "codes dictionary")) {
        options->codes_name = value;
        options->dictionary = rule != RULE_CODES;
    } else if (rule == RULE_GUESSES) {
        options->guesses_name = value;
    } else if (rule == RULE_COUNT) {
        return false;
    } else if (!rule_options_set(&options->rules, rule, text_of(value), &problem)) {
        fail_usage("--%s", problem.text);
    }
    return true;
}

/* NULL if the variable is empty. */
static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

/* An empty argument means no list, so that an option can set a variable aside. */
static struct list_file *load_list(struct list_file *file, const char *argument, const char *option,
                                   const char *variable_name)
{
    struct problem problem;
    file->name = argument ? argument : variable(variable_name);
    if (!file->name || !*file->name)
        return NULL;
    if (!list_file_load(file, &problem))
        fail("%s: %s", argument ? option : variable_name, problem.text);
    return file;
}

static struct rule_options with_variables(const struct options *options)
{
    struct rule_options merged = options->rules;
    merged.given[RULE_CODES] = merged.codes != NULL;
    merged.given[RULE_GUESSES] = merged.guesses != NULL;
    for (enum rule rule = 0; rule < RULE_CODES; rule++) {
        const char *value = variable(rule_variable(rule));
        struct problem problem;
        if (value && !rule_options_decide(&options->rules, rule) &&
            !rule_options_set(&merged, rule, text_of(value), &problem))
            fail_usage("%s: %s", rule_variable(rule), problem.text);
    }
    return merged;
}

void options_finish_rules(struct options *options)
{
    /* Rules point into these until the process ends. */
    static struct list_file codes, guesses, system_words = {.dictionary = true, .polite = true};
    struct rule_options *rules = &options->rules;
    system_words.name =
        variable(SYSTEM_WORDS_VARIABLE) ? variable(SYSTEM_WORDS_VARIABLE) : SYSTEM_WORDS_FILE;
    rules->system_words = &system_words;
    rules->given[RULE_CODES] = options->codes_name != NULL;
    rules->given[RULE_GUESSES] = options->guesses_name != NULL;

    codes.dictionary =
        options->codes_name ? options->dictionary : !variable(rule_variable(RULE_CODES));
    rules->codes =
        codes.dictionary
            ? load_list(&codes, options->codes_name, "--dictionary", DICTIONARY_VARIABLE)
            : load_list(&codes, options->codes_name, "--codes", rule_variable(RULE_CODES));
    if (options->guesses_name || rules->codes || !options->codes_name)
        rules->guesses =
            load_list(&guesses, options->guesses_name, "--guesses", rule_variable(RULE_GUESSES));

    /* --rules stands for the options that no other option or variable overrides. */
    if (rules->named) {
        const struct rule_options others = with_variables(options);
        rule_options_add_named(rules, &others);
    }
}

struct rule_options options_with_environment(const struct options *options)
{
    struct rule_options merged = with_variables(options);
    if (!merged.named && variable(NAMED_RULES_VARIABLE)) {
        merged.named = find_named(NAMED_RULES_VARIABLE, variable(NAMED_RULES_VARIABLE));
        rule_options_add_named(&merged, &merged);
    }
    return merged;
}

/* Adds the variables that had a part in the rules, since they are easy to forget. */
static noreturn void fail_rules(const struct options *options, struct problem *problem)
{
    const struct rule_options merged = with_variables(options);
    if (!merged.named && variable(NAMED_RULES_VARIABLE))
        refuse(problem, "%s (%s is set)", problem->text, NAMED_RULES_VARIABLE);
    for (enum rule rule = 0; rule < RULE_COUNT; rule++)
        if (rule != RULE_TRIES && rule != RULE_SCORING && rule != RULE_HARD && merged.given[rule] &&
            !options->rules.given[rule])
            refuse(problem, "%s (%s is set)", problem->text,
                   rule == RULE_CODES && merged.codes->dictionary ? DICTIONARY_VARIABLE
                                                                  : rule_variable(rule));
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

struct code options_code(const struct rules *rules, enum code_use use, const char *what,
                         const char *text)
{
    struct code code;
    struct problem problem;
    if (!code_from_fields(rules, fields_of(rules, text_of(text)), use, &code, &problem))
        fail("%s: %s", what, problem.text);
    return code;
}
