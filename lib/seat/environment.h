/* The variables that give a child every rule. */
#ifndef SEAT_ENVIRONMENT_H
#define SEAT_ENVIRONMENT_H

#include "sys/store.h"
#include "text/rule_options.h"

enum { RULE_VARIABLES = RULE_COUNT + 2 };

struct rule_environment {
    const char *variables[RULE_VARIABLES + 1]; /* NAME=VALUE, ending with NULL */
    char bytes[RULE_VARIABLES]
              [sizeof "MM_SYMBOLS=" + sizeof(struct rule_text) + sizeof(struct path)];
    int count;
};

/* A list is given by its path. One that has none is first copied to a temporary file. */
bool environment_of_rules(struct rule_environment *environment, const struct rules *rules,
                          struct problem *problem);

#endif
