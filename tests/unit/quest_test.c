/* mm-quest's fights, and its roster's parser. */
#include <stdlib.h>

#include "base/minmax.h"
#include "quest/campaign.h"
#include "quest/endless.h"
#include "quest/roster_text.h"
#include "support.h"

static const struct character middling = {.own = true, .life = 100, .attack = 25, .defense = 25};

static struct roster builtin_roster(void)
{
    struct roster roster = {0};
    struct problem problem;
    ck_assert(roster_start(&roster, &problem));
    return roster;
}

static struct exchange act(struct run *run, struct hero_move move)
{
    const struct exchange exchange = run_move(run, move);
    if (exchange.won)
        ck_assert(run_next_fight(run));
    return exchange;
}

/* Of a guess at the code 1234 in an endless run. */
static int damage_of(struct run *run, struct code guess)
{
    run->fight.secret = (struct code){{0, 1, 2, 3}};
    return run_move(run, (struct hero_move){MOVE_GUESS, guess}).damage;
}

START_TEST(endless_damage_follows_the_manual)
{
    struct character enemy = {.life = 60, .attack = 18, .defense = 20};
    const struct roster roster = {.characters = &enemy, .count = 1};
    struct run run;
    endless_start(&run, &middling, &roster, (struct random){1});
    while (run.state.fight < 6)
        ck_assert(run_next_fight(&run));
    ck_assert_int_eq(run.fight.life, 2160);
    ck_assert_int_eq(run_move(&run, (struct hero_move){MOVE_ATTACK}).damage, 25);
    ck_assert_int_eq(damage_of(&run, (struct code){{4, 4, 4, 4}}), 1);
    ck_assert_int_eq(damage_of(&run, (struct code){{4, 0, 4, 4}}), 6);
    ck_assert_int_eq(damage_of(&run, (struct code){{0, 4, 4, 4}}), 12);
    ck_assert_int_eq(damage_of(&run, (struct code){{0, 1, 3, 4}}), 31);

    /* 18 / 6 * 25 / 20 * 50 / 75 is 2.5. */
    int total = 0;
    for (int i = 0; i < 10000; i++)
        total += run.kind->strike_back(&run, 1);
    ck_assert_int_lt(abs(total - 25000), 200);
}
END_TEST

START_TEST(cracking_fells_ever_tougher_enemies_with_larger_codes)
{
    struct roster roster = builtin_roster();
    struct run run;
    endless_start(&run, &middling, &roster, (struct random){1});
    uint64_t codes = 0;
    for (int fight = 1; fight <= 1200; fight++) {
        const struct character *enemy = run.enemy;
        ck_assert_int_eq(run.fight.life, enemy->life * min(fight, 999) * min(fight, 999));
        ck_assert_uint_ge(rules_code_count(&run.fight.rules), codes);
        codes = rules_code_count(&run.fight.rules);
        const int life = run.fight.life;
        const struct exchange exchange =
            act(&run, (struct hero_move){MOVE_GUESS, run.fight.secret});
        ck_assert(exchange.cracked && exchange.won && exchange.damage >= life);
        ck_assert_ptr_ne(run.enemy, enemy);
    }
    ck_assert_uint_eq(codes, 531441);
    ck_assert_int_eq(run_life(&run), middling.life);
    roster_free(&roster);
}
END_TEST

/* Each bit of the loop's index takes one stat to an extreme. */
START_TEST(every_run_ends)
{
    const struct character hero = {
        .own = true,
        .life = MAX_LIFE,
        .attack = _i & 1 ? MAX_SKILL : 1,
        .defense = _i & 2 ? MAX_SKILL : 1,
    };
    struct character enemy = {
        .life = _i & 4 ? MAX_LIFE : 1,
        .attack = _i & 8 ? MAX_SKILL : 1,
        .defense = _i & 16 ? MAX_SKILL : 1,
    };
    const struct roster roster = {.characters = &enemy, .count = 1};
    struct run run;
    endless_start(&run, &hero, &roster, (struct random){1});
    int actions = 0;
    while (run_life(&run) > 0 && actions++ < 2 * MAX_LIFE)
        act(&run, (struct hero_move){.kind = _i & 32 ? MOVE_GUESS : MOVE_ATTACK});
    ck_assert_int_eq(run_life(&run), 0);
}
END_TEST

START_TEST(a_seed_fixes_the_enemies_however_they_are_fought)
{
    struct roster roster = builtin_roster();
    struct run slow, quick;
    endless_start(&slow, &middling, &roster, (struct random){5});
    endless_start(&quick, &middling, &roster, (struct random){5});
    while (slow.state.beaten < 2)
        act(&slow, (struct hero_move){.kind = MOVE_ATTACK});
    while (quick.state.beaten < 2)
        act(&quick, (struct hero_move){MOVE_GUESS, quick.fight.secret});
    ck_assert_ptr_eq(slow.enemy, quick.enemy);
    ck_assert(code_equal(slow.fight.secret, quick.fight.secret));
    roster_free(&roster);
}
END_TEST

