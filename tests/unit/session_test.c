/* The modes: how a game starts, what its end records, and what comes next. */
#include "session_rig.h"

static const char *share(const struct rig *rig)
{
    static char text[1024];
    FILE *out = fmemopen(text, sizeof text, "w");
    daily_write_shares(&rig->session, out, false);
    fclose(out);
    return text;
}

static struct daily_record daily_record(const struct rig *rig)
{
    const struct rules rules = board(4, 6, false);
    return statistics_daily(&rig->storage.statistics, &rules, false, date_day(clock_today().text));
}

static uint64_t daily_streak(const struct rig *rig)
{
    return daily_record(rig).streak;
}

static struct rig *replay_of(const char *transcript)
{
    struct rig *rig = open_board();
    game_reader_open_memory(&rig->input, text_of(transcript));
    game_reader_peek(&rig->input);
    session_replay(&rig->session, &rig->input, &(struct player){.kind = PLAYER_HUMAN});
    settle(rig);
    return rig;
}

START_TEST(the_daily_is_one_attempt_that_can_be_left)
{
    struct random random = random_from_text("2026-12-25");
    struct rig *rig = open_board();
    start(rig, GAME_DAILY);
    ck_assert(code_equal(rig->play->secret, random_code(&random, &rig->play->setup.rules)));
    guess_wrong(rig);
    rig = reopen_board(rig);
    start(rig, GAME_DAILY);
    ck_assert_uint_eq(rows(rig), 1);
    guess(rig, rig->play->secret);
    rig = reopen_board(rig);
    start(rig, GAME_DAILY);
    ck_assert(rig->play->phase == PHASE_OVER && rows(rig) == 2 && daily_streak(rig) == 1);
    type(rig, ":n");
    guess(rig, rig->play->secret);
    ck_assert_str_eq(share(rig), "Mastermind 2026-12-25, Classic: 2/10\n***.\n****\n");
    ck_assert(occurrences(history(), "daily=1") == 1 && occurrences(history(), "game") == 2);
    skip_seconds(SECONDS_IN_A_DAY);
    start(rig, GAME_DAILY);
    ck_assert(rig->play->phase == PHASE_GUESSING && daily_streak(rig) == 1);
    close_board(rig);
}
END_TEST

START_TEST(other_tries_symbols_scorings_and_hard_mode_make_no_other_daily)
{
    struct rules others[] = {board(4, 6, false), rules_of_symbols(4, L"RGBYOP"), board(4, 6, false),
                             board(4, 6, false)};
    struct rules first = board(4, 6, false);
    first.tries = 2;
    others[2].scoring = SCORING_MARKS;
    others[3].hard = true;
    struct rig *rig = open_board();
    choose_own(&rig->chosen, first);
    start(rig, GAME_DAILY);
    for (size_t played = 1; played <= 2; played++) {
        guess_wrong(rig);
        for (size_t i = 0; i < LENGTH(others); i++) {
            rig = reopen_board(rig);
            choose_own(&rig->chosen, others[i]);
            start(rig, GAME_DAILY);
            ck_assert(rows(rig) == played && rules_equal(&rig->play->setup.rules, &first));
        }
    }
    ck_assert_int_eq(occurrences(history(), "game"), 1);
    choose_own(&rig->chosen, board(4, 6, true));
    start(rig, GAME_DAILY);
    ck_assert(rows(rig) == 0 && rig->play->phase == PHASE_GUESSING);
    close_board(rig);
}
END_TEST

/* Each is a day of December and how it went: won, hinted or lost. Today is the 25th. */
START_TEST(the_daily_streak_is_of_days_in_any_order)
{
    static const struct {
        const char *days;
        uint64_t streak, best;
    } cases[] = {{"22w23w24w", 3, 3}, {"21w22w24w", 1, 2},    {"22w23w24h", 0, 2},
                 {"22l23w24w", 2, 2}, {"21w22w23w", 0, 3},    {"24w22w23w", 3, 3},
                 {"31w23w24w", 2, 2}, {"23w24l24w22w", 0, 2}, {"24w26w27w", 1, 2}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        struct string games = {""};
        for (const char *day = cases[i].days; *day; day += 3)
            string_append(&games, "game pegs=4 colors=6 daily=1 date=2026-12-%.2s hints=%d\n%s\n",
                          day, day[2] == 'h', day[2] == 'l' ? "secret 1111" : "1111 4 0");
        put_file("history", games.text);
        struct rig *rig = open_board();
        ck_assert_msg(daily_streak(rig) == cases[i].streak, "case %zu", i);
        ck_assert_uint_eq(daily_record(rig).best_streak, cases[i].best);
        start(rig, GAME_DAILY);
        guess(rig, rig->play->secret);
        start(rig, GAME_DAILY);
        ck_assert(rig->play->phase == PHASE_OVER && daily_streak(rig) == cases[i].streak + 1);
        close_board(rig);
    }
}
END_TEST

