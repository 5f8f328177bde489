/* The quest on the board: what its keys and clicks do. pages_test.c has its whole pages. */
#include "quest_rig.h"

static struct character stored_hero(int id)
{
    struct roster roster = {0};
    struct problem problem;
    ck_assert(roster_load(state_file("roster").text, &roster, &problem));
    const struct character *found = roster_find(&roster, id, &problem);
    const struct character hero = found ? *found : (struct character){0};
    roster_free(&roster);
    return hero;
}

static void crack(struct app *app)
{
    const struct fight *fight = &app->quest->stored.run.fight;
    type(app, string_format("\033%s\n", format_code(&fight->rules, fight->secret).text).text);
}

START_TEST(a_newcomer_makes_a_hero_and_fights)
{
    struct app *app = at_home(named("classic"));
    type(app, "5\n\n");
    assert_says(app, "The name is blank");
    type(app, "João jq\b\b\b_>_30\n");
    const struct character hero = stored_hero(9);
    ck_assert_str_eq(hero.name.text, "João");
    ck_assert(hero.hero_class == CLASS_SEER && hero.attack == 30 && hero.defense == 20);
    type(app, "\n");
    assert_says(app, "I have chewed through better locks");
    type(app, "as");
    assert_says(app, "needs 2 more moves");
    crack(app);
    type(app, "123"); /* a guess that comes too late chooses nothing */
    assert_says(app, "Cracked!");
    type(app, "\n3");
    assert_says(app, "a attack for 24");
    type(app, "1123\n");
    assert_says(app, "repeats");
    type(app, "mm");
    assert_says(app, "João, fight 2 of 11");
    app_free(app);
}
END_TEST

START_TEST(a_guess_says_how_many_codes_it_leaves)
{
    struct app *app = in_quest(SAVED("knight", "1 6 5 0 3 0 360 0 0 0 1111"), "campaign");
    type(app, "1122\n");
    assert_says(app, "256 codes left, from 1296");
    type(app, "a");
    assert_says(app, "256 codes left");
    assert_lacks(app, "from");
    app_free(app);
    app = in_quest(RAT ANA, "endless");
    app->quest->stored.run.fight.secret = (struct code){{3, 3, 4}};
    type(app, "123\n");
    assert_says(app, "8 codes left, from 125");
    app_free(app);
}
END_TEST

START_TEST(notes_and_warnings_work_as_in_any_game)
{
    struct app *app = in_quest(SAVED("knight", "1 1 0 0 3 0 200 1 0 32 455 123"), "campaign");
    const struct fight *fight = &app->quest->stored.run.fight;
    type(app, "\t4");
    assert_says(app, "You have ruled out 4 and 6.");
    type(app, "\tw144\n");
    assert_says(app, "Row 1 rules this out. Enter plays it anyway.");
    type(app, "\033446\n");
    assert_says(app, "A clue rules this out.");
    ck_assert_uint_eq(fight->turn_count, 1);
    type(app, "\nw144\n\n");
    assert_says(app, "Hard mode refuses it.");
    ck_assert_uint_eq(fight->turn_count, 2);
    app_free(app);
}
END_TEST

START_TEST(notes_last_as_long_as_their_fight)
{
    struct app *app = in_quest(SAVED("knight", "1 1 0 0 3 0 200 1 0 32 455 123"), "campaign");
    type(app, "\t4");
    app_free(app);
    struct problem problem;
    app = at_home(named("classic"));
    ck_assert(quest_start(app, "campaign", NULL, NULL, &problem));
    type(app, "\t");
    assert_says(app, "You have ruled out 4 and 6.");
    type(app, "\t");
    crack(app);
    type(app, "\n1\t");
    assert_says(app, "Fight 2 of 11");
    assert_lacks(app, "ruled out");
    app_free(app);
}
END_TEST

