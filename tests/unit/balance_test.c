/* The campaign's balance, by simulation. BALANCE_SEEDS=1000 gives the table in mastermind(7). */
#include <stdio.h>
#include <stdlib.h>

#include "base/hash.h"
#include "base/minmax.h"
#include "quest/run.h"
#include "solve/solver.h"
#include "support.h"

enum { QUICK_SEEDS = 24, FULL_SEEDS = 1000, FULL_HEAL = 21 };

enum style { ATTACKS, FITS, SOLVES };

/* Ways to choose rewards. A mix heals unless some of that would be wasted, and otherwise sharpens.
 */
enum reward_rule {
    MIX,
    MIX_WITH_ARMOR,
    MIX_WITH_CLUE,
    ONLY_HEAL,
    ONLY_SHARPEN,
    ONLY_CLUE,
    ONLY_FOURTH,
    REWARD_RULES
};

struct player {
    enum style style;
    enum reward_rule rule;
    int attack, defense, experience;
    int saved_fight; /* of a campaign from version 2 of the roster, or 0 for a new one */
};

struct tally {
    int victories, beaten, cracked, most_beaten;
};

/* The solver is told the clues as a list of secrets, as in the manual's script. */
static struct code ask_solver(const struct fight *fight)
{
    static struct code all[MAX_FIGHT_CODES], secrets[MAX_FIGHT_CODES];
    struct rules rules = fight->rules;
    struct code guess = code_first(&rules);
    if (fight->clues.fixed || fight->clues.absent) {
        uint32_t count = 0, fitting = 0;
        do {
            all[count++] = secrets[fitting] = guess;
            fitting += fight_fits_clues(fight, &guess);
        } while (code_next(&rules, &guess));
        rules.secrets = (struct code_list){.count = fitting, .codes = secrets};
        rules.guesses = (struct code_list){.count = count, .codes = all};
    }
    const struct position position = {&rules, fight->turns, fight->turn_count};
    const struct settings settings = solver_defaults(&rules);
    struct solver *solver = solver_new(&rules, &settings, 1);
    if (!solver || solver_guess(solver, position, &guess) != SOLVED)
        ck_abort_msg("the solver gave no guess");
    solver_free(solver);
    return guess;
}

/* Thousands of campaigns ask the solver the same few questions. */
static struct code solver_move(const struct run *run)
{
    static struct {
        uint64_t key;
        struct code guess;
    } known[1 << 18];
    const struct fight *fight = &run->fight;
    if (fight->candidate_count == 1)
        return fight->candidates[0];
    uint64_t key = hash_mix(hash_mix(fight->clues.absent + 1) + (uint64_t)run->state.fight);
    key = hash_mix(key + fight->rules.scoring);
    for (int peg = 0; peg < fight->rules.pegs; peg++)
        key = hash_mix(key + (fight->clues.fixed >> peg & 1 ? fight->secret.peg[peg] + 1U : 0));
    for (size_t i = 0; i < fight->turn_count; i++)
        key = turn_hash(key, &fight->turns[i]);
    const size_t slot = key % LENGTH(known);
    if (known[slot].key != key) {
        known[slot].key = key;
        known[slot].guess = ask_solver(fight);
    }
    return known[slot].guess;
}

/* As in the manual's script, a guesser uses the special when it is ready, but not on a puzzle. */
static struct hero_move choose_move(enum style style, const struct run *run, struct random *random)
{
    const struct fight *fight = &run->fight;
    if (run->state.attacks_to_special == 0 &&
        (style == ATTACKS || fight->stage.maker != MAKER_PUZZLE))
        return (struct hero_move){MOVE_SPECIAL};
    if (style == ATTACKS)
        return (struct hero_move){MOVE_ATTACK};
    if (style == SOLVES)
        return (struct hero_move){MOVE_GUESS, solver_move(run)};
    return (struct hero_move){MOVE_GUESS,
                              fight->candidates[random_below(random, fight->candidate_count)]};
}

static enum reward choose_reward(enum reward_rule rule, const struct run *run)
{
    if (rule == ONLY_CLUE || (rule == MIX_WITH_CLUE && run->state.fight + 1 == CAMPAIGN_FIGHTS))
        return REWARD_CLUE;
    if (rule == ONLY_FOURTH)
        return reward_offered(run, 3);
    if (rule == ONLY_HEAL || (rule != ONLY_SHARPEN && run->state.wounds >= FULL_HEAL))
        return REWARD_HEAL;
    return rule == MIX_WITH_ARMOR && reward_offered(run, 3) == REWARD_ARMOR ? REWARD_ARMOR
                                                                            : REWARD_SHARPEN;
}

static int seed_count(void)
{
    const char *given = getenv("BALANCE_SEEDS");
    return given ? (int)strtol(given, NULL, 10) : getenv("SANITIZED") ? 2 : QUICK_SEEDS;
}

