/* mm-quest's balance, by simulation. Run by itself, it prints the figures in mastermind(7). */
#include <stdio.h>
#include <stdlib.h>

#include "quest/run.h"
#include "solve/solver.h"
#include "support.h"

enum { RUNS = 1000 };

enum style { ONLY_ATTACKS, ATTACKS_AND_SPECIALS, AIMS_AT_RANDOM, AIMS_WITH_SOLVER };

struct player {
    enum style style;
    struct random random;
    struct solver *solvers[MAX_PEGS + 1][MAX_COLORS + 1];
};

static struct code solved_guess(struct player *player, const struct fight *fight)
{
    struct solver **solver = &player->solvers[fight->rules.pegs][fight->rules.colors];
    const struct settings settings = solver_defaults(&fight->rules);
    if (!*solver)
        *solver = solver_new(&fight->rules, &settings, 1);
    const struct position position = {&fight->rules, fight->turns, fight->turn_count};
    struct code guess;
    if (!*solver || solver_guess(*solver, position, &guess) != SOLVED)
        ck_abort_msg("the solver gave no guess");
    return guess;
}

static struct hero_action choose(struct player *player, const struct run *run)
{
    if (player->style == AIMS_WITH_SOLVER)
        return (struct hero_action){ACTION_AIM, solved_guess(player, &run->fight)};
    if (player->style == AIMS_AT_RANDOM)
        return (struct hero_action){ACTION_AIM, random_code(&player->random, &run->fight.rules)};
    const bool special = player->style == ATTACKS_AND_SPECIALS && run->attacks_to_special == 0;
    return (struct hero_action){.kind = special ? ACTION_SPECIAL : ACTION_ATTACK};
}

/* Over the runs that --seed 1, --seed 2 and so on give. */
static double mean_beaten(struct player *player, enum style style, const struct character *hero)
{
    struct roster roster = {0};
    struct problem problem;
    ck_assert(roster_start(&roster, &problem));
    player->style = style;
    const int runs = getenv("SANITIZED") ? RUNS / 20 : RUNS;
    int beaten = 0;
    for (int number = 1; number <= runs; number++) {
        char seed[16];
        snprintf(seed, sizeof seed, "%d", number);
        struct run run;
        run_start(&run, &roster, hero, random_from_text(seed));
        while (run.life > 0)
            if (run_act(&run, choose(player, &run)).won)
                run_next_fight(&run);
        beaten += run.beaten;
    }
    roster_free(&roster);
    return (double)beaten / runs;
}

START_TEST(skill_pays_and_luck_does_not)
{
    static const int stats[][2] = {{25, 25}, {1, 1}, {50, 1}, {1, 50}, {50, 50}};
    struct player player = {.random = {1}};
    puts("attack defense only-1 1-and-2 random solver");
    for (size_t i = 0; i < LENGTH(stats); i++) {
        const struct character hero = {
            .own = true, .life = NEW_HERO_LIFE, .attack = stats[i][0], .defense = stats[i][1]};
        const double plain = mean_beaten(&player, ONLY_ATTACKS, &hero);
        const double special = mean_beaten(&player, ATTACKS_AND_SPECIALS, &hero);
        const double random = mean_beaten(&player, AIMS_AT_RANDOM, &hero);
        const double solver = mean_beaten(&player, AIMS_WITH_SOLVER, &hero);
        printf("%6d %7d %6.2f %7.2f %6.2f %6.2f\n", hero.attack, hero.defense, plain, special,
               random, solver);
        ck_assert(solver >= 2 * plain && solver >= 2 * special);
        ck_assert(random <= plain && random <= special);
    }
    fflush(stdout);
    for (int pegs = 0; pegs <= MAX_PEGS; pegs++)
        for (int colors = 0; colors <= MAX_COLORS; colors++)
            if (player.solvers[pegs][colors])
                solver_free(player.solvers[pegs][colors]);
}
END_TEST

START_TEST(a_middling_hero_wins_a_few_fights_by_attacking)
{
    const struct character hero = {.own = true, .life = NEW_HERO_LIFE, .attack = 25, .defense = 25};
    struct player player = {0};
    const double beaten = mean_beaten(&player, ONLY_ATTACKS, &hero);
    ck_assert(beaten >= 2.5 && beaten <= 5);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_set_timeout(tests, 120);
    tcase_add_test(tests, skill_pays_and_luck_does_not);
    tcase_add_test(tests, a_middling_hero_wins_a_few_fights_by_attacking);
}