START_TEST(a_daily_that_ends_after_midnight_is_of_its_own_day)
{
    struct rig *rig = open_board();
    start(rig, GAME_DAILY);
    skip_seconds(SECONDS_IN_A_DAY);
    guess(rig, rig->play->secret);
    assert_has(history(), "date=2026-12-25 daily=1");
    assert_has(share(rig), "2026-12-25, Classic: 1/10");
    start(rig, GAME_DAILY);
    guess(rig, rig->play->secret);
    start(rig, GAME_DAILY_PUZZLE);
    type(rig, "\t1");
    skip_seconds(SECONDS_IN_A_DAY);
    start(rig, GAME_DAILY);
    guess(rig, rig->play->secret);
    ck_assert(resume(rig));
    guess(rig, rig->play->secret);
    assert_has(share(rig), "puzzle 2026-12-26, Classic: solved\n****\n"
                           "Mastermind 2026-12-27, Classic: 1/10, 3 days in a row\n****\n");
    close_board(rig);
}
END_TEST

START_TEST(of_two_boards_the_first_to_finish_has_the_daily)
{
    struct rig *rigs[] = {open_board(), open_board()};
    for (size_t i = 0; i < LENGTH(rigs); i++)
        start(rigs[i], GAME_DAILY);
    type(rigs[0], ":g:g");
    guess(rigs[1], rigs[1]->play->secret);
    ck_assert(occurrences(history(), "daily=1") == 1 && occurrences(history(), "game") == 2);
    ck_assert_uint_eq(daily_streak(rigs[1]), 0);
    for (size_t i = 0; i < LENGTH(rigs); i++)
        close_board(rigs[i]);
}
END_TEST

START_TEST(a_wrong_answer_to_a_puzzle_shows_its_row_under_every_scoring)
{
    for (enum scoring_id scoring = 0; scoring < SCORING_COUNT; scoring++) {
        struct rules rules = board(3, 5, false);
        rules.scoring = scoring;
        struct rig *rig = open_board();
        skip_seconds(SECONDS_IN_A_DAY);
        choose_own(&rig->chosen, rules);
        start(rig, GAME_DAILY_PUZZLE);
        if (rig->play->phase == PHASE_NO_GAME && !scores_count_blacks(&rules)) {
            assert_has(rig->notice.text, "mm-puzzle");
        } else {
            guess(rig, play_position(rig->play).turns[0].guess);
            ck_assert_uint_eq(play_contradicted_row(rig->play), 0);
            start(rig, GAME_DAILY_PUZZLE);
            assert_has(share(rig), "not solved");
            type(rig, ":n");
            guess(rig, rig->play->secret);
            ck_assert(position_won(play_position(rig->play)) && rig->storage.statistics.games == 0);
        }
        close_board(rig);
    }
}
END_TEST

START_TEST(the_clock_runs_only_while_the_game_is_on_view)
{
    struct rig *rig = against(board(4, 6, false), "3632");
    skip_seconds(1000);
    type(rig, "1122\n");
    session_step(&rig->session, false, &rig->notice);
    skip_seconds(20000);
    step(rig);
    skip_seconds(2000);
    step(rig);
    rig = reopen_board(rig);
    skip_seconds(40000);
    resume(rig);
    skip_seconds(4000);
    type(rig, "3632\n");
    skip_seconds(80000);
    step(rig);
    ck_assert_int_eq(rig->play->played_ms / 100000, 70);
    assert_has(history(), " seconds=70");
    close_board(rig);
}
END_TEST

