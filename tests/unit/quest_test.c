/* mm-quest's fights, and its roster's parser. */
#include <stdlib.h>

#include "base/minmax.h"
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
        total += run.kind->strike_back(&run, &(struct exchange){0});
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

/* The enemy replies with the blow that was announced, and no guess but the right one fells it. */
static void play_at_random(struct run *run, struct random *random)
{
    const int blow = campaign_next_blow(run);
    const bool fits = run->fight.moves > 2;
    const struct hero_move move = {random_below(random, 3),
                                   fits ? run->fight.candidates[0]
                                        : random_code(random, &run->fight.rules)};
    const struct exchange exchange = run_move(run, move);
    ck_assert_int_eq(exchange.hurt, exchange.won || move.kind == MOVE_SPECIAL ? 0
                                    : exchange.missed ? exchange.fled * MISS_COST
                                                      : blow);
    ck_assert_int_eq(exchange.cracked, exchange.won && move.kind == MOVE_GUESS);
}

/* Random actions, with the hero read back from a roster's text after each. */
START_TEST(a_campaign_keeps_its_word_and_can_always_be_saved)
{
    struct random random = {(uint64_t)_i};
    const struct character hero = {.id = 1,
                                   .own = true,
                                   .life = 1,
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
        ck_assert_int_eq(resumed.fight.stage.maker, run.fight.stage.maker);
        ck_assert_int_eq(run_stats(&resumed).defense, run_stats(&run).defense);
        ck_assert_int_eq(campaign_next_blow(&resumed), campaign_next_blow(&run));
        ck_assert_uint_eq(resumed.fight.candidate_count, run.fight.candidate_count);
        /* So an evil maker has never lied: its latest secret gives every score that it gave. */
        for (size_t i = 0; i < run.fight.turn_count; i++)
            ck_assert(turn_equal(&resumed.fight.turns[i], &run.fight.turns[i]));
        free(bytes);
        roster_free(&again);

        run.state.life = MAX_LIFE;
        run.state.wounds = 0;
        if (run.phase == RUN_CHOOSING)
            ck_assert(reward_take(&run, reward_offered(&run, random_below(&random, OFFER_COUNT))));
        else
            play_at_random(&run, &random);
    }
    ck_assert_int_eq(run.phase, RUN_WON);
}
END_TEST

/* The fight with this number, after that reward, for a new hero who lacks 30 life. */
static void open_fight(struct run *run, enum hero_class hero_class, int fight, enum reward reward)
{
    struct character hero = middling;
    hero.hero_class = hero_class;
    campaign_start(run, &hero, 1);
    run->state.fight = fight - 1;
    run->state.wounds = 30;
    ck_assert(reward_take(run, reward));
}

static struct exchange guess(struct run *run, const char *code)
{
    return run_move(run, (struct hero_move){MOVE_GUESS, code_of(&run->fight.rules, code)});
}

START_TEST(damage_is_knowledge)
{
    struct run run;
    open_fight(&run, CLASS_KNIGHT, 1, REWARD_HEAL);
    run.fight.secret = code_of(&run.fight.rules, "456");
    /* It scores nothing, and leaves 27 of 216: 300 * 3 / (log2(216) + 3) is 83.7. */
    ck_assert_int_eq(guess(&run, "123").damage, 83);
    ck_assert_uint_eq(run.fight.candidate_count, 27);
    ck_assert_int_eq(guess(&run, "321").damage, 0);
    ck_assert_int_eq(run_move(&run, (struct hero_move){MOVE_ATTACK}).damage, 20);
    ck_assert_int_eq(guess(&run, "456").damage, 197);
    ck_assert_int_eq(run.phase, RUN_CHOOSING);
    ck_assert(run.state.guesses == 3 && run.state.cracked == 1);

    /* With 4 more attack the same guess counts a tenth more: 300 * 3.3 / (3.3 + 4.75 + 3). */
    open_fight(&run, CLASS_KNIGHT, 1, REWARD_SHARPEN);
    run.fight.secret = code_of(&run.fight.rules, "456");
    ck_assert_int_eq(guess(&run, "123").damage, 89);
}
END_TEST

/* In fight 8, 22 * 110 / 135 is 17.9. */
START_TEST(blows_grow_by_class_and_shrink_with_the_enemy_s_life)
{
    static const double first[] = {17.9, 11.7, 0}, fifth_at_half_life[] = {21.2, 22.7, 34.1};
    struct run run;
    open_fight(&run, _i, 8, REWARD_HEAL);
    ck_assert_double_eq_tol(campaign_next_blow(&run), first[_i], 1);
    run.fight.moves = 4;
    run.fight.life /= 2;
    ck_assert_double_eq_tol(campaign_next_blow(&run), fifth_at_half_life[_i], 1);
}
END_TEST

