/* Heroes and enemies, and the values that they may have. */
#ifndef QUEST_CHARACTER_H
#define QUEST_CHARACTER_H

#include "base/problem.h"
#include "quest/progress.h"
#include "text/text.h"

enum {
    MAX_NAME = 40, /* characters, of up to four bytes each */
    MAX_LIFE = 999,
    MAX_SKILL = 50, /* attack or defense */
    MAX_ID = 999999999,
    MAX_EXPERIENCE = 999999999,
    NEW_HERO_LIFE = 100,
    SPECIAL_DAMAGE = 50, /* the same for every character */
};

struct name {
    char text[4 * MAX_NAME + 1];
};

enum hero_class { CLASS_KNIGHT, CLASS_SEER, CLASS_ROGUE, CLASS_COUNT };

struct character {
    int id;
    bool own; /* a hero that the user made, not an enemy */
    int life;
    int attack;
    int defense;
    int best; /* the most enemies beaten in one endless run */
    struct name name;

    /* Only the campaign uses these. */
    enum hero_class hero_class;
    int experience;
    int victories;
    struct campaign_progress progress;
};

enum stat_kind {
    STAT_ID,
    STAT_OWN,
    STAT_LIFE,
    STAT_ATTACK,
    STAT_DEFENSE,
    STAT_BEST,
    STAT_EXPERIENCE,
    STAT_VICTORIES
};

/* These read a value as it was typed, or say what it must be. */
bool stat_from_text(enum stat_kind stat, struct text text, int *value, struct problem *problem);
bool name_from_text(struct text text, struct name *name, struct problem *problem);

#endif
