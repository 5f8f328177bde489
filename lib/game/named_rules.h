/* The sets of rules that have names: the one table behind --rules and the board's presets. */
#ifndef GAME_NAMED_RULES_H
#define GAME_NAMED_RULES_H

#include "game/rules.h"

/* A rule that is zero is not among those that the name sets. */
struct named_rules {
    const char *name, *alias; /* for --rules; the alias may be NULL */
    const char *title, *summary;
    int pegs, colors, tries;
    bool unique;
    enum scoring_id scoring;
    const struct code_list *words; /* built-in, and then they set the pegs and the colours */
};

enum { NAMED_RULES_COUNT = 7 };
extern const struct named_rules named_rules_table[NAMED_RULES_COUNT];

/* Takes a name or an alias in any case. If there is none, returns NULL and lists the names. */
const struct named_rules *named_rules_find(const char *name, struct problem *problem);

/* They have their secrets, but not yet the system's dictionary: see rule_options_attach_lists(). */
struct rules named_rules_get(const struct named_rules *named);

#endif