START_TEST(an_abandoned_game_is_written_out_without_its_secret_and_not_counted)
{
    struct rig *rig = against(board(4, 6, false), "3632");
    type(rig, "1122\n");
    session_end(&rig->session);
    ck_assert_str_eq(rig->transcript,
                     "game pegs=4 colors=6 tries=10 maker=Ana breaker=Rui\n1122 1 0\n");
    ck_assert(!history()[0] && rig->storage.statistics.people_count == 0);
    close_board(rig);
}
END_TEST

START_TEST(a_game_whose_maker_fails_is_no_loss)
{
    struct rig *rig = open_board();
    struct setup setup = choices_setup(&rig->chosen, GAME_CODE);
    setup.players[ROLE_MAKER] = (struct player){PLAYER_COMMAND, "read g; echo $g 0 0"};
    ck_assert(session_start(&rig->session, &setup, NULL, NULL, &rig->notice));
    settle(rig);
    type(rig, "1122\n3344\n");
    ck_assert(rig->play->phase == PHASE_OVER && rig->play->referee.forfeit == FORFEIT_GONE);
    rig = reopen_board(rig);
    ck_assert(!history()[0]);
    close_board(rig);
}
END_TEST

START_TEST(giving_up_takes_two_presses_and_ends_the_streak)
{
    struct rig *rig = open_board();
    start(rig, GAME_CODE);
    guess(rig, rig->play->secret);
    type(rig, ":n:g1:g\033:g");
    ck_assert_int_eq(rig->play->row.color[0], 0);
    ck_assert(session_breaker(&rig->session).streak == 1 && play_is_under_way(rig->play));
    type(rig, ":g");
    ck_assert(session_breaker(&rig->session).streak == 0 && rig->play->phase == PHASE_OVER);
    type(rig, ":n:n:n");
    ck_assert(session_breaker(&rig->session).games == 3 && rig->play->phase == PHASE_GUESSING);
    close_board(rig);
}
END_TEST

START_TEST(friends_swap_sides_when_they_play_again)
{
    struct rig *rig = against(board(4, 6, false), "1234");
    type(rig, "1234\n:n4321\n\n4321\n:n");
    assert_has(rig->transcript, "maker=Rui breaker=Ana\n4321 4 0");
    ck_assert_str_eq(rig->play->setup.players[ROLE_MAKER].text, "Ana");
    close_board(rig);
}
END_TEST

START_TEST(a_match_keeps_each_sides_tries_and_hints)
{
    struct rig *rig = open_board();
    const struct match *match = &rig->session.match;
    rig->chosen = (struct choices){.rounds = 1, .name = "Ana", .friend = "Rui"};
    start(rig, GAME_FRIEND_MATCH);
    type(rig, "1234\n\n1234\n");
    ck_assert_str_eq(session_next_word(&rig->session), "go on");
    type(rig, "\n4321\n\n1111\n:h4321\n");
    ck_assert(match_totals(match, ROLE_BREAKER).hints == 0 &&
              match_totals(match, ROLE_MAKER).hints == 1);
    ck_assert_str_eq(match_outcome(match, &rig->session.setup).text, "Ana wins the match!");
    ck_assert(match_outcome(match, &rig->session.setup).is_celebrated && !has_file("saved-1"));
    type(rig, ":n");
    ck_assert(match->played == 0 && rig->play->phase == PHASE_HIDING);
    close_board(rig);
}
END_TEST

START_TEST(the_loser_of_a_match_is_not_congratulated)
{
    struct rig *rig = open_board();
    rig->chosen.rounds = 1;
    start(rig, GAME_COMPUTER_MATCH);
    type(rig, ":g:g\n\n40\n");
    ck_assert_str_eq(match_outcome(&rig->session.match, &rig->session.setup).text,
                     "The computer wins the match.");
    ck_assert(!match_outcome(&rig->session.match, &rig->session.setup).is_celebrated);
    close_board(rig);
}
END_TEST

/* Knuth's rule would play 1462 as its fourth guess, which cannot be the secret. */
START_TEST(the_computer_plays_a_code_that_fits_on_its_last_try)
{
    struct rig *rig = open_board();
    struct rules rules = board(4, 6, false);
    rules.tries = 4;
    choose_own(&rig->chosen, rules);
    start(rig, GAME_COMPUTER_GUESSES);
    type(rig, "\n10\n01\n12\n");
    ck_assert(rig->play->phase == PHASE_SCORING && rows(rig) == 3);
    ck_assert(position_fits(play_position(rig->play), rig->play->guess));
    close_board(rig);
}
END_TEST

