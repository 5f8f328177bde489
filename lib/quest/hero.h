/* What a hero is in the campaign: a class, a level, and a share of the budget. */
#ifndef QUEST_HERO_H
#define QUEST_HERO_H

#include "quest/character.h"

enum { MAX_LEVEL = 10 };

struct class_traits {
    const char *name;
    const char *special; /* what it does besides its damage, as a phrase that follows "special" */
};

const struct class_traits *class_traits(enum hero_class hero_class);
bool class_from_text(struct text text, enum hero_class *hero_class, struct problem *problem);

int level_of(int experience);

/* The experience at which a level is reached. */
int level_experience(int level);

struct hero_stats {
    int level, life, attack, defense;
};

/* Attack and defense share the level's budget, in the ratio of those in the roster. */
struct hero_stats hero_stats(const struct character *hero);

#endif
