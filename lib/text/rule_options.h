/* Rules as people choose them: by options, the environment or a game line, each only in part. */
#ifndef TEXT_RULE_OPTIONS_H
#define TEXT_RULE_OPTIONS_H

#include "base/problem.h"
#include "game/rules.h"
#include "text/text.h"

enum rule { RULE_PEGS, RULE_COLORS, RULE_TRIES, RULE_UNIQUE, RULE_SYMBOLS, RULE_COUNT };

/* What one source says. Starts as all zeros. */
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

/* The rule's value, as choices_set() reads it. */
struct rule_text rule_text(const struct rules *rules, enum rule rule);

bool rule_options_set(struct rule_options *choices, enum rule rule, struct text value,
                      struct problem *problem);

/* Whether the source decides this rule. Colours and symbols decide each other. */
bool rule_options_decide(const struct rule_options *choices, enum rule rule);

/* Completes the choices with defaults; false if they clash. */
bool rule_options_to_rules(const struct rule_options *choices, struct rules *rules,
                           struct problem *problem);

/* Holds rules from a game line against the options: their tries win, any other clash is refused. */
bool rule_options_impose(const struct rule_options *options, struct rules *rules,
                         struct problem *problem);

#endif