START_TEST(a_wrong_score_is_found_and_corrected)
{
    struct rig *rig = open_board();
    start(rig, GAME_ASSIST);
    type(rig, "1122 00\n1133 30\n");
    ck_assert_int_eq(rig->play->phase, PHASE_REVEALING);
    type(rig, "1135\n");
    ck_assert(row_is_suspect(rig->play, 0) && !row_is_suspect(rig->play, 1));
    type(rig, "\033\033\n20\n");
    ck_assert(rig->play->phase == PHASE_GUESSING && rig->play->advice.known == ADVICE_GUESS);
    type(rig, "1135 40\n");
    assert_has(history(), "maker=assist");
    assert_has(history(), "1122 2 0\n1133 3 0\n1135 4 0\n");
    ck_assert_uint_eq(rig->storage.statistics.games, 0);
    close_board(rig);
}
END_TEST

/* After 1122 three scores leave 256 codes, one 208, and the others at most 114. */
START_TEST(the_slippery_code_varies_among_the_large_groups)
{
    struct rig *rig = open_board();
    unsigned seen = 0;
    start(rig, GAME_SLIPPERY);
    for (int i = 0; i < 8; i++) {
        type(rig, "1122\n");
        const struct score score = play_position(rig->play).turns[0].score;
        ck_assert(score_blacks(score) <= 1 && score_whites(score) <= 1);
        seen |= 1U << score.number;
        type(rig, ":g:g");
        ck_assert(position_fits(play_position(rig->play), *play_secret(rig->play)));
        type(rig, ":n");
    }
    ck_assert(seen & (seen - 1));
    close_board(rig);
}
END_TEST

START_TEST(a_replay_steps_both_ways_and_is_not_recorded)
{
    static const char games[] = "game pegs=4 colors=6 tries=10\n1122 1 0\n1344 0 1\n3632 4 0\n";
    struct rig *rig = replay_of(games);
    type(rig, " ");
    for (const char *keys = "\n3<2<1<0<0>1>2", *key = keys; *key; key += 2) {
        type(rig, (char[]){*key, '\0'});
        ck_assert_uint_eq(rows(rig), (size_t)(key[1] - '0'));
        ck_assert((rig->play->phase == PHASE_OVER) == (key[1] == '3'));
    }
    skip_seconds(100);
    step(rig);
    ck_assert_uint_eq(rows(rig), 2);
    type(rig, " ");
    ck_assert_uint_eq(rows(rig), 3);
    type(rig, ":n");
    ck_assert_str_eq(rig->notice.text, "That was the last game.");
    session_end(&rig->session);
    ck_assert(strcmp(rig->transcript, games) == 0 && !history()[0]);
    close_board(rig);
}
END_TEST

START_TEST(puzzles_among_replayed_games_are_for_the_person)
{
    struct rig *rig = replay_of("game pegs=2 colors=3 puzzle=easy\n11 0 0\n23 0 2\n"
                                "game pegs=2 colors=3\n11 2 0\n"
                                "game pegs=2 colors=3 puzzle=easy\n11 1 0\n"
                                "game pegs=2 colors=3 puzzle=easy\n11 0 0\n11 1 0\n");
    type(rig, "22\n");
    ck_assert_uint_eq(play_contradicted_row(rig->play), 1);
    type(rig, ":n");
    ck_assert(rig->play->setup.mode == MODE_REPLAY && rig->session.replay.number == 2);
    type(rig, ":n31\n:n");
    assert_has(rig->notice.text, "No code fits the rows");
    assert_has(rig->transcript, "22 1 0\nsecret 32\ngame pegs=2 colors=3 tries=10\n11 2 0\ngame");
    assert_has(rig->transcript, "11 1 0\n31 2 0\n");
    ck_assert(rig->play->phase == PHASE_NO_GAME && occurrences(history(), "game") == 2);
    close_board(rig);
}
END_TEST

