/* The numbers of a fight in an endless run. mm-quest(6) gives the same formulas. Fights count
 * from 1. */
#ifndef QUEST_COMBAT_H
#define QUEST_COMBAT_H

#include "game/random.h"
#include "quest/character.h"

/* The size of the code that the enemy hides. */
struct rules combat_rules(int fight);

int combat_enemy_life(const struct character *enemy, int fight);

/* The damage of a plain attack, and of an aimed one that gets this score. */
int combat_attack(const struct character *hero, const struct character *enemy);
int combat_aimed(const struct character *hero, const struct character *enemy, int pegs,
                 struct score score);

/* The damage of the enemy's blow: at least 1, so that every run ends. */
int combat_counterattack(const struct character *enemy, const struct character *hero, int fight,
                         struct random *dice);

#endif