START_TEST(each_reward_does_what_it_says)
{
    struct run run;
    const int seer = _i == CLASS_SEER ? 2 : 1;
    open_fight(&run, _i, 7, REWARD_HEAL);
    ck_assert_int_eq(run_life(&run), 91);
    open_fight(&run, _i, 7, REWARD_ARMOR);
    ck_assert_int_eq(run_stats(&run).defense, _i == CLASS_KNIGHT ? 33 : 29);
    open_fight(&run, _i, 7, REWARD_CLUE);
    ck_assert_uint_eq(run.fight.candidate_count, seer == 2 ? 10 : 100);
    open_fight(&run, _i, 7, REWARD_STRIKE);
    ck_assert_uint_eq(run.fight.candidate_count, seer == 2 ? 6 * 6 * 6 : 8 * 8 * 8);
    open_fight(&run, _i, 7, REWARD_SCOUT);
    ck_assert_uint_eq(run.fight.turn_count, seer);
    open_fight(&run, _i, 7, REWARD_LENS);
    ck_assert(scores_are_marks(&run.fight.rules));
    open_fight(&run, _i, 7, REWARD_FOCUS);
    ck_assert(!run_move(&run, (struct hero_move){MOVE_SPECIAL}).too_early);
    open_fight(&run, _i, 6, REWARD_BIND);
    ck_assert(run_move(&run, (struct hero_move){MOVE_GUESS, run.fight.secret}).cracked);

    open_fight(&run, _i, 4, REWARD_RETRY);
    const struct hero_move wrong = {MOVE_GUESS, run.fight.turns[0].guess};
    ck_assert(run_move(&run, wrong).hurt == 0 && run.phase == RUN_FIGHTING);
    ck_assert(run_move(&run, wrong).hurt == MISS_COST && run.phase == RUN_BETWEEN);
}
END_TEST

START_TEST(help_with_a_code_hurts_by_what_it_shows)
{
    struct run run;
    open_fight(&run, CLASS_SEER, 11, REWARD_CLUE);
    ck_assert_int_eq(run.fight.life, 750 - 750 * 6 / (12 + 3)); /* 64 codes are left of 4096 */
    open_fight(&run, CLASS_SEER, 4, REWARD_CLUE);
    ck_assert_int_eq(run.fight.life, 990); /* only one code fitted the puzzle anyway */
}
END_TEST

START_TEST(every_reward_is_offered_but_only_where_it_is_of_use)
{
    unsigned before[CAMPAIGN_FIGHTS + 1] = {0}, ever = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        struct run run;
        campaign_start(&run, &middling, 0);
        for (run.state.fight = 1; run.state.fight < CAMPAIGN_FIGHTS; run.state.fight++) {
            unsigned offers = 0;
            run.fight.random.state = seed;
            for (int place = 0; place < OFFER_COUNT; place++)
                offers |= 1U << reward_offered(&run, place);
            ck_assert_int_eq(__builtin_popcount(offers), OFFER_COUNT);
            ck_assert(reward_offered(&run, 0) == REWARD_HEAL &&
                      reward_offered(&run, 1) == REWARD_CLUE &&
                      reward_offered(&run, 2) == REWARD_SHARPEN);
            ever |= before[run.state.fight + 1] |= offers;
        }
    }
    ck_assert_uint_eq(ever, (1U << REWARD_COUNT) - 1);
    for (int fight = 2; fight <= CAMPAIGN_FIGHTS; fight++) {
        ck_assert_int_eq(before[fight] >> REWARD_RETRY & 1, fight == 4 || fight == 9);
        ck_assert_int_eq(before[fight] >> REWARD_BIND & 1, fight == 6 || fight == 11);
        ck_assert_int_eq(before[fight] >> REWARD_LENS & 1,
                         fight == 2 || fight == 5 || fight == 7 || fight == 10);
    }
}
END_TEST

START_TEST(a_fight_ends_when_its_rows_run_out)
{
    struct run run;
    open_fight(&run, CLASS_KNIGHT, 1, REWARD_HEAL);
    run.fight.secret = code_of(&run.fight.rules, "456");
    for (; run.phase == RUN_FIGHTING; run.state.wounds = run.fight.moves = 0)
        guess(&run, "111");
    ck_assert(run.phase == RUN_LOST && run.fight.turn_count == MAX_TRIES);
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
    tcase_add_test(tests, damage_is_knowledge);
    tcase_add_loop_test(tests, blows_grow_by_class_and_shrink_with_the_enemy_s_life, 0,
                        CLASS_COUNT);
    tcase_add_loop_test(tests, each_reward_does_what_it_says, 0, CLASS_COUNT);
    tcase_add_test(tests, help_with_a_code_hurts_by_what_it_shows);
    tcase_add_test(tests, every_reward_is_offered_but_only_where_it_is_of_use);
    tcase_add_test(tests, a_fight_ends_when_its_rows_run_out);
    tcase_add_test(tests, every_fight_fits_its_tables);
    tcase_add_test(tests, a_roster_cut_anywhere_is_refused);
    tcase_add_test(tests, the_fullest_roster_is_read_back_and_takes_no_more);
}
