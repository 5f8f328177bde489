/* The campaign's balance, by simulation. BALANCE_SEEDS=1000 gives the table in mastermind(7). */
#include <stdio.h>
#include <stdlib.h>

#include "base/array.h"
#include "base/hash.h"
#include "base/minmax.h"
#include "quest/campaign.h"
#include "solve/solver.h"
#include "support.h"

enum { QUICK_SEEDS = 16, FULL_SEEDS = 1000, FIRST_LATE_FIGHT = 7 };

enum style { ONLY_ATTACKS, FITS, FITS_WITHOUT_SPECIAL, SOLVES };

struct player {
    enum style style;
    enum hero_class hero_class;
    int attack, defense;
};

struct tally {
    int victories, late_fallen, late_uncracked;
    int moves; /* in the campaigns that were won */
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
    const struct settings settings = solver_defaults(&rules);
    struct solver *solver = solver_new(&rules, &settings, 1);
    if (!solver || solver_guess(solver, (struct position){&rules, fight->turns, fight->turn_count},
                                &guess) != SOLVED)
        ck_abort_msg("the solver gave no guess");
    solver_free(solver);
    return guess;
}

/* Thousands of campaigns ask the solver the same first few questions. */
static struct code solver_guess_of(const struct run *run)
{
    static struct {
        uint64_t key;
        struct code guess;
    } known[1 << 18];
    const struct fight *fight = &run->fight;
    uint64_t key =
        hash_mix(fight->clues.absent * (CAMPAIGN_FIGHTS + 1) + (uint64_t)run->state.fight);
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

/* As the manual's script does: the special whenever it is ready, except against a puzzle. */
static struct hero_move choose(enum style style, const struct run *run, struct random *random)
{
    const struct fight *fight = &run->fight;
    if (style == ONLY_ATTACKS)
        return (struct hero_move){.kind = MOVE_ATTACK};
    if (style != FITS_WITHOUT_SPECIAL && run->state.attacks_to_special == 0 &&
        fight->stage.maker != MAKER_PUZZLE)
        return (struct hero_move){.kind = MOVE_SPECIAL};
    return (struct hero_move){
        MOVE_GUESS, style == SOLVES
                        ? solver_guess_of(run)
                        : fight->candidates[random_below(random, fight->candidate_count)]};
}

static void play(struct player player, const char *seed, struct tally *tally)
{
    const struct character hero = {.own = true,
                                   .life = NEW_HERO_LIFE,
                                   .attack = player.attack,
                                   .defense = player.defense,
                                   .hero_class = player.hero_class};
    struct random random = random_from_text(seed);
    struct run run;
    int moves = 0;
    campaign_start(&run, &hero, random.state);
    while (run.phase < RUN_WON) {
        if (run.phase == RUN_CHOOSING) {
            /* It heals unless some of that would be wasted. */
            ck_assert(campaign_choose(&run, run.state.wounds >= HEAL_LIFE ? REWARD_HEAL
                                                                          : REWARD_SHARPEN));
            continue;
        }
        const struct exchange exchange = run_move(&run, choose(player.style, &run, &random));
        const bool late = exchange.won && run.state.fight >= FIRST_LATE_FIGHT;
        moves++;
        tally->late_fallen += late;
        tally->late_uncracked += late && !exchange.cracked;
    }
    tally->moves += run.phase == RUN_WON ? moves : 0;
    tally->victories += run.phase == RUN_WON;
}

static int seed_count(void)
{
    const char *given = getenv("BALANCE_SEEDS");
    return given ? (int)strtol(given, NULL, 10) : getenv("SANITIZED") ? 2 : QUICK_SEEDS;
}

/* The points by which a figure may miss its target, because so few seeds are played. */
static double slack(void)
{
    return seed_count() >= FULL_SEEDS ? 0 : seed_count() >= QUICK_SEEDS ? 25 : 100;
}

struct shares {
    double least, most; /* of the classes' victories */
    double uncracked;
};

/* Plays the campaigns that --seed 1, --seed 2 and so on give, and prints a row of the table. */
static struct shares measure(const char *label, enum style style, int attack, int defense)
{
    struct shares shares = {.least = 100};
    struct tally tally = {0};
    printf("%-16s %2d:%-2d", label, attack, defense);
    for (enum hero_class hero_class = 0; hero_class < CLASS_COUNT; hero_class++) {
        const int before = tally.victories;
        for (int number = 1; number <= seed_count(); number++) {
            char seed[16];
            snprintf(seed, sizeof seed, "%d", number);
            play((struct player){style, hero_class, attack, defense}, seed, &tally);
        }
        const double share = 100.0 * (tally.victories - before) / seed_count();
        shares.least = share < shares.least ? share : shares.least;
        shares.most = share > shares.most ? share : shares.most;
        printf(" %6.1f", share);
    }
    shares.uncracked = 100.0 * tally.late_uncracked / max(tally.late_fallen, 1);
    if (tally.victories > 0)
        printf(" %9.1f %5.1f", shares.uncracked, (double)tally.moves / tally.victories);
    putchar('\n');
    fflush(stdout);
    return shares;
}

START_TEST(skill_wins_and_no_class_or_split_does)
{
    static const int splits[][2] = {{1, 3}, {1, 1}, {3, 1}};
    puts("player           split knight   seer  rogue uncracked moves");
    double least = 100, most = 0;
    bool met = true;
    for (size_t i = 0; i < LENGTH(splits); i++) {
        const int attack = splits[i][0], defense = splits[i][1];
        const struct shares attacks = measure("only attacks", ONLY_ATTACKS, attack, defense);
        const struct shares plain =
            measure("fits, no special", FITS_WITHOUT_SPECIAL, attack, defense);
        const struct shares fits = measure("fits", FITS, attack, defense);
        /* The solver's rows take the most time. */
        if (attack == defense || seed_count() > QUICK_SEEDS)
            met &= measure("solver", SOLVES, attack, defense).least > 85 - slack();
        least = fits.least < least ? fits.least : least;
        most = fits.most > most ? fits.most : most;
        met &= attacks.most == 0 && plain.most <= fits.least - 10 + slack() &&
               fits.uncracked >= 25 - slack();
    }
    ck_assert(met);
    ck_assert(least >= 35 - slack() && most <= 65 + slack() && most - least <= 15 + 2 * slack());
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_set_timeout(tests, 3600);
    tcase_add_test(tests, skill_wins_and_no_class_or_split_does);
}