START_TEST(no_warning_gives_a_puzzle_away)
{
    struct app *app = in_quest(SAVED("knight", PUZZLE) "carried 100 0 0 0 0 retry\n", "campaign");
    type(app, "w1111\n");
    assert_says(app, "you may try once more");
    type(app, "2222\n");
    assert_says(app, "It leaves, and you get no reward. The code was 5 2 3 5");
    ck_assert_int_eq(stored_hero(9).saved.state.fight, 5);
    type(app, " ");
    assert_says(app, "Fight 5 of 11");
    app_free(app);
}
END_TEST

START_TEST(a_peg_that_is_shown_is_held_in_the_row)
{
    struct app *app = in_quest(SAVED("seer", "1 1 0 0 0 0 300 0 0 0 654"), "campaign");
    type(app, "s");
    assert_says(app, "Peg 1 is 6.");
    type(app, "54\n");
    assert_says(app, "Cracked!");
    app_free(app);
}
END_TEST

START_TEST(a_fight_and_its_reward_are_played_by_mouse)
{
    struct app *app = in_quest(SAVED("knight", "1 1 0 0 0 0 300 0 0 0 126"), NULL);
    click(app, "Ana");
    click(app, "s special");
    assert_says(app, "It has no 3, 4 or 5.");
    click(app, "▐1▌");
    click(app, "▐2▌");
    click(app, "▐6▌");
    click(app, "Enter");
    click(app, "Cracked!");
    click(app, "Sharpen");
    assert_says(app, "a attack for 23");
    app_free(app);
}
END_TEST

START_TEST(heroes_are_edited_and_deleted)
{
    struct app *app = in_quest(ANA RITA, NULL);
    click(app, "Rita");
    click(app, "e edit");
    put_roster(ANA "10 1 1 44 5 3 \"Renamed\"\n");
    type(app, "_>__120\n");
    const struct character hero = stored_hero(10);
    ck_assert(hero.hero_class == CLASS_SEER && hero.life == 120 && hero.attack == 44 &&
              hero.best == 3);
    ck_assert_str_eq(hero.name.text, "Renamed");
    type(app, "d^d");
    assert_says(app, "Press d again");
    type(app, "??d"); /* the question was out of sight, so it is asked again */
    assert_says(app, "Press d again");
    type(app, "d");
    ck_assert(stored_hero(9).id == 0 && stored_hero(10).id == 10);
    type(app, "d");
    put_roster(ANA);
    type(app, "dd"); /* nor does it pass to another hero */
    ck_assert_int_eq(stored_hero(9).id, 9);
    app_free(app);
}
END_TEST

START_TEST(a_campaign_begun_elsewhere_is_not_given_up_unasked)
{
    struct app *app = in_quest(ANA, NULL);
    put_roster(SAVED("knight", PUZZLE));
    type(app, "r");
    assert_says(app, "Press r again");
    ck_assert_int_eq(stored_hero(9).saved.state.fight, 4);
    type(app, "r");
    assert_says(app, "Fight 1 of 11");
    ck_assert(stored_hero(9).saved.state.fight == 0 && stored_hero(9).experience == 550);
    app_free(app);
}
END_TEST

/* At a move, and at the choice of a reward. */
START_TEST(a_campaign_opened_twice_follows_the_roster)
{
    struct app *app = in_quest(_i ? SAVED("knight", "1 1 1 0 3 0 0 0 0 0 112")
                                  : SAVED("knight", "1 1 0 0 3 0 10 0 0 0 112"),
                               "campaign");
    put_roster(SAVED("knight", PUZZLE));
    type(app, _i ? "1" : "a");
    assert_says(app, "Fight 4 of 11");
    assert_says(app, "has gone on elsewhere");
    ck_assert(stored_hero(9).saved.state.fight == 4 && stored_hero(9).experience == 550);
    put_roster(RITA);
    type(app, "a");
    assert_says(app, "This hero has been deleted.");
    ck_assert(app->top->id == PAGE_HEROES && stored_hero(9).id == 0);
    app_free(app);
}
END_TEST

