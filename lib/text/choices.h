/* Rules as people choose them: by options, the environment or a game line, each only in part. */
#ifndef TEXT_CHOICES_H
#define TEXT_CHOICES_H

#include "game/problem.h"
#include "game/rules.h"
#include "text/text.h"

enum rule { RULE_PEGS, RULE_COLORS, RULE_TRIES, RULE_UNIQUE, RULE_SYMBOLS, RULE_COUNT };

/* What one source says. Starts as all zeros. */
struct choices {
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

bool choices_set(struct choices *choices, enum rule rule, struct text value,
                 struct problem *problem);

/* Whether the source decides this rule. Colours and symbols decide each other. */
bool choices_decide(const struct choices *choices, enum rule rule);

/* Completes the choices with defaults; false if they clash. */
bool choices_to_rules(const struct choices *choices, struct rules *rules, struct problem *problem);

/* Holds rules from a game line against the options: their tries win, any other clash is refused. */
bool choices_impose(const struct choices *options, struct rules *rules, struct problem *problem);

#endif
