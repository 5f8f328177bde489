/* The rules given by one source: options, the environment or a game line. Any may be missing. */
#ifndef TEXT_RULE_OPTIONS_H
#define TEXT_RULE_OPTIONS_H

#include "base/problem.h"
#include "game/rules.h"
#include "text/text.h"

enum rule { RULE_PEGS, RULE_COLORS, RULE_TRIES, RULE_UNIQUE, RULE_SYMBOLS, RULE_COUNT };

/* Starts as all zeros. */
struct rule_options {
    bool given[RULE_COUNT];
    struct rules values;
};

/* The rule's key in a game line, which is also its long option; and its environment variable. */
const char *rule_key(enum rule rule);
const char *rule_variable(enum rule rule);

struct rule_text {
    char text[MAX_COLORS + 2];
};

/* The rule's value, as rule_options_set() reads it. */
struct rule_text rule_text(const struct rules *rules, enum rule rule);

bool rule_options_set(struct rule_options *options, enum rule rule, struct text value,
                      struct problem *problem);

/* Whether the source decides this rule. Giving either colours or symbols decides both. */
bool rule_options_decide(const struct rule_options *options, enum rule rule);

/* Fills in the missing rules with defaults. False if the given ones contradict each other. */
bool rule_options_to_rules(const struct rule_options *options, struct rules *rules,
                           struct problem *problem);

/* Checks the rules of a game line against the options. The options override its number of tries,
 * and any other difference is refused. */
bool rule_options_impose(const struct rule_options *options, struct rules *rules,
                         struct problem *problem);

#endif
