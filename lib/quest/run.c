#include "quest/run.h"

#include "base/minmax.h"

/* Any enemy but the one just beaten, unless there is no other. */
static const struct character *draw_enemy(struct run *run)
{
    const size_t count = roster_count(run->roster, false);
    const struct character *enemy;
    do
        enemy = roster_at(run->roster, false, (size_t)random_below(&run->draws, count));
    while (count > 1 && enemy == run->fight.enemy);
    return enemy;
}

void run_next_fight(struct run *run)
{
    struct fight *fight = &run->fight;
    fight->number++;
    fight->enemy = draw_enemy(run);
    fight->life = fight->full_life = combat_enemy_life(fight->enemy, fight->number);
    fight->rules = combat_rules(fight->number);
    fight->secret = random_code(&run->draws, &fight->rules);
    fight->turn_count = 0;
}

void run_start(struct run *run, const struct roster *roster, const struct character *hero,
               struct random random)
{
    *run = (struct run){
        .roster = roster,
        .hero = hero,
        .life = hero->life,
        .attacks_to_special = SPECIAL_CHARGE,
        .draws = random,
    };
    run->dice.state = random_next(&run->draws);
    run_next_fight(run);
}

static void aim(struct run *run, struct code guess, struct exchange *exchange)
{
    struct fight *fight = &run->fight;
    const struct turn turn = turn_against(&fight->rules, fight->secret, guess);
    fight->turns[fight->turn_count++] = exchange->turn = turn;
    exchange->guessed = true;
    exchange->damage = combat_aimed(run->hero, fight->enemy, fight->rules.pegs, turn.score);
    exchange->cracked = score_wins(&fight->rules, turn.score);
    if (exchange->cracked)
        exchange->damage = max(exchange->damage, fight->life);
}

struct exchange run_act(struct run *run, struct hero_action action)
{
    struct fight *fight = &run->fight;
    struct exchange exchange = exchange_begin(action.kind, &run->attacks_to_special);
    if (exchange.too_early)
        return exchange;
    if (action.kind == ACTION_SPECIAL)
        exchange.damage = SPECIAL_DAMAGE;
    else if (action.kind == ACTION_AIM)
        aim(run, action.guess, &exchange);
    else
        exchange.damage = combat_attack(run->hero, fight->enemy);

    fight->life = max(fight->life - exchange.damage, 0);
    exchange.won = fight->life == 0;
    if (exchange.won) {
        run->beaten++;
    } else {
        exchange.hurt = combat_counterattack(fight->enemy, run->hero, fight->number, &run->dice);
        run->life = max(run->life - exchange.hurt, 0);
    }
    return exchange;
}
