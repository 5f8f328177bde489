/* The variables that give a child every rule. */
#ifndef SEAT_ENVIRONMENT_H
#define SEAT_ENVIRONMENT_H

#include "sys/store.h"
#include "text/rule_options.h"

struct rule_environment {
    const char *variables[RULE_COUNT + 1]; /* NAME=VALUE, ending with NULL */
    char bytes[RULE_COUNT][sizeof "MM_SYMBOLS=" + sizeof(struct rule_text) + sizeof(struct path)];
};

/* A list is given by its path. One that has none is first copied to a temporary file. */
bool environment_of_rules(struct rule_environment *environment, const struct rules *rules,
                          struct problem *problem);

#endif
