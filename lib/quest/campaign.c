/* The campaign: each stage in turn, and a guess that hurts by how much it finds out. */
#include "base/hash.h"
#include "base/minmax.h"
#include "quest/run.h"
#include "solve/core/groups.h"

enum {
    BASE_DAMAGE = 15,      /* added to attack */
    LAST_BITS = 3,         /* what it is worth to name the code, once only one fits */
    HALVING_DEFENSE = 110, /* the defense that halves a blow */
    STRUCK_COLORS = 3,     /* by a knight's special */
    EXPERIENCE_PER_FIGHT = 10,
};

static struct hero_stats stats(const struct run *run)
{
    struct hero_stats values = hero_stats(&run->hero, run->state.life);
    values.attack += SHARPEN_ATTACK * run->state.sharpened;
    values.defense += run->state.armor;
    return values;
}

/* Each fight has a generator of its own, so a seed gives the same codes however they are fought. */
static void set_stage(struct run *run)
{
    struct quest_stage stage = *stage_of(run->state.fight);
    if (run->state.reward == REWARD_LENS) {
        stage.scoring = SCORING_MARKS;
        stage.rule = "Each peg gets a mark";
    } else if (run->state.reward == REWARD_BIND) {
        stage.maker = MAKER_FAIR;
        stage.rule = "It cannot dodge";
    }
    fight_open(&run->fight, &stage, enemy_flavors[stage.enemy].name);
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
    /* A roster of version 2 may bring an edited life. It lasts only for the saved fight. */
    run->state.wounds = max(run->state.wounds - (run->state.life - NEW_HERO_LIFE), 0);
    run->state.life = NEW_HERO_LIFE;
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

/* How often the candidates must be halved until one is left, in 65536ths. */
static int64_t bits_of(size_t count)
{
    return (int64_t)(fixed_log2(count) >> (LOG_FRACTION_BITS - 16));
}

/* What was found out, against what is still to find. Something always is, so only the right guess
 * takes all the life. */
int campaign_damage(const struct fight *fight, size_t codes_before, int force)
{
    const int64_t left = bits_of(fight->candidate_count);
    const int64_t found = (bits_of(codes_before) - left) * force;
    const int64_t to_find = (left + LAST_BITS * bits_of(2)) * USUAL_FORCE;
    return (int)(fight->life * found / (found + to_find));
}

static int aimed_damage(const struct run *run)
{
    return campaign_damage(&run->fight, run->fight.count_before, BASE_DAMAGE + stats(run).attack);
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

/* Blows grow with each move, and shrink with the enemy's life. The seed decides how each is
 * rounded, so that every point of attack and defense counts. */
static int blow_at(const struct run *run, int life)
{
    const struct fight *fight = &run->fight;
    const struct class_traits *traits = &hero_classes[run->hero.hero_class];
    const int64_t percent = traits->first_blow + traits->blow_growth * fight->moves;
    const int64_t force = percent * fight->stage.attack * life * HALVING_DEFENSE;
    const int64_t guard = INT64_C(100) * fight->stage.life * (HALVING_DEFENSE + stats(run).defense);
    struct random dice = {fight->random.state - (uint64_t)fight->moves - 1};
    return max((int)((force + (int64_t)random_below(&dice, (uint64_t)guard)) / guard), force > 0);
}

int campaign_next_blow(const struct run *run)
{
    return blow_at(run, run->fight.life);
}

/* The blow is the one that was announced, before the enemy was hit. */
static int strike_back(struct run *run, const struct exchange *exchange)
{
    return exchange->missed ? MISS_COST : blow_at(run, run->fight.life + exchange->damage);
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
    *run = (struct run){
        &campaign, .hero = *hero,
        .state = {.seed = seed, .life = NEW_HERO_LIFE, .attacks_to_special = SPECIAL_CHARGE}};
    run_next_fight(run); /* only a puzzle needs memory, and none comes first */
}

void campaign_resume(struct run *run, const struct character *hero)
{
    const struct saved_campaign *saved = &hero->saved;
    struct fight *fight = &run->fight;
    *run = (struct run){&campaign, saved->enemy_life > 0 ? RUN_FIGHTING : RUN_CHOOSING,
                        .hero = *hero, .state = saved->state};
    /* A roster of version 2 may have more wounds than life, after an edit. */
    run->state.wounds = min(run->state.wounds, stats(run).life - 1);
    set_stage(run);
    fight->life = saved->enemy_life;
    fight->moves = saved->moves;
    fight->secret = saved->secret;
    fight->notes = saved->notes;
    fight_add_clues(fight, saved->clues);
    for (int i = 0; i < saved->guess_count; i++)
        fight_add_row(fight, saved->guesses[i]);
}

static struct saved_campaign saved_as_it_is(const struct run *run)
{
    const struct fight *fight = &run->fight;
    struct saved_campaign saved = {run->state,   fight->life,  fight->moves,
                                   fight->clues, fight->notes, .secret = fight->secret};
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
