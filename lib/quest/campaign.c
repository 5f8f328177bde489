#include "quest/campaign.h"

#include "base/hash.h"
#include "base/minmax.h"

enum {
    BASE_DAMAGE = 15,      /* added to attack */
    HALVING_DEFENSE = 350, /* the defense that halves a blow */
    DOUBLING_MOVES = 3,    /* after this many in one fight, the enemy hits twice as hard */
    SHARPEN_ATTACK = 4,
    STRUCK_COLORS = 3, /* by a knight's special */
    EXPERIENCE_PER_FIGHT = 10,
};

static struct hero_stats stats(const struct run *run)
{
    struct hero_stats values = hero_stats(&run->hero);
    values.attack += SHARPEN_ATTACK * run->state.sharpened;
    return values;
}

/* Each fight has a generator of its own, so a seed gives the same codes however they are fought. */
static void set_stage(struct run *run)
{
    const struct quest_stage *stage = stage_of(run->state.fight);
    fight_open(&run->fight, stage, &enemy_flavor(stage->enemy)->name);
    fight_list_candidates(&run->fight);
    run->fight.random.state = hash_mix(run->state.seed + (uint64_t)run->state.fight);
}

static bool pose_puzzle(struct fight *fight, struct random *random)
{
    struct puzzle_maker *maker = puzzle_maker_new(&fight->rules);
    if (!maker)
        return false;
    struct puzzle puzzle;
    /* The search is bounded, but on these boards it seldom has to be repeated. */
    while (!puzzle_make(maker, random, fight->stage.level, &puzzle))
        continue;
    puzzle_maker_free(maker);
    fight->secret = puzzle.secret;
    for (int i = 0; i < puzzle.count; i++)
        fight_add_row(fight, puzzle.turns[i].guess);
    return true;
}

static bool open_fight(struct run *run)
{
    struct fight *fight = &run->fight;
    set_stage(run);
    struct random random = fight->random;
    if (fight->stage.maker == MAKER_PUZZLE)
        return pose_puzzle(fight, &random);
    fight->secret = random_code(&random, &fight->rules);
    return true;
}

static int plain_damage(const struct run *run)
{
    return (BASE_DAMAGE + stats(run).attack) / 2;
}

static int aimed_damage(const struct run *run)
{
    const struct rules *rules = &run->fight.rules;
    const struct score score = run->fight.turns[run->fight.turn_count - 1].score;
    int closeness = scores_are_marks(rules) ? 0 : score_blacks(score) + score_matches(score);
    for (int peg = 0; peg < rules->pegs; peg++)
        closeness += (int)score_mark(rules, score, peg);
    return max((BASE_DAMAGE + stats(run).attack) * closeness / rules->pegs, LEAST_AIMED_DAMAGE);
}

static void special(struct run *run)
{
    if (run->hero.hero_class == CLASS_SEER)
        fight_show_peg(&run->fight);
    else if (run->hero.hero_class == CLASS_ROGUE)
        fight_free_row(&run->fight);
    else
        fight_strike_colors(&run->fight, STRUCK_COLORS);
}

/* The sum is rounded rather than each blow, so that every point of defense counts. */
static int sum_of_blows(const struct run *run, int blows)
{
    const int64_t force =
        (int64_t)run->fight.stage.attack * blows * (2 * DOUBLING_MOVES + blows - 1);
    const int guard = HALVING_DEFENSE + stats(run).defense;
    return (int)(force * HALVING_DEFENSE / (2 * DOUBLING_MOVES) / guard);
}

static int next_blows(const struct run *run, int count)
{
    const int moves = run->fight.moves;
    return max(sum_of_blows(run, moves + count) - sum_of_blows(run, moves), 1);
}

int campaign_next_blow(const struct run *run)
{
    return next_blows(run, 1);
}

static int strike_back(struct run *run, int blows)
{
    return next_blows(run, blows);
}

static const struct run_kind campaign = {
    .fights = CAMPAIGN_FIGHTS,
    .experience = EXPERIENCE_PER_FIGHT,
    .stats = stats,
    .open_fight = open_fight,
    .plain_damage = plain_damage,
    .aimed_damage = aimed_damage,
    .special = special,
    .strike_back = strike_back,
};

void campaign_start(struct run *run, const struct character *hero, uint64_t seed)
{
    *run = (struct run){&campaign, .hero = *hero,
                        .state = {.seed = seed, .attacks_to_special = SPECIAL_CHARGE}};
    run_next_fight(run); /* only a puzzle needs memory, and none comes first */
}

void campaign_resume(struct run *run, const struct character *hero)
{
    const struct saved_campaign *saved = &hero->saved;
    struct fight *fight = &run->fight;
    *run = (struct run){&campaign, saved->enemy_life > 0 ? RUN_FIGHTING : RUN_CHOOSING,
                        .hero = *hero, .state = saved->state};
    /* The hero's life may have been edited meanwhile. */
    run->state.wounds = min(run->state.wounds, stats(run).life - 1);
    set_stage(run);
    fight->life = saved->enemy_life;
    fight->moves = saved->moves;
    fight->secret = saved->secret;
    fight_add_clues(fight, saved->clues);
    for (int i = 0; i < saved->guess_count; i++)
        fight_add_row(fight, saved->guesses[i]);
}

static struct saved_campaign saved_as_it_is(const struct run *run)
{
    const struct fight *fight = &run->fight;
    struct saved_campaign saved = {run->state, fight->life, fight->moves, fight->clues,
                                   .secret = fight->secret};
    for (; saved.guess_count < (int)fight->turn_count; saved.guess_count++)
        saved.guesses[saved.guess_count] = fight->turns[saved.guess_count].guess;
    return saved;
}

struct saved_campaign campaign_saved(const struct run *run)
{
    if (run->phase != RUN_BETWEEN)
        return run->phase < RUN_WON ? saved_as_it_is(run) : (struct saved_campaign){0};
    struct run next = *run;
    run_next_fight(&next); /* a puzzle has just ended, and no other follows it */
    return saved_as_it_is(&next);
}

const char *reward_name(enum reward reward)
{
    static const char *const names[REWARD_COUNT] = {"heal", "clue", "sharpen"};
    return names[reward];
}

int reward_amount(const struct run *run, enum reward reward)
{
    if (reward == REWARD_HEAL)
        return min(HEAL_LIFE, run->state.wounds);
    return reward == REWARD_CLUE ? 1 : SHARPEN_ATTACK;
}

struct string reward_sentence(enum reward reward, int amount)
{
    return reward == REWARD_HEAL   ? string_format("Regain %d life.", amount)
           : reward == REWARD_CLUE ? string_format("See a peg of the next code.")
                                   : string_format("Gain %d attack until the end.", amount);
}

bool campaign_choose(struct run *run, enum reward reward)
{
    if (reward == REWARD_HEAL)
        run->state.wounds -= reward_amount(run, reward);
    run->state.sharpened += reward == REWARD_SHARPEN;
    if (!run_next_fight(run))
        return false;
    if (reward == REWARD_CLUE)
        fight_show_peg(&run->fight);
    return true;
}
