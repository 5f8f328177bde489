#include "quest/campaign.h"

#include <stdlib.h>

#include "base/hash.h"
#include "base/minmax.h"
#include "solve/candidates.h"
#include "solve/evil.h"

enum {
    BASE_DAMAGE = 15,      /* added to attack */
    HALVING_DEFENSE = 350, /* the defense that halves a blow */
    DOUBLING_MOVES = 3,    /* after this many in one fight, the enemy hits twice as hard */
    SHARPEN_ATTACK = 4,
    STRUCK_COLORS = 3, /* by a knight's special */
    TRIED_GUESSES = 2, /* by a rogue's special */
    EXPERIENCE_PER_FIGHT = 10,
};

struct position campaign_position(const struct campaign *campaign)
{
    return (struct position){&campaign->rules, campaign->turns,
                             (size_t)campaign->hero.progress.guess_count};
}

int campaign_life(const struct campaign *campaign)
{
    return max(hero_stats(&campaign->hero).life - campaign->hero.progress.wounds, 0);
}

int campaign_attack(const struct campaign *campaign)
{
    return hero_stats(&campaign->hero).attack + SHARPEN_ATTACK * campaign->hero.progress.sharpened;
}

int campaign_plain_damage(const struct campaign *campaign)
{
    return (BASE_DAMAGE + campaign_attack(campaign)) / 2;
}

/* The sum is rounded rather than each blow, so that every point of defense counts. */
static int sum_of_blows(const struct campaign *campaign, int blows)
{
    const int64_t force =
        (int64_t)campaign->stage->attack * blows * (2 * DOUBLING_MOVES + blows - 1);
    const int guard = HALVING_DEFENSE + hero_stats(&campaign->hero).defense;
    return (int)(force * HALVING_DEFENSE / (2 * DOUBLING_MOVES) / guard);
}

static int next_blows(const struct campaign *campaign, int count)
{
    const int moves = campaign->hero.progress.moves;
    return max(sum_of_blows(campaign, moves + count) - sum_of_blows(campaign, moves), 1);
}

int campaign_next_blow(const struct campaign *campaign)
{
    return next_blows(campaign, 1);
}

/* Each fight has a generator of its own, so a seed gives the same codes however they are fought. */
static struct random fight_random(const struct campaign *campaign)
{
    const struct campaign_progress *progress = &campaign->hero.progress;
    const struct random random = {hash_mix(progress->seed + (uint64_t)progress->fight)};
    return random_for_position(random, campaign_position(campaign));
}

static bool fits_clues(const struct campaign *campaign, const struct code *code)
{
    const struct campaign_progress *progress = &campaign->hero.progress;
    for (int peg = 0; peg < campaign->rules.pegs; peg++)
        if (progress->clues.fixed >> peg & 1 && code->peg[peg] != progress->secret.peg[peg])
            return false;
    return !(code_colors(campaign->rules.pegs, code) & progress->clues.absent);
}

static bool list_codes(const struct campaign *campaign, struct position position,
                       struct candidates *candidates)
{
    if (!candidates_list(candidates, position))
        return false;
    const uint64_t all = candidates->count;
    candidates->count = 0;
    for (uint64_t i = 0; i < all; i++)
        if (fits_clues(campaign, &candidates->codes[i]))
            candidates->codes[candidates->count++] = candidates->codes[i];
    return true;
}

bool campaign_list_by_clues(const struct campaign *campaign, struct code **codes, uint32_t *count)
{
    struct candidates candidates;
    const bool listed =
        list_codes(campaign, (struct position){.rules = &campaign->rules}, &candidates);
    *codes = candidates.codes;
    *count = (uint32_t)candidates.count;
    return listed;
}

static bool draw_fitting_code(const struct campaign *campaign, uint64_t salt, struct code *code)
{
    struct candidates candidates;
    struct random random = {fight_random(campaign).state + salt};
    if (!list_codes(campaign, campaign_position(campaign), &candidates))
        return false;
    *code = candidates.codes[random_below(&random, candidates.count)];
    candidates_free(&candidates);
    return true;
}

static void add_turn(struct campaign *campaign, struct turn turn)
{
    struct campaign_progress *progress = &campaign->hero.progress;
    campaign->turns[progress->guess_count] = turn;
    progress->guesses[progress->guess_count++] = turn.guess;
}

/* An evil maker is bound by the clues, as by a list of secrets. */
static bool answer_as_evil(struct campaign *campaign, struct code guess)
{
    struct rules rules = campaign->rules;
    struct position position = campaign_position(campaign);
    struct code *codes;
    struct score score;
    if (!campaign_list_by_clues(campaign, &codes, &rules.secrets.count))
        return false;
    rules.secrets.codes = codes;
    position.rules = &rules;
    const bool answered = evil_answer(position, guess, &score);
    free(codes);
    if (answered)
        add_turn(campaign, (struct turn){guess, score});
    return answered && draw_fitting_code(campaign, 0, &campaign->hero.progress.secret);
}