static struct text written(const struct roster *roster, char **bytes)
{
    size_t length;
    FILE *out = open_memstream(bytes, &length);
    ck_assert(roster_write(out, roster));
    fclose(out);
    return (struct text){*bytes, length};
}

START_TEST(a_roster_cut_anywhere_is_refused)
{
    struct roster roster = builtin_roster();
    char *bytes;
    const struct text whole = written(&roster, &bytes);
    roster_free(&roster);
    for (size_t length = 1; length <= whole.length; length++) {
        struct problem problem;
        const bool opened = roster_read((struct text){bytes, length}, &roster, &problem);
        ck_assert_int_eq(opened, length >= whole.length - 1);
        ck_assert(opened ? roster.count == BUILTIN_ENEMIES
                         : strncmp(problem.text, "line ", 5) == 0);
        roster_free(&roster);
    }
    free(bytes);
}
END_TEST

START_TEST(the_fullest_roster_is_read_back_and_takes_no_more)
{
    struct roster roster = builtin_roster(), again;
    struct problem problem;
    struct roster_change change = {.kind = CHANGE_NEW,
                                   .values = {.attack = 1, .defense = 1, .name = {"A"}}};
    while (roster_apply(&roster, &change, &problem))
        continue;
    ck_assert_uint_eq(roster.count, MAX_CHARACTERS);
    ck_assert_ptr_nonnull(strstr(problem.text, "at most 10000"));
    char *bytes;
    ck_assert(roster_read(written(&roster, &bytes), &again, &problem));
    ck_assert_uint_eq(again.count, MAX_CHARACTERS);
    free(bytes);
    roster_free(&roster);
    roster_free(&again);
}
END_TEST

/* Random actions, with the hero read back from a roster's text after each. */
START_TEST(a_campaign_keeps_its_word_and_can_always_be_saved)
{
    struct random random = {(uint64_t)_i};
    const struct character hero = {.id = 1,
                                   .own = true,
                                   .life = MAX_LIFE,
                                   .attack = 1,
                                   .defense = MAX_SKILL,
                                   .name = {"A"},
                                   .hero_class = _i % CLASS_COUNT};
    struct run run, resumed;
    campaign_start(&run, &hero, random_next(&random));
    while (run.phase < RUN_WON) {
        struct character stored = run.hero;
        struct roster roster = {&stored, 1, 1, 2}, again;
        struct problem problem;
        char *bytes;
        stored.saved = campaign_saved(&run);
        ck_assert_msg(roster_read(written(&roster, &bytes), &again, &problem), "%s", problem.text);
        campaign_resume(&resumed, again.characters);
        ck_assert(run.phase != RUN_BETWEEN || run_next_fight(&run));
        ck_assert_int_eq(resumed.phase, run.phase);
        ck_assert_uint_eq(resumed.fight.candidate_count, run.fight.candidate_count);
        /* So an evil maker has never lied: its latest secret gives every score that it gave. */
        for (size_t i = 0; i < run.fight.turn_count; i++)
            ck_assert(turn_equal(&resumed.fight.turns[i], &run.fight.turns[i]));
        free(bytes);
        roster_free(&again);

        run.state.wounds = 0;
        if (run.phase == RUN_CHOOSING)
            ck_assert(campaign_choose(&run, random_below(&random, REWARD_COUNT)));
        else
            run_move(&run, (struct hero_move){random_below(&random, 3),
                                              random_code(&random, &run.fight.rules)});
    }
    ck_assert_int_eq(run.phase, RUN_WON);
}
END_TEST

/* A saved fight is refused unless the rows that it may still need are sure to fit. */
START_TEST(every_enemy_falls_before_the_rows_run_out)
{
    for (int fight = 1; fight <= CAMPAIGN_FIGHTS; fight++)
        ck_assert_int_lt(stage_of(fight)->life / LEAST_AIMED_DAMAGE + 1, MAX_TRIES);
}
END_TEST

START_TEST(every_fight_fits_its_tables)
{
    for (int fight = 1; fight <= CAMPAIGN_FIGHTS; fight++) {
        const struct rules rules = stage_rules(stage_of(fight));
        ck_assert_int_le(score_count(&rules), MAX_FIGHT_SCORES);
        ck_assert_uint_le(rules_code_count(&rules), MAX_FIGHT_CODES);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, endless_damage_follows_the_manual);
    tcase_add_test(tests, cracking_fells_ever_tougher_enemies_with_larger_codes);
    tcase_add_loop_test(tests, every_run_ends, 0, 64);
    tcase_add_test(tests, a_seed_fixes_the_enemies_however_they_are_fought);
    tcase_add_loop_test(tests, a_campaign_keeps_its_word_and_can_always_be_saved, 0, 12);
    tcase_add_test(tests, every_enemy_falls_before_the_rows_run_out);
    tcase_add_test(tests, every_fight_fits_its_tables);
    tcase_add_test(tests, a_roster_cut_anywhere_is_refused);
    tcase_add_test(tests, the_fullest_roster_is_read_back_and_takes_no_more);
}
