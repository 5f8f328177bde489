/* The built-in enemies: how they look and act, and the values with which a roster starts. */
#ifndef QUEST_ENEMIES_H
#define QUEST_ENEMIES_H

#include "quest/character.h"

/* Up to BUILTIN_ENEMIES these are ids in the roster. The rest are met only in the campaign. */
enum enemy_kind {
    STRANGER, /* added to a roster by hand */
    LATCH_RAT,
    INK_SLIME,
    RIDDLE_MOTH,
    TUMBLER_CRAB,
    CIPHER_WRAITH,
    ABACUS_OWL,
    PADLOCK_KNIGHT,
    VAULT_WYRM,
    PRISM_TOAD,
    GATE_SPHINX,
    CODEMAKER,
};

enum { BUILTIN_ENEMIES = VAULT_WYRM };

/* Each phrase follows the enemy's name. */
struct enemy_flavor {
    struct name name;
    const char *enters, *strikes, *falls;
};

/* The built-in enemy with this id, from 1 to BUILTIN_ENEMIES. */
struct character enemy_builtin(int id);

const struct enemy_flavor *enemy_flavor(enum enemy_kind kind);

/* An enemy keeps its kind when it is renamed. */
enum enemy_kind enemy_kind_of(const struct character *enemy);

#endif
