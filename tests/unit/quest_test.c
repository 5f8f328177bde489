/* mm-quest's combat, and its roster's parser. */
#include <stdlib.h>

#include "quest/campaign.h"
#include "quest/enemies.h"
#include "quest/roster_text.h"
#include "quest/run.h"
#include "support.h"

static const struct character middling = {.own = true, .life = 100, .attack = 25, .defense = 25};

static struct roster builtin_roster(void)
{
    struct roster roster = {0};
    struct problem problem;
    ck_assert(roster_start(&roster, &problem));
    return roster;
}

static struct exchange act(struct run *run, struct hero_action action)
{
    const struct exchange exchange = run_act(run, action);
    if (exchange.won)
        run_next_fight(run);
    return exchange;
}

START_TEST(damage_follows_the_manual)
{
    const struct character enemy = {.life = 60, .attack = 18, .defense = 20};
    ck_assert_int_eq(combat_enemy_life(&enemy, 3), 540);
    ck_assert_int_eq(combat_attack(&middling, &enemy), 25);
    ck_assert_int_eq(combat_aimed(&middling, &enemy, 4, score_of(2, 1)), 31);
    ck_assert_int_eq(combat_aimed(&middling, &enemy, 4, score_of(0, 0)), 1);

    /* 18 / 6 * 25 / 20 * 50 / 75 is 2.5. */
    struct random dice = {1};
    int total = 0;
    for (int i = 0; i < 10000; i++)
        total += combat_counterattack(&enemy, &middling, 6, &dice);
    ck_assert_int_lt(abs(total - 25000), 200);
}
END_TEST

START_TEST(a_better_score_hits_harder)
{
    const struct character enemy = enemy_builtin(_i);
    for (uint8_t black = 0; black < 4; black++) {
        for (uint8_t white = 0; black + white < 4; white++) {
            const int less = combat_aimed(&middling, &enemy, 4, score_of(black, white));
            const int more = combat_aimed(&middling, &enemy, 4, score_of(black, white + 1));
            const int most = combat_aimed(&middling, &enemy, 4, score_of(black + 1, white));
            ck_assert(less < more && more < most);
        }
    }
}
END_TEST

START_TEST(cracking_fells_ever_tougher_enemies_with_larger_codes)
{
    struct roster roster = builtin_roster();
    struct run run;
    run_start(&run, &roster, &middling, (struct random){1});
    uint64_t codes = 0;
    for (int fight = 1; fight <= 1200; fight++) {
        const struct character *enemy = run.fight.enemy;
        ck_assert_int_ge(run.fight.life, combat_enemy_life(enemy, fight - 1));
        ck_assert_uint_ge(rules_code_count(&run.fight.rules), codes);
        codes = rules_code_count(&run.fight.rules);
        const int life = run.fight.life;
        const struct exchange exchange =
            act(&run, (struct hero_action){ACTION_AIM, run.fight.secret});
        ck_assert(exchange.cracked && exchange.won && exchange.damage >= life);
        ck_assert_ptr_ne(run.fight.enemy, enemy);
    }
    ck_assert_uint_eq(codes, 531441);
    ck_assert_int_eq(run.life, middling.life);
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
    run_start(&run, &roster, &hero, (struct random){1});
    int actions = 0;
    while (run.life > 0 && actions++ < 2 * MAX_LIFE)
        act(&run, (struct hero_action){.kind = _i & 32 ? ACTION_AIM : ACTION_ATTACK});
    ck_assert_int_eq(run.life, 0);
}
END_TEST

START_TEST(a_seed_fixes_the_enemies_however_they_are_fought)
{
    struct roster roster = builtin_roster();
    struct run slow, quick;
    run_start(&slow, &roster, &middling, (struct random){5});
    run_start(&quick, &roster, &middling, (struct random){5});
    while (slow.beaten < 2)
        act(&slow, (struct hero_action){.kind = ACTION_ATTACK});
    while (quick.beaten < 2)
        act(&quick, (struct hero_action){ACTION_AIM, quick.fight.secret});
    ck_assert_ptr_eq(slow.fight.enemy, quick.fight.enemy);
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
    struct campaign campaign, resumed;
    ck_assert(campaign_open(&campaign, &hero, random_next(&random)));
    while (campaign.phase < CAMPAIGN_WON) {
        struct roster roster = {&campaign.hero, 1, 1, 2}, again;
        struct problem problem;
        char *bytes;
        ck_assert_msg(roster_read(written(&roster, &bytes), &again, &problem), "%s", problem.text);
        ck_assert(campaign_open(&resumed, again.characters, 0));
        ck_assert_int_eq(resumed.phase, campaign.phase);
        /* So an evil maker has never lied: its latest secret gives every score that it gave. */
        for (int i = 0; i < campaign.hero.progress.guess_count; i++)
            ck_assert(turn_equal(&resumed.turns[i], &campaign.turns[i]));
        free(bytes);
        roster_free(&again);

        const struct hero_action action = {ACTION_ATTACK + random_below(&random, 3),
                                           random_code(&random, &campaign.rules)};
        struct exchange exchange = {0};
        campaign.hero.progress.wounds = 0;
        if (campaign.phase == CAMPAIGN_CHOOSING)
            ck_assert(campaign_choose(&campaign, random_below(&random, REWARD_COUNT)));
        else
            ck_assert(campaign_act(&campaign, action, &exchange));
        ck_assert(!exchange.fled || campaign_next_fight(&campaign));
    }
    ck_assert_int_eq(campaign.phase, CAMPAIGN_WON);
}
END_TEST

/* A saved fight is refused unless the rows that it may still need are sure to fit. */
START_TEST(every_enemy_falls_before_the_rows_run_out)
{
    for (int fight = 1; fight <= CAMPAIGN_FIGHTS; fight++)
        ck_assert_int_lt(stage_of(fight)->life / LEAST_AIMED_DAMAGE + 1, MAX_TRIES);
}
END_TEST

/* A rogue's special counts the codes for each score in a table of this size. */
START_TEST(no_fight_has_more_scores_than_a_counted_one)
{
    for (int fight = 1; fight <= CAMPAIGN_FIGHTS; fight++) {
        const struct rules rules = stage_rules(stage_of(fight));
        ck_assert_int_le(score_count(&rules), SCORE_NUMBERS);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, damage_follows_the_manual);
    tcase_add_loop_test(tests, a_better_score_hits_harder, 1, BUILTIN_ENEMIES + 1);
    tcase_add_test(tests, cracking_fells_ever_tougher_enemies_with_larger_codes);
    tcase_add_loop_test(tests, every_run_ends, 0, 64);
    tcase_add_test(tests, a_seed_fixes_the_enemies_however_they_are_fought);
    tcase_add_loop_test(tests, a_campaign_keeps_its_word_and_can_always_be_saved, 0, 12);
    tcase_add_test(tests, every_enemy_falls_before_the_rows_run_out);
    tcase_add_test(tests, no_fight_has_more_scores_than_a_counted_one);
    tcase_add_test(tests, a_roster_cut_anywhere_is_refused);
    tcase_add_test(tests, the_fullest_roster_is_read_back_and_takes_no_more);
}
