#include "text/rule_options.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

static const struct {
    const char *key;
    const char *variable;
    int least, most;
} rule_table[RULE_COUNT] = {
    [RULE_PEGS] = {"pegs", "MM_PEGS", 1, MAX_PEGS},
    [RULE_COLORS] = {"colors", "MM_COLORS", MIN_COLORS, 10},
    [RULE_TRIES] = {"tries", "MM_TRIES", 1, MAX_TRIES},
    [RULE_UNIQUE] = {"unique", "MM_UNIQUE", 0, 1},
    [RULE_SYMBOLS] = {"symbols", "MM_SYMBOLS", MIN_COLORS, 10},
};

const char *rule_key(enum rule rule)
{
    return rule_table[rule].key;
}

const char *rule_variable(enum rule rule)
{
    return rule_table[rule].variable;
}

struct rule_text rule_text(const struct rules *rules, enum rule rule)
{
    const int numbers[RULE_COUNT] = {rules->pegs, rules->colors, rules->tries, rules->unique};
    struct rule_text text;
    if (rule == RULE_SYMBOLS)
        snprintf(text.text, sizeof text.text, "%s", rules->symbols);
    else
        snprintf(text.text, sizeof text.text, "%d", numbers[rule]);
    return text;
}

static bool set_symbols(struct rules *rules, struct text value, struct problem *problem)
{
    if (value.length < MIN_COLORS || value.length > 10)
        return refuse(problem, "symbols must be %d to %d letters or digits, not %s", MIN_COLORS, 10,
                      quote(value).text);
    for (size_t i = 0; i < value.length; i++) {
        const char symbol = value.bytes[i];
        if (!ascii_is_digit(symbol) && !ascii_is_letter(symbol))
            return refuse(problem, "symbols must be ASCII letters or digits, not %s",
                          quote(value).text);
        for (size_t earlier = 0; earlier < i; earlier++)
            if (ascii_lower(value.bytes[earlier]) == ascii_lower(symbol))
                return refuse(problem, "symbols must differ in more than case, but %s has %c twice",
                              quote(value).text, symbol);
    }
    memset(rules->symbols, 0, sizeof rules->symbols);
    memcpy(rules->symbols, value.bytes, value.length);
    return true;
}

static bool set_number(struct rules *rules, enum rule rule, struct text value,
                       struct problem *problem)
{
    uint64_t number;
    if (!text_to_number(value, (uint64_t)rule_table[rule].least, (uint64_t)rule_table[rule].most,
                        &number))
        return refuse(problem, "%s must be a number from %d to %d, not %s", rule_table[rule].key,
                      rule_table[rule].least, rule_table[rule].most, quote(value).text);
    if (rule == RULE_PEGS)
        rules->pegs = (int)number;
    else if (rule == RULE_COLORS)
        rules->colors = (int)number;
    else if (rule == RULE_TRIES)
        rules->tries = (int)number;
    else
        rules->unique = number == 1;
    return true;
}

bool rule_options_set(struct rule_options *options, enum rule rule, struct text value,
                      struct problem *problem)
{
    if (rule == RULE_SYMBOLS ? !set_symbols(&options->values, value, problem)
                             : !set_number(&options->values, rule, value, problem))
        return false;
    options->given[rule] = true;
    return true;
}

bool rule_options_decide(const struct rule_options *options, enum rule rule)
{
    if (rule == RULE_COLORS || rule == RULE_SYMBOLS)
        return options->given[RULE_COLORS] || options->given[RULE_SYMBOLS];
    return options->given[rule];
}

bool rule_options_to_rules(const struct rule_options *options, struct rules *rules,
                           struct problem *problem)
{
    const bool *given = options->given;
    const struct rules *values = &options->values;

    int colors = given[RULE_COLORS] ? values->colors : DEFAULT_COLORS;
    if (given[RULE_SYMBOLS]) {
        const int symbols = (int)strlen(values->symbols);
        if (given[RULE_COLORS] && symbols != colors)
            return refuse(problem,
                          "the symbols %s are %d colours, not %d; give only one of the two",
                          values->symbols, symbols, colors);
        colors = symbols;
    }
    struct rules completed = rules_of_size(given[RULE_PEGS] ? values->pegs : DEFAULT_PEGS, colors);
    if (given[RULE_SYMBOLS])
        memcpy(completed.symbols, values->symbols, sizeof completed.symbols);
    if (given[RULE_TRIES])
        completed.tries = values->tries;
    completed.unique = given[RULE_UNIQUE] && values->unique;
    if (completed.unique && completed.pegs > completed.colors)
        return refuse(problem, "%d pegs with no colour twice (-u) need %d colours or more, not %d",
                      completed.pegs, completed.pegs, completed.colors);
    *rules = completed;
    return true;
}

bool rule_options_impose(const struct rule_options *options, struct rules *rules,
                         struct problem *problem)
{
    if (options->given[RULE_TRIES])
        rules->tries = options->values.tries;
    for (enum rule rule = 0; rule < RULE_COUNT; rule++) {
        if (!options->given[rule])
            continue;
        const struct rule_text wanted = rule_text(&options->values, rule);
        const struct rule_text found = rule_text(rules, rule);
        if (strcasecmp(wanted.text, found.text) != 0)
            return refuse(problem,
                          "the game line means %s=%s, but an option says %s; drop the option",
                          rule_table[rule].key, found.text, wanted.text);
    }
    return true;
}