START_TEST(any_keys_leave_files_that_read_back)
{
    static const char *const keys[] = {"1",  "1",  "2",  "2",  "0",    "\n",  "\n",
                                       "\n", "\b", " ",  "<",  "^",    "\t",  ":h",
                                       ":n", ":g", ":e", ":w", "\033", "12\n"};
    struct random random = random_from_text("keys");
    for (enum game_kind game = 0; game < GAME_KIND_COUNT; game++) {
        struct rules rules = board(2, 3, false);
        rules.tries = 3;
        rules.scoring = game == GAME_PUZZLE || game == GAME_DAILY_PUZZLE ? 0 : game % SCORING_COUNT;
        struct rig *rig = open_board();
        choose_own(&rig->chosen, rules);
        for (int press = 0; game != GAME_QUEST && press < 120; press++) {
            if (press % 40 == 0 && (press == 0 || !resume(rig)))
                start(rig, game);
            skip_seconds(1);
            type(rig, keys[random_below(&random, LENGTH(keys))]);
        }
        ck_assert_msg(rig->storage.warning_count == 0, "%s", rig->storage.warnings[0].text);
        close_board(rig);
    }
    struct rig *rig = open_board();
    ck_assert(rig->storage.warning_count == 0 && rig->storage.statistics.games > 0);
    close_board(rig);
}
END_TEST

START_TEST(a_list_has_one_daily_whatever_its_board_and_its_guesses)
{
    struct list_file codes = {.name = "codes", .text = text_of("ações\nbolas\ncasas\n")};
    struct list_file guesses = {.name = "guesses", .text = text_of("zzzzz\n")};
    for (int again = 0; again < 2; again++) {
        struct rig *rig = open_board();
        struct rule_options *lists = &rig->storage.lists;
        struct rules rules;
        *lists = (struct rule_options){.codes = &codes, .guesses = again ? NULL : &guesses};
        ck_assert(rule_options_to_rules(lists, &rules, &rig->notice));
        ck_assert(rule_options_attach_lists(lists, &rules, &rig->notice));
        ck_assert_int_eq(rules.colors, 10 - again);
        choose_own(&rig->chosen, rules);
        start(rig, GAME_DAILY);
        type(rig, again ? "" : "zzzzz\n:g:g");
        ck_assert(rig->play->phase == PHASE_OVER && last_guess_is(rig, "zzzzz"));
        ck_assert(rig->session.review.graded && occurrences(history(), "game") == 1);
        close_board(rig);
    }
    list_file_free(&codes);
    list_file_free(&guesses);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_set_timeout(tests, 60);
    tcase_add_test(tests, the_daily_is_one_attempt_that_can_be_left);
    tcase_add_test(tests, other_tries_symbols_scorings_and_hard_mode_make_no_other_daily);
    tcase_add_test(tests, the_daily_streak_is_of_days_in_any_order);
    tcase_add_test(tests, a_daily_that_ends_after_midnight_is_of_its_own_day);
    tcase_add_test(tests, of_two_boards_the_first_to_finish_has_the_daily);
    tcase_add_test(tests, a_wrong_answer_to_a_puzzle_shows_its_row_under_every_scoring);
    tcase_add_test(tests, the_clock_runs_only_while_the_game_is_on_view);
    tcase_add_test(tests, an_abandoned_game_is_written_out_without_its_secret_and_not_counted);
    tcase_add_test(tests, a_game_whose_maker_fails_is_no_loss);
    tcase_add_test(tests, giving_up_takes_two_presses_and_ends_the_streak);
    tcase_add_test(tests, friends_swap_sides_when_they_play_again);
    tcase_add_test(tests, a_match_keeps_each_sides_tries_and_hints);
    tcase_add_test(tests, the_loser_of_a_match_is_not_congratulated);
    tcase_add_test(tests, the_computer_plays_a_code_that_fits_on_its_last_try);
    tcase_add_test(tests, a_wrong_score_is_found_and_corrected);
    tcase_add_test(tests, the_slippery_code_varies_among_the_large_groups);
    tcase_add_test(tests, a_replay_steps_both_ways_and_is_not_recorded);
    tcase_add_test(tests, puzzles_among_replayed_games_are_for_the_person);
    tcase_add_test(tests, any_keys_leave_files_that_read_back);
    tcase_add_test(tests, a_list_has_one_daily_whatever_its_board_and_its_guesses);
}
