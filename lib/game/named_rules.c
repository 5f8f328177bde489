#include "game/named_rules.h"

#include <strings.h>

#include "game/builtin_words.h"

const struct named_rules named_rules_table[] = {
    {"classic", NULL, "Classic", "Four pegs, six colours and ten tries.", .pegs = 4, .colors = 6,
     .tries = 10},
    {"super", NULL, "Super", "Five pegs, eight colours and twelve tries.", .pegs = 5, .colors = 8,
     .tries = 12},
    {"bulls", NULL, "Bulls and Cows",
     "Four different digits: the older game, for pencil and paper.", .pegs = 4, .colors = 10,
     .tries = 10, .unique = true},
    {"kids", NULL, "Kids", "Three pegs, and each one shows whether it is right.", .pegs = 3,
     .colors = 6, .tries = 6, .scoring = SCORING_MARKS},
    {"padlock", NULL, "Padlock", "Three digits, in ten tries.", .pegs = 3, .colors = 10,
     .tries = 10},
    {"words", "wordle", "Words", "A common English word of five letters, in six tries.", .tries = 6,
     .scoring = SCORING_MARKS, .words = &builtin_words},
    {"jotto", NULL, "Jotto", "A word of five different letters. You learn only how many are right.",
     .tries = 20, .scoring = SCORING_TOTAL, .words = &builtin_unique_words},
};

const struct named_rules *named_rules_find(const char *name, struct problem *problem)
{
    refuse(problem, "choose one of");
    for (int i = 0; i < NAMED_RULES_COUNT; i++) {
        const struct named_rules *named = &named_rules_table[i];
        if (strcasecmp(name, named->name) == 0 ||
            (named->alias && strcasecmp(name, named->alias) == 0))
            return named;
        refuse(problem, "%s %s", problem->text, named->name);
    }
    return NULL;
}

struct rules named_rules_get(const struct named_rules *named)
{
    struct rules rules = named->words ? rules_of_symbols(WORD_LETTERS, ALPHABET)
                                      : rules_of_size(named->pegs, named->colors);
    rules.tries = named->tries;
    rules.unique = named->unique;
    rules.scoring = named->scoring;
    if (named->words)
        rules.secrets = *named->words;
    return rules;
}
