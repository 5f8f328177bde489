/* The named rules, as the board offers them. A preset is a row of their table. */
#ifndef BOARD_PLAY_PRESETS_H
#define BOARD_PLAY_PRESETS_H

#include "game/named_rules.h"

/* Stands for any rules that have no name. */
enum { PRESET_OWN = NAMED_RULES_COUNT };

static inline struct rules preset_rules(int preset)
{
    return named_rules_get(&named_rules_table[preset]);
}

static inline const char *preset_name(int preset)
{
    return preset == PRESET_OWN ? "Your own rules" : named_rules_table[preset].title;
}

static inline const char *preset_summary(int preset)
{
    return preset == PRESET_OWN ? "The pegs, colours and tries that you set in Options."
                                : named_rules_table[preset].summary;
}

/* Hard mode does not count. */
int preset_of(const struct rules *rules);

/* The preset's name, or else as "5x7 marks" or "4,667 words". A puzzle's tries do not count, so
 * they can be left out of the comparison. */
struct string rules_title(const struct rules *rules, bool whatever_tries);

#endif