/* Plays the campaigns that --seed 1, --seed 2 and so on give. */
static struct tally play(struct player player, enum hero_class hero_class)
{
    const struct character hero = {.attack = player.attack,
                                   .defense = player.defense,
                                   .hero_class = hero_class,
                                   .experience = player.experience};
    struct tally tally = {0};
    for (int seed = 1; seed <= seed_count(); seed++) {
        struct random random = random_from_text(string_format("%d", seed).text);
        struct run run;
        campaign_start(&run, &hero, random.state);
        if (player.saved_fight > 0) { /* with the most life, and an enemy about to fall */
            run.state.fight = player.saved_fight - 1;
            ck_assert(run_next_fight(&run));
            run.state.life = MAX_LIFE;
            run.state.sharpened = player.saved_fight - 1;
            run.fight.life = 1;
        }
        while (run.phase < RUN_WON) {
            if (run.phase == RUN_FIGHTING)
                run_move(&run, choose_move(player.style, &run, &random));
            else if (!reward_take(&run, choose_reward(player.rule, &run)))
                ck_abort();
        }
        tally.victories += run.phase == RUN_WON;
        tally.beaten += run.state.beaten;
        tally.cracked += run.state.cracked;
        tally.most_beaten = max(tally.most_beaten, run.state.beaten);
    }
    return tally;
}

/* The points by which a figure may miss its target, because so few seeds are played. */
static double slack(void)
{
    return seed_count() >= FULL_SEEDS ? 0 : seed_count() >= QUICK_SEEDS ? 15 : 100;
}

struct table_row {
    double of[CLASS_COUNT];
};

static void print_row(const char *label, struct table_row row)
{
    printf("%-36s %6.1f %6.1f %6.1f\n", label, row.of[0], row.of[1], row.of[2]);
    fflush(stdout);
}

/* The percentage of campaigns won. If `cracked` is given, also that of the beaten enemies whose
 * code was cracked. */
static struct table_row measure(const char *label, struct player player, struct table_row *cracked)
{
    struct table_row won;
    for (enum hero_class one = 0; one < CLASS_COUNT; one++) {
        const struct tally tally = play(player, one);
        won.of[one] = 100.0 * tally.victories / seed_count();
        if (cracked)
            cracked->of[one] = 100.0 * tally.cracked / tally.beaten;
    }
    print_row(label, won);
    return won;
}

START_TEST(the_solver_wins_by_cracking_codes)
{
    struct table_row cracked;
    const struct table_row won =
        measure("mm-solve, mix", (struct player){SOLVES, MIX, 1, 1}, &cracked);
    print_row("  its enemies that fell to their code", cracked);
    for (int one = 0; one < CLASS_COUNT; one++)
        ck_assert(won.of[one] > 85 - slack() && cracked.of[one] >= 90 - slack() / 5);
}
END_TEST

START_TEST(guesses_that_fit_win_half_and_rewards_matter)
{
    static const char *const labels[REWARD_RULES] = {"fits, mix",
                                                     "fits, mix with armor",
                                                     "fits, mix with a last clue",
                                                     "fits, always heal",
                                                     "fits, always sharpen",
                                                     "fits, always clue",
                                                     "fits, always the fourth"};
    struct table_row won[REWARD_RULES];
    enum reward_rule best[CLASS_COUNT] = {MIX};
    for (enum reward_rule rule = 0; rule < REWARD_RULES; rule++)
        won[rule] = measure(labels[rule], (struct player){FITS, rule, 1, 1}, NULL);
    for (int one = 0; one < CLASS_COUNT; one++) {
        ck_assert(won[MIX].of[one] >= 35 - slack());
        for (enum reward_rule rule = 0; rule < REWARD_RULES; rule++) {
            const double share = won[rule].of[one];
            ck_assert(share <= (rule < ONLY_HEAL ? 65 : won[MIX].of[one] - 10) + slack());
            best[one] = share > won[best[one]].of[one] ? rule : best[one];
        }
    }
    ck_assert(slack() > 0 || best[0] != best[1] || best[1] != best[2]);
}
END_TEST

/* New heroes and those of the highest level, with attack and defense even and at their extremes. */
START_TEST(attacks_alone_win_three_fights_at_most)
{
    static const int splits[][2] = {{1, MAX_SKILL}, {1, 1}, {MAX_SKILL, 1}};
    static const enum reward_rule rules[] = {ONLY_HEAL, ONLY_SHARPEN, MIX_WITH_ARMOR, ONLY_CLUE,
                                             ONLY_FOURTH};
    struct table_row most = {{0}};
    for (size_t i = 0; i < 2 * LENGTH(splits) * LENGTH(rules); i++) {
        const int *split = splits[i / 2 % LENGTH(splits)];
        const struct player player = {ATTACKS, rules[i / 2 / LENGTH(splits)], split[0], split[1],
                                      i % 2 ? MAX_EXPERIENCE : 0};
        for (enum hero_class one = 0; one < CLASS_COUNT; one++) {
            const int beaten = play(player, one).most_beaten;
            most.of[one] = beaten > most.of[one] ? beaten : most.of[one];
        }
    }
    print_row("attacks alone: the most fights won", most);
    for (int one = 0; one < CLASS_COUNT; one++)
        ck_assert(most.of[one] <= 3);
}
END_TEST

START_TEST(attacks_alone_do_not_carry_a_campaign_of_version_2)
{
    for (int fight = 1; fight <= CAMPAIGN_FIGHTS; fight++) {
        const struct player player = {ATTACKS, ONLY_HEAL, MAX_SKILL, 1, MAX_EXPERIENCE, fight};
        ck_assert_int_le(play(player, _i).most_beaten, 3);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_set_timeout(tests, 3600);
    tcase_add_test(tests, the_solver_wins_by_cracking_codes);
    tcase_add_test(tests, guesses_that_fit_win_half_and_rewards_matter);
    tcase_add_test(tests, attacks_alone_win_three_fights_at_most);
    tcase_add_loop_test(tests, attacks_alone_do_not_carry_a_campaign_of_version_2, 0, CLASS_COUNT);
}
