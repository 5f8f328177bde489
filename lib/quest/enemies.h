/* The built-in enemies: how they act, their values in a new roster, and their fights in the
 * campaign. */
#ifndef QUEST_ENEMIES_H
#define QUEST_ENEMIES_H

#include "deduce/puzzle.h"
#include "quest/character.h"

/* Up to BUILTIN_ENEMIES these are ids in the roster, so an enemy keeps its kind when it is renamed.
 * The rest are met only in the campaign. */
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

enum { BUILTIN_ENEMIES = VAULT_WYRM, CAMPAIGN_FIGHTS = 11 };

/* Each of the three phrases follows the enemy's name. */
struct enemy_flavor {
    const char *name;
    const char *enters, *strikes, *falls;
    const char *says;          /* as its fight of the campaign opens */
    int life, attack, defense; /* in a new roster */
};

extern const struct enemy_flavor enemy_flavors[CODEMAKER + 1];

enum maker_kind { MAKER_FAIR, MAKER_EVIL, MAKER_PUZZLE };

/* The numbers of one fight. */
struct quest_stage {
    enum enemy_kind enemy;
    const char *twist; /* one word, for programs */
    const char *rule;  /* a few words, for people */
    int life, attack;
    int pegs, colors;
    bool unique;
    enum scoring_id scoring;
    enum maker_kind maker;
    enum puzzle_level level;
};

/* In the campaign, where each enemy changes one of the usual rules. Fights count from 1. */
const struct quest_stage *stage_of(int fight);
struct rules stage_rules(const struct quest_stage *stage);

#endif
