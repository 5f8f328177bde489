#include "seat/environment.h"

#include <errno.h>
#include <string.h>

#include "base/hash.h"
#include "sys/temporary.h"
#include "text/write.h"

struct list_copy {
    const struct rules *rules;
    const struct code_list *list;
};

static void write_list(FILE *out, const void *context)
{
    const struct list_copy *copy = context;
    for (uint32_t i = 0; i < copy->list->count; i++)
        write_code(out, copy->rules, copy->list->codes[i]);
}

/* NULL, with errno set, if the copy cannot be made. */
static const char *path_of_copy(const struct rules *rules, const struct code_list *list)
{
    const struct rule_text symbols = rule_text(rules, RULE_SYMBOLS);
    const uint64_t key = hash_bytes(list->checksum, symbols.text, strlen(symbols.text));
    const char *path = temporary_find(key);
    return path ? path : temporary_make(key, write_list, &(struct list_copy){rules, list});
}

static void add_variable(struct rule_environment *environment, const char *name, const char *value)
{
    char *variable = environment->bytes[environment->count];
    snprintf(variable, sizeof environment->bytes[0], "%s=%s", name, value);
    environment->variables[environment->count++] = variable;
    environment->variables[environment->count] = NULL;
}

bool environment_of_rules(struct rule_environment *environment, const struct rules *rules,
                          struct problem *problem)
{
    environment->count = 0;
    add_variable(environment, NAMED_RULES_VARIABLE, "");
    if (builtin_words_of(rules))
        add_variable(environment, SYSTEM_WORDS_VARIABLE,
                     rules->guesses.unstated ? rules->guesses.path : "/dev/null");
    for (enum rule rule = 0; rule < RULE_COUNT; rule++) {
        struct rule_text buffer;
        const char *value = rule_variable_value(rules, rule, &buffer);
        const struct code_list *list = rule == RULE_CODES ? &rules->secrets : &rules->guesses;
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
