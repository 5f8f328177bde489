/* An endless run: one hero against one enemy after another, until the hero's life is 0. */
#ifndef QUEST_RUN_H
#define QUEST_RUN_H

#include "quest/action.h"
#include "quest/combat.h"
#include "quest/roster.h"

struct fight {
    int number;
    const struct character *enemy;
    int life, full_life;
    struct rules rules;
    struct code secret;
    struct turn turns[MAX_LIFE]; /* each but the last costs the hero some life */
    size_t turn_count;
};

/* It borrows the roster and the hero. */
struct run {
    const struct roster *roster;
    const struct character *hero;
    int life;
    int beaten;
    int attacks_to_special;
    struct fight fight;
    /* Two generators, so that a seed gives the same enemies and codes however they are fought. */
    struct random draws, dice;
};

/* Opens the first fight. The roster must have an enemy. */
void run_start(struct run *run, const struct roster *roster, const struct character *hero,
               struct random random);

/* Plays an attack, an aimed attack or the special, and the enemy's reply. Both must be alive. */
struct exchange run_act(struct run *run, struct hero_action action);

void run_next_fight(struct run *run);

#endif