static bool play_guess(struct campaign *campaign, struct code guess, struct exchange *exchange)
{
    const struct campaign_progress *progress = &campaign->hero.progress;
    if (campaign->stage->maker != MAKER_EVIL)
        add_turn(campaign, turn_against(&campaign->rules, progress->secret, guess));
    else if (!answer_as_evil(campaign, guess))
        return false;
    exchange->guessed = true;
    exchange->turn = campaign->turns[progress->guess_count - 1];
    exchange->cracked = score_wins(&campaign->rules, exchange->turn.score);
    return true;
}

/* Shows the peg about which the codes that fit disagree most. */
static bool show_peg(struct campaign *campaign, struct clues *shown)
{
    struct campaign_progress *progress = &campaign->hero.progress;
    struct candidates candidates;
    if (!list_codes(campaign, campaign_position(campaign), &candidates))
        return false;
    uint64_t fewest = UINT64_MAX;
    for (int peg = 0; peg < campaign->rules.pegs; peg++) {
        uint64_t agreeing = 0;
        for (uint64_t i = 0; i < candidates.count; i++)
            agreeing += candidates.codes[i].peg[peg] == progress->secret.peg[peg];
        if (agreeing < fewest && !(progress->clues.fixed >> peg & 1)) {
            fewest = agreeing;
            shown->fixed = 1U << peg;
        }
    }
    candidates_free(&candidates);
    progress->clues.fixed |= shown->fixed;
    return true;
}

/* Of the colours that the secret lacks, strikes out those that most of the codes that fit have. */
static bool strike_colors(struct campaign *campaign, struct clues *shown)
{
    struct campaign_progress *progress = &campaign->hero.progress;
    const struct rules *rules = &campaign->rules;
    struct candidates candidates;
    if (!list_codes(campaign, campaign_position(campaign), &candidates))
        return false;
    uint64_t holding[MAX_COLORS] = {0};
    for (uint64_t i = 0; i < candidates.count; i++) {
        const color_mask colors = code_colors(rules->pegs, &candidates.codes[i]);
        for (int color = 0; color < rules->colors; color++)
            holding[color] += colors >> color & 1;
    }
    candidates_free(&candidates);
    for (int struck = 0; struck < STRUCK_COLORS; struck++) {
        const color_mask spared =
            code_colors(rules->pegs, &progress->secret) | progress->clues.absent;
        int best = -1;
        for (int color = 0; color < rules->colors; color++)
            if (!(spared & color_bit(color)) && (best < 0 || holding[color] > holding[best]))
                best = color;
        shown->absent |= best < 0 ? 0 : color_bit(best);
        progress->clues.absent |= shown->absent;
    }
    return true;
}

/* Of some random codes that fit, plays the one that leaves the fewest codes on average. */
static bool play_good_guess(struct campaign *campaign, struct exchange *exchange)
{
    const struct rules *rules = &campaign->rules;
    struct random random = {fight_random(campaign).state + 1};
    struct candidates candidates;
    struct code best = {{0}};
    uint64_t fewest_pairs = UINT64_MAX;
    if (!list_codes(campaign, campaign_position(campaign), &candidates))
        return false;
    for (int tried = 0; tried < TRIED_GUESSES; tried++) {
        const struct code guess = candidates.codes[random_below(&random, candidates.count)];
        uint64_t sizes[SCORE_NUMBERS] = {0}, pairs = 0; /* of codes that get the same score */
        for (uint64_t i = 0; i < candidates.count; i++)
            pairs += sizes[turn_against(rules, candidates.codes[i], guess).score.number]++;
        if (pairs < fewest_pairs) {
            fewest_pairs = pairs;
            best = guess;
        }
    }
    candidates_free(&candidates);
    return play_guess(campaign, best, exchange);
}

static bool use_special(struct campaign *campaign, struct exchange *exchange)
{
    exchange->damage = SPECIAL_DAMAGE;
    if (campaign->hero.hero_class == CLASS_SEER)
        return show_peg(campaign, &exchange->clues);
    if (campaign->hero.hero_class == CLASS_ROGUE)
        return play_good_guess(campaign, exchange);
    return strike_colors(campaign, &exchange->clues);
}

/* Two for each peg in place, and one for each that belongs elsewhere. */
static int closeness(const struct rules *rules, struct score score)
{
    if (rules->scoring != SCORING_MARKS)
        return 2 * score_blacks(score) + score_whites(score);
    int sum = 0;
    for (int peg = 0; peg < rules->pegs; peg++)
        sum += (int)score_mark(rules, score, peg);
    return sum;
}

static bool strike(struct campaign *campaign, struct hero_action action, struct exchange *exchange)
{
    const struct rules *rules = &campaign->rules;
    if (action.kind == ACTION_SPECIAL)
        return use_special(campaign, exchange);
    exchange->damage = campaign_plain_damage(campaign);
    if (action.kind == ACTION_ATTACK)
        return true;
    if (!play_guess(campaign, action.guess, exchange))
        return false;
    const int force = BASE_DAMAGE + campaign_attack(campaign);
    exchange->damage =
        max(force * closeness(rules, exchange->turn.score) / rules->pegs, LEAST_AIMED_DAMAGE);
    return true;
}

