#include "quest/combat.h"

#include "base/array.h"
#include "base/minmax.h"

enum {
    BASE_ATTACK = 10,         /* added to attack, so that no hero does better by guessing blindly */
    HALVING_DEFENSE = 50,     /* the defense that halves a blow */
    ENEMY_ATTACK_DIVISOR = 6, /* divides an enemy's attack, which leaves time to break its code */
    DOUBLING_FIGHTS = 20,     /* after this many, enemies hit twice as hard */
    HARDEST_FIGHT = 999,      /* enemies grow no more, which keeps their life within an int */
};

/* Never fewer than three pegs, or a code could be taken for the actions 1 and 2. */
static const struct code_size {
    int first_fight, pegs, colors;
} sizes[] = {
    {1, 3, 5}, {2, 4, 5}, {4, 4, 6}, {6, 4, 7}, {8, 5, 7}, {10, 5, 8}, {15, 6, 8}, {20, 6, 9},
};

struct rules combat_rules(int fight)
{
    const struct code_size *size = &sizes[LENGTH(sizes) - 1];
    while (size > sizes && size->first_fight > fight)
        size--;
    return rules_of_size(size->pegs, size->colors);
}

/* Life soon outgrows any attack, while a code takes only a guess or two more to crack. */
int combat_enemy_life(const struct character *enemy, int fight)
{
    const int level = min(fight, HARDEST_FIGHT);
    return enemy->life * level * level;
}

int combat_attack(const struct character *hero, const struct character *enemy)
{
    return (BASE_ATTACK + hero->attack) * HALVING_DEFENSE / (HALVING_DEFENSE + enemy->defense);
}

int combat_aimed(const struct character *hero, const struct character *enemy, int pegs,
                 struct score score)
{
    return max(1,
               combat_attack(hero, enemy) * (2 * score_blacks(score) + score_whites(score)) / pegs);
}

int combat_counterattack(const struct character *enemy, const struct character *hero, int fight,
                         struct random *dice)
{
    const int force =
        enemy->attack * (DOUBLING_FIGHTS + min(fight, HARDEST_FIGHT) - 1) * HALVING_DEFENSE;
    const int guard = ENEMY_ATTACK_DIVISOR * DOUBLING_FIGHTS * (HALVING_DEFENSE + hero->defense);
    /* Damage is small, so its fraction is rounded at random. Thus every point of defense counts. */
    return max(1, (force + (int)random_below(dice, (uint64_t)guard)) / guard);
}
