#include "quest/combat.h"

#include "base/array.h"

enum {
    BARE_HANDS = 10,      /* added to attack, so that no hero does better by guessing blindly */
    HALVING_DEFENSE = 50, /* the defense that halves a blow */
    ENEMY_RESTRAINT = 6,  /* divides an enemy's attack, which leaves time to break its code */
    DOUBLING_FIGHTS = 20, /* after this many, enemies hit twice as hard */
    HARDEST_FIGHT = 999,  /* enemies grow no more, which keeps their life within an int */
};

/* Never fewer than three pegs, or a code could be taken for the actions 1 and 2. */
static const struct stage {
    int first_fight, pegs, colors;
} stages[] = {
    {1, 3, 5}, {2, 4, 5}, {4, 4, 6}, {6, 4, 7}, {8, 5, 7}, {10, 5, 8}, {15, 6, 8}, {20, 6, 9},
};

static int at_least_one(int damage)
{
    return damage > 1 ? damage : 1;
}

static int level(int fight)
{
    return fight < HARDEST_FIGHT ? fight : HARDEST_FIGHT;
}

struct rules combat_rules(int fight)
{
    const struct stage *stage = &stages[LENGTH(stages) - 1];
    while (stage > stages && stage->first_fight > fight)
        stage--;
    return rules_of_size(stage->pegs, stage->colors);
}

/* Life soon outgrows any attack, while a code takes only a guess or two more to crack. */
int combat_enemy_life(const struct character *enemy, int fight)
{
    return enemy->life * level(fight) * level(fight);
}

int combat_attack(const struct character *hero, const struct character *enemy)
{
    return (BARE_HANDS + hero->attack) * HALVING_DEFENSE / (HALVING_DEFENSE + enemy->defense);
}

int combat_aimed(const struct character *hero, const struct character *enemy, int pegs,
                 struct score score)
{
    return at_least_one(combat_attack(hero, enemy) *
                        (2 * score_blacks(score) + score_whites(score)) / pegs);
}

int combat_strike_back(const struct character *enemy, const struct character *hero, int fight,
                       struct random *dice)
{
    const int force = enemy->attack * (DOUBLING_FIGHTS + level(fight) - 1) * HALVING_DEFENSE;
    const int guard = ENEMY_RESTRAINT * DOUBLING_FIGHTS * (HALVING_DEFENSE + hero->defense);
    /* Blows are small, so the fraction is rounded by chance: every point of defense counts. */
    return at_least_one((force + (int)random_below(dice, (uint64_t)guard)) / guard);
}