static void win_fight(struct campaign *campaign, struct exchange *exchange)
{
    struct character *hero = &campaign->hero;
    const bool last = hero->progress.fight == CAMPAIGN_FIGHTS;
    exchange->won = true;
    exchange->experience = EXPERIENCE_PER_FIGHT * hero->progress.fight;
    hero->experience = min(hero->experience + exchange->experience, MAX_EXPERIENCE);
    hero->victories = min(hero->victories + last, MAX_EXPERIENCE);
    hero->progress.beaten++;
    campaign->phase = last ? CAMPAIGN_WON : CAMPAIGN_CHOOSING;
}

static void strike_back(struct campaign *campaign, struct exchange *exchange)
{
    struct campaign_progress *progress = &campaign->hero.progress;
    const bool wrong_answer = campaign->stage->maker == MAKER_PUZZLE && exchange->guessed;
    exchange->hurt = next_blows(campaign, wrong_answer ? PUZZLE_BLOWS : 1);
    progress->wounds += exchange->hurt;
    if (campaign_life(campaign) == 0)
        campaign->phase = CAMPAIGN_LOST;
    else
        exchange->fled = wrong_answer;
}

bool campaign_act(struct campaign *campaign, struct hero_action action, struct exchange *exchange)
{
    struct campaign_progress *progress = &campaign->hero.progress;
    *exchange = exchange_begin(action.kind, &progress->attacks_to_special);
    if (exchange->too_early)
        return true;
    if (!strike(campaign, action, exchange))
        return false;
    if (exchange->cracked && action.kind == ACTION_AIM)
        exchange->damage = max(exchange->damage, progress->enemy_life);
    progress->enemy_life = exchange->cracked ? 0 : max(progress->enemy_life - exchange->damage, 0);
    if (progress->enemy_life == 0)
        win_fight(campaign, exchange);
    else if (action.kind != ACTION_SPECIAL)
        strike_back(campaign, exchange);
    progress->moves++;
    return true;
}

static bool pose_puzzle(struct campaign *campaign, struct random *random)
{
    struct puzzle_maker *maker = puzzle_maker_new(&campaign->rules);
    if (!maker)
        return false;
    struct puzzle puzzle;
    /* The search is bounded, but on these boards it seldom has to be repeated. */
    while (!puzzle_make(maker, random, campaign->stage->level, &puzzle))
        continue;
    puzzle_maker_free(maker);
    campaign->hero.progress.secret = puzzle.secret;
    for (int i = 0; i < puzzle.count; i++)
        add_turn(campaign, puzzle.turns[i]);
    return true;
}

static void set_stage(struct campaign *campaign)
{
    campaign->stage = stage_of(campaign->hero.progress.fight);
    campaign->rules = stage_rules(campaign->stage);
}

bool campaign_next_fight(struct campaign *campaign)
{
    struct campaign_progress *progress = &campaign->hero.progress;
    progress->fight++;
    set_stage(campaign);
    campaign->phase = CAMPAIGN_FIGHTING;
    progress->enemy_life = campaign->stage->life;
    progress->moves = progress->guess_count = 0;
    progress->clues = (struct clues){0};
    struct random random = fight_random(campaign);
    if (campaign->stage->maker == MAKER_PUZZLE)
        return pose_puzzle(campaign, &random);
    progress->secret = random_code(&random, &campaign->rules);
    return true;
}

int campaign_reward_amount(const struct campaign *campaign, enum reward reward)
{
    if (reward == REWARD_HEAL)
        return min(HEAL_LIFE, campaign->hero.progress.wounds);
    return reward == REWARD_CLUE ? 1 : SHARPEN_ATTACK;
}

bool campaign_choose(struct campaign *campaign, enum reward reward)
{
    struct campaign_progress *progress = &campaign->hero.progress;
    struct clues shown = {0};
    if (reward == REWARD_HEAL)
        progress->wounds -= campaign_reward_amount(campaign, reward);
    progress->sharpened += reward == REWARD_SHARPEN;
    return campaign_next_fight(campaign) && (reward != REWARD_CLUE || show_peg(campaign, &shown));
}

bool campaign_open(struct campaign *campaign, const struct character *hero, uint64_t seed)
{
    struct campaign_progress *progress = &campaign->hero.progress;
    campaign->hero = *hero;
    if (progress->fight == 0) {
        *progress = (struct campaign_progress){.seed = seed, .attacks_to_special = SPECIAL_CHARGE};
        return campaign_next_fight(campaign);
    }
    set_stage(campaign);
    campaign->phase = progress->enemy_life > 0 ? CAMPAIGN_FIGHTING : CAMPAIGN_CHOOSING;
    /* The hero's life may have been edited meanwhile. */
    progress->wounds = min(progress->wounds, hero_stats(hero).life - 1);
    for (int i = 0; i < progress->guess_count; i++)
        campaign->turns[i] = turn_against(&campaign->rules, progress->secret, progress->guesses[i]);
    return true;
}
