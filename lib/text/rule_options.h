/* The rules given by one source: options, the environment or a game line. Any may be missing. */
#ifndef TEXT_RULE_OPTIONS_H
#define TEXT_RULE_OPTIONS_H

#include "game/builtin_words.h"
#include "game/named_rules.h"
#include "text/list_file.h"

enum rule {
    RULE_PEGS,
    RULE_COLORS,
    RULE_TRIES,
    RULE_UNIQUE,
    RULE_SYMBOLS,
    RULE_SCORING,
    RULE_HARD,
    RULE_CODES, /* the lists come last */
    RULE_GUESSES,
    RULE_COUNT
};

/* Starts as all zeros. Copies share the files. */
struct rule_options {
    bool given[RULE_COUNT];
    struct rules values;
    const struct named_rules *named; /* NULL for none; see rule_options_add_named() */
    /* NULL for none. A file that is not `given` came from the environment: it serves a game line
     * that names it, but the line may do without it. */
    struct list_file *codes, *guesses;
    struct list_file *system_words; /* loaded when the built-in words need it; NULL for none */
};

/* The rule's key in a game line, which is also its long option; and its environment variable. */
const char *rule_key(enum rule rule);
const char *rule_variable(enum rule rule);

/* The rule that has this key, in any case, or RULE_COUNT. */
enum rule rule_named(struct text key);

struct rule_text {
    char text[MAX_COLORS * (MAX_COLOR_NAME + 1)];
};

/* The rule's value in a game line, as rule_options_set() reads it. Empty for a list not in use. */
struct rule_text rule_text(const struct rules *rules, enum rule rule);

/* The value must be followed by a NUL. */
bool rule_options_set(struct rule_options *options, enum rule rule, struct text value,
                      struct problem *problem);

/* Whether the source decides this rule. Giving either colours or symbols decides both. */
bool rule_options_decide(const struct rule_options *options, enum rule rule);

#define NAMED_RULES_VARIABLE "MM_RULES"

/* Adds the source's named rules, but not those that `overriding` decides. They may be the same. */
void rule_options_add_named(struct rule_options *options, const struct rule_options *overriding);

/* Fills in the missing rules from the list of codes and the defaults. False if the given ones
 * contradict each other. The files are not yet read: see rules_await_lists(). */
bool rule_options_to_rules(const struct rule_options *options, struct rules *rules,
                           struct problem *problem);

/* Whether the rules stand for whatever the files hold, and that has not been read under them. */
bool rules_await_lists(const struct rules *rules);

/* Gives the rules the codes of their lists, and gives built-in words the system's dictionary.
 * Refuses a list that is missing, bad or different. */
bool rule_options_attach_lists(const struct rule_options *options, struct rules *rules,
                               struct problem *problem);

/* Checks the rules of a game line against the options, and attaches the lists if it can. The
 * options override its tries and hard mode, and any other difference is refused. */
bool rule_options_impose(const struct rule_options *options, struct rules *rules,
                         struct problem *problem);

#endif
