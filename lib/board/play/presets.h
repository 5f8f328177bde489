/* The sets of rules that have names. */
#ifndef BOARD_PLAY_PRESETS_H
#define BOARD_PLAY_PRESETS_H

#include "game/rules.h"
#include "text/text.h"

enum preset { PRESET_CLASSIC, PRESET_SUPER, PRESET_BULLS, PRESET_KIDS, PRESET_WORDS, PRESET_NONE };

/* PRESET_WORDS comes without its list. */
struct rules preset_rules(enum preset preset);

/* Any list makes a game of PRESET_WORDS, if the other rules are the same. */
enum preset preset_of(const struct rules *rules);

const char *preset_name(enum preset preset);
const char *preset_summary(enum preset preset);

/* The preset's name, or else as "5x7 marks". A puzzle's tries do not count, so they can be left
 * out of the comparison. */
struct escaped rules_title(const struct rules *rules, bool whatever_tries);

#endif