START_TEST(a_move_that_could_not_be_saved_is_saved_on_leaving)
{
    struct app *app = in_quest(ANA, "campaign");
    ck_assert(mkdir(state_file("roster.lock").text, 0700) == 0);
    type(app, "123\n");
    assert_says(app, "Cannot save");
    ck_assert(rmdir(state_file("roster.lock").text) == 0);
    app_free(app);
    ck_assert_int_eq(stored_hero(9).saved.guess_count, 1);
}
END_TEST

START_TEST(an_endless_run_keeps_its_best_and_asks_before_a_retreat)
{
    struct app *app = in_quest(RAT ANA RITA, "endless");
    type(app, "j\n");
    crack(app);
    ck_assert_int_eq(stored_hero(10).best, 1);
    type(app, "\nm");
    assert_says(app, "Press m or F5 again");
    type(app, "a");
    assert_says(app, "You fall");
    type(app, "\n");
    assert_says(app, "This was your best run yet.");
    type(app, "\n");
    assert_says(app, "Best endless run: 1.");
    app_free(app);

    app = in_quest(ANA, NULL);
    type(app, "f");
    assert_says(app, "Every enemy has been deleted");
    app_free(app);
}
END_TEST

START_TEST(the_menu_key_asks_before_it_ends_an_endless_run)
{
    struct app *app = in_quest(RAT ANA, "endless");
    type(app, _i ? "?" : "");
    app_key(app, (struct key){DO_MENU, 0});
    assert_says(app, "Press m or F5 again");
    app_key(app, (struct key){DO_MENU, 0});
    ck_assert_int_eq(app->top->id, PAGE_HOME);
    app_free(app);
}
END_TEST

START_TEST(a_whole_campaign_is_played_and_no_page_leaves_its_regions)
{
    struct app *app =
        in_quest(string_format(ANA "class %s 0 0\n", hero_classes[_i].name).text, "campaign");
    struct run *run = &app->quest->stored.run;
    while (app->top->id != PAGE_ENDING) {
        ck_assert_ptr_null(strstr(screen(app, 80, 24), "…"));
        ck_assert_msg(rig.canvas.faults == 0, "%s", rig.text);
        run->state.wounds = 0;
        if (run->phase != RUN_FIGHTING)
            type(app, app->top->id == PAGE_REWARDS ? "2" : "\n");
        else if (run->state.attacks_to_special == 0)
            type(app, "s");
        else
            type(app, string_format("\033%s\n",
                                    format_code(&run->fight.rules, run->fight.candidates[0]).text)
                          .text);
    }
    assert_says(app, "Enemies beaten 11 of 11");
    ck_assert(stored_hero(9).victories == 1 && stored_hero(9).saved.state.fight == 0);
    app_free(app);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_set_timeout(tests, 60);
    tcase_add_test(tests, a_newcomer_makes_a_hero_and_fights);
    tcase_add_test(tests, a_guess_says_how_many_codes_it_leaves);
    tcase_add_test(tests, notes_and_warnings_work_as_in_any_game);
    tcase_add_test(tests, notes_last_as_long_as_their_fight);
    tcase_add_test(tests, no_warning_gives_a_puzzle_away);
    tcase_add_test(tests, a_peg_that_is_shown_is_held_in_the_row);
    tcase_add_test(tests, a_fight_and_its_reward_are_played_by_mouse);
    tcase_add_test(tests, heroes_are_edited_and_deleted);
    tcase_add_test(tests, a_campaign_begun_elsewhere_is_not_given_up_unasked);
    tcase_add_loop_test(tests, a_campaign_opened_twice_follows_the_roster, 0, 2);
    tcase_add_test(tests, a_move_that_could_not_be_saved_is_saved_on_leaving);
    tcase_add_loop_test(tests, the_menu_key_asks_before_it_ends_an_endless_run, 0, 2);
    tcase_add_test(tests, an_endless_run_keeps_its_best_and_asks_before_a_retreat);
    tcase_add_loop_test(tests, a_whole_campaign_is_played_and_no_page_leaves_its_regions, 0,
                        CLASS_COUNT);
}
