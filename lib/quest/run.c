#include "quest/run.h"

#include "base/minmax.h"

struct hero_stats run_stats(const struct run *run)
{
    return run->kind->stats(run);
}

int run_life(const struct run *run)
{
    return max(run_stats(run).life - run->state.wounds, 0);
}

bool run_next_fight(struct run *run)
{
    run->state.fight++;
    run->phase = RUN_FIGHTING;
    return run->kind->open_fight(run);
}

static void strike(struct run *run, struct hero_move move, struct exchange *exchange)
{
    struct fight *fight = &run->fight;
    const struct clues known = fight->clues;
    const size_t rows = fight->turn_count;
    if (move.kind == MOVE_GUESS)
        fight_guess(fight, move.guess);
    else if (move.kind == MOVE_SPECIAL && run->kind->special)
        run->kind->special(run);
    exchange->clues =
        (struct clues){fight->clues.fixed & ~known.fixed, fight->clues.absent & ~known.absent};
    exchange->has_row = fight->turn_count > rows;
    exchange->cracked = position_won(fight_position(fight));
    exchange->damage = move.kind == MOVE_SPECIAL  ? SPECIAL_DAMAGE
                       : move.kind == MOVE_ATTACK ? run->kind->plain_damage(run)
                                                  : run->kind->aimed_damage(run);
    if (exchange->cracked)
        exchange->damage = max(exchange->damage, fight->life);
    fight->life = max(fight->life - exchange->damage, 0);
    run->state.guesses += move.kind == MOVE_GUESS;
    run->state.cracked += exchange->cracked;
}

static void win_fight(struct run *run, struct exchange *exchange)
{
    struct character *hero = &run->hero;
    const int level = level_of(hero->experience);
    const bool last = run->state.fight == run->kind->fights;
    exchange->won = true;
    exchange->experience = run->kind->experience * run->state.fight;
    hero->experience = min(hero->experience + exchange->experience, MAX_EXPERIENCE);
    hero->victories = min(hero->victories + last, MAX_EXPERIENCE);
    exchange->levelled = level_of(hero->experience) > level;
    run->state.beaten++;
    run->phase = last ? RUN_WON : run_is_campaign(run) ? RUN_CHOOSING : RUN_BETWEEN;
}

static void take_reply(struct run *run, struct exchange *exchange)
{
    exchange->missed = run->fight.stage.maker == MAKER_PUZZLE && exchange->kind == MOVE_GUESS;
    const bool forgiven = exchange->missed && run->state.reward == REWARD_RETRY;
    const bool stunned = exchange->kind == MOVE_SPECIAL && run->kind->special;
    if (run_is_campaign(run) && run->fight.turn_count == MAX_TRIES) /* no more rows can be saved */
        exchange->hurt = run_life(run);
    else if (!forgiven && !stunned)
        exchange->hurt = run->kind->strike_back(run, exchange);
    run->state.life_lost += min(exchange->hurt, run_life(run));
    run->state.wounds += exchange->hurt;
    if (forgiven)
        run->state.reward = REWARD_HEAL;
    exchange->fled = exchange->missed && !forgiven && run_life(run) > 0;
    run->phase = run_life(run) == 0 ? RUN_LOST : exchange->fled ? RUN_BETWEEN : RUN_FIGHTING;
}

struct exchange run_move(struct run *run, struct hero_move move)
{
    int *charge = &run->state.attacks_to_special;
    const bool special = move.kind == MOVE_SPECIAL;
    struct exchange exchange = {move.kind, .too_early = special && *charge > 0,
                                .became_ready = !special && *charge == 1};
    if (exchange.too_early)
        return exchange;
    *charge = special ? SPECIAL_CHARGE : max(*charge - 1, 0);
    strike(run, move, &exchange);
    if (run->fight.life == 0)
        win_fight(run, &exchange);
    else
        take_reply(run, &exchange);
    run->fight.moves++;
    return exchange;
}
