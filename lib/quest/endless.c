/* An endless run: the roster's enemies, ever stronger, until the hero falls. */
#include "base/array.h"
#include "base/minmax.h"
#include "quest/run.h"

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

static struct hero_stats stats(const struct run *run)
{
    return (struct hero_stats){1, run->hero.life, run->hero.attack, run->hero.defense};
}

/* Any enemy but the one just beaten, unless there is no other. Its life soon outgrows any attack,
 * while its code takes only a guess or two more to crack. */
static bool open_fight(struct run *run)
{
    const size_t count = roster_count(run->roster, false);
    const int level = min(run->state.fight, HARDEST_FIGHT);
    const struct character *enemy;
    do
        enemy = roster_at(run->roster, false, (size_t)random_below(&run->draws, count));
    while (count > 1 && enemy == run->enemy);
    run->enemy = enemy;
    const struct code_size *size = &sizes[LENGTH(sizes) - 1];
    while (size->first_fight > level)
        size--;
    const enum enemy_kind kind =
        enemy->id <= BUILTIN_ENEMIES ? (enum enemy_kind)enemy->id : STRANGER;
    const struct quest_stage stage = {kind, .life = enemy->life * level * level, .pegs = size->pegs,
                                      .colors = size->colors};
    fight_open(&run->fight, &stage, enemy->name.text);
    run->fight.secret = random_code(&run->draws, &run->fight.rules);
    return true;
}

static int plain_damage(const struct run *run)
{
    return (BASE_ATTACK + run->hero.attack) * HALVING_DEFENSE /
           (HALVING_DEFENSE + run->enemy->defense);
}

static int aimed_damage(const struct run *run)
{
    const struct fight *fight = &run->fight;
    const struct score score = fight->turns[fight->turn_count - 1].score;
    return max(1, plain_damage(run) * (score_blacks(score) + score_matches(score)) /
                      fight->rules.pegs);
}

/* Damage is small, so its fraction is rounded at random. Thus every point of defense counts. */
static int strike_back(struct run *run, const struct exchange *exchange)
{
    (void)exchange;
    const int level = min(run->state.fight, HARDEST_FIGHT);
    const int force = run->enemy->attack * (DOUBLING_FIGHTS + level - 1) * HALVING_DEFENSE;
    const int guard =
        ENEMY_ATTACK_DIVISOR * DOUBLING_FIGHTS * (HALVING_DEFENSE + run->hero.defense);
    return max(1, (force + (int)random_below(&run->dice, (uint64_t)guard)) / guard);
}

static const struct run_kind endless = {
    .stats = stats,
    .open_fight = open_fight,
    .plain_damage = plain_damage,
    .aimed_damage = aimed_damage,
    .strike_back = strike_back,
};

void endless_start(struct run *run, const struct character *hero, const struct roster *roster,
                   struct random random)
{
    *run = (struct run){&endless, .hero = *hero, .state.attacks_to_special = SPECIAL_CHARGE,
                        .roster = roster, .draws = random};
    run->dice.state = random_next(&run->draws);
    run_next_fight(run);
}
