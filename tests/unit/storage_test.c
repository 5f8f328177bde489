/* What the board stores, through kills, full disks and second boards. */
#include <signal.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>

#include "game/builtin_words.h"
#include "session_rig.h"

#define WON "game pegs=4 colors=6 tries=10\n1122 1 0\n3632 4 0\n"
#define SAVED_START "mm-board 1\nassist 0\nrounds 0\nrandom 1\n"
#define SAVED_GAME "game pegs=4 colors=6 tries=10 maker=computer breaker=human"
#define SAVED SAVED_START "rows 1\n" SAVED_GAME "\n1122 1 0\nsecret 3632\n"

static void block(const char *name)
{
    ck_assert(mkdir(state_path(name).text, S_IRWXU) == 0);
}

static void unblock(const char *name)
{
    ck_assert(rmdir(state_path(name).text) == 0);
}

/* The first is the oldest. */
static void put_unfinished_games(int count)
{
    for (int file = 1; file <= count; file++) {
        const struct string name = string_format("saved-%d", file);
        put_file(name.text, SAVED);
        utimes(state_path(name.text).text, (struct timeval[]){{file, 0}, {file, 0}});
    }
}

static size_t unfinished_count(void)
{
    struct unfinished *games;
    const size_t count = storage_list_unfinished(&games);
    free(games);
    return count;
}

START_TEST(starting_a_game_ends_no_other_even_on_its_last_try)
{
    struct rig *rig = open_board();
    struct rules rules = board(4, 6, false);
    rules.tries = 2;
    choose_own(&rig->chosen, rules);
    for (int game = 0; game < 12; game++) {
        start(rig, GAME_CODE);
        guess_wrong(rig);
    }
    rig = reopen_board(rig);
    ck_assert(unfinished_count() == 12 && rig->storage.statistics.games == 0);
    ck_assert(resume(rig) && rig->storage.file.number == 12);
    guess_wrong(rig);
    ck_assert(unfinished_count() == 11 && rig->storage.statistics.games == 1);
    close_board(rig);
}
END_TEST

START_TEST(past_999_games_the_board_asks_and_spares_todays_daily)
{
    put_unfinished_games(MAX_UNFINISHED - 1);
    put_file("saved-1",
             SAVED_START "rows 1\n" SAVED_GAME " date=2026-12-25 daily=1\n1122 1 0\nsecret 3632\n");
    utimes(state_path("saved-1").text, (struct timeval[]){{1, 0}, {1, 0}});
    struct rig *rig = open_board();
    start(rig, GAME_CODE);
    guess_wrong(rig);
    ck_assert(!rig->session.asks_for_room && has_file("saved-999"));
    start(rig, GAME_CODE);
    ck_assert(rig->session.asks_for_room);
    type(rig, "\033");
    ck_assert(!rig->session.asks_for_room);
    guess_wrong(rig);
    ck_assert(rig->session.asks_for_room && !history()[0] && !has_file("saved-1000"));
    type(rig, ":g");
    ck_assert(!rig->session.asks_for_room && play_is_under_way(rig->play));
    ck_assert_int_eq(rig->storage.file.number, 2);
    assert_has(history(), "date=2026-12-25\n1122 1 0\nsecret 3632\n");
    ck_assert(occurrences(history(), "game") == 1 && unfinished_count() == MAX_UNFINISHED);
    start(rig, GAME_CODE);
    guess_wrong(rig);
    ck_assert_int_eq(rig->storage.warning_count, 0);
    start(rig, GAME_CODE);
    assert_has(rig->storage.warnings[0].text, "was not kept");
    close_board(rig);
}
END_TEST

/* The two games are the same to the letter, and neither may be taken for the other. */
START_TEST(games_wait_for_a_history_that_cannot_be_written)
{
    block("history");
    for (int game = 1; game <= 2; game++) {
        struct rig *rig = against(board(4, 6, false), "3632");
        type(rig, "1122\n3632\n");
        ck_assert_int_eq(rig->storage.warning_count, 1);
        rig = reopen_board(rig);
        ck_assert(rig->storage.statistics.games == (uint64_t)game && !resume(rig));
        close_board(rig);
    }
    unblock("history");
    struct rig *rig = reopen_board(open_board());
    ck_assert(occurrences(history(), "1122 1 0\n3632 4 0\n") == 2 && !has_file("finished-1"));
    ck_assert(rig->storage.statistics.games == 2 && rig->storage.warning_count == 0);
    close_board(rig);
}
END_TEST

START_TEST(a_daily_and_a_match_hold_while_the_history_cannot_be_written)
{
    block("history");
    struct rig *rig = open_board();
    start(rig, GAME_DAILY);
    type(rig, ":g:g");
    start(rig, GAME_FRIEND_MATCH);
    type(rig, "1234\n\n1234\n\n4321\n\n1111\n");
    rig = reopen_board(rig);
    start(rig, GAME_DAILY);
    ck_assert_int_eq(rig->play->phase, PHASE_OVER);
    unblock("history");
    rig = reopen_board(rig);
    ck_assert(resume(rig) && rig->session.match.played == 1 && last_guess_is(rig, "1111"));
    ck_assert(unfinished_count() == 1 && occurrences(history(), "game") == 2);
    close_board(rig);
}
END_TEST

/* A folder in the way of each new file fails as a full disk does. */
START_TEST(with_no_room_for_a_new_file_a_finished_game_takes_its_saved_one)
{
    struct rig *rig = against(board(4, 6, false), "3632");
    block("history");
    block("saved-1.journal.saving");
    block("finished-1.saving");
    type(rig, "1122\n3632\n");
    close_board(rig);
    unblock("history");
    close_board(open_board());
    ck_assert(occurrences(history(), "1122 1 0\n3632 4 0\n") == 1 && !has_file("saved-1"));
}
END_TEST

/* Check writes to a file too, so nothing is asserted while the limit holds. */
START_TEST(a_game_that_no_file_can_take_stays_in_memory)
{
    struct rig *rig = against(board(4, 6, false), "3632"), *other = open_board();
    struct rlimit usual;
    type(rig, "1122\n3632");
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, usual.rlim_max});
    press_only(rig, (struct key){DO_ENTER, 0});
    settle(rig);
    setrlimit(RLIMIT_FSIZE, &usual);
    ck_assert(!history()[0] && has_file("saved-1") && !resume(other));
    close_board(other);
    close_board(rig);
    ck_assert(occurrences(history(), "1122 1 0\n3632 4 0\n") == 1 && !has_file("saved-1"));
}
END_TEST

START_TEST(a_kill_before_the_grade_loses_no_game)
{
    const pid_t child = fork();
    if (child == 0) {
        struct rig *rig = against(board(4, 6, false), "3632");
        type(rig, "1122\n3632");
        press_only(rig, (struct key){DO_ENTER, 0});
        step(rig);
        review_clear(&rig->session.review);
        raise(SIGKILL);
    }
    ck_assert_int_eq(waitpid(child, NULL, 0), child);
    struct rig *rig = open_board();
    ck_assert(!resume(rig) && occurrences(history(), "1122 1 0\n3632 4 0\n") == 1);
    close_board(rig);
}
END_TEST

/* The files as a kill leaves them at each step, after an earlier game that was just the same. */
START_TEST(a_kill_while_a_game_is_recorded_counts_it_once)
{
    for (int step = 0; step < 10; step++) {
        const bool match = step >= 5, renamed = step % 5 >= 3;
        const char *next = match ? SAVED_START "rows 0\n" SAVED_GAME "\n" : "";
        put_file(renamed ? "finished-1" : "saved-1.journal",
                 string_format("%zu %zu\n" WON "%s", strlen(WON), strlen(WON), next).text);
        put_file("history", step % 5 == 0 || step % 5 == 3 ? WON : WON WON);
        put_file("saved-1", step % 5 < 2 ? SAVED : next);
        if (step % 5 >= 2 && !match)
            unlink(state_path("saved-1").text);
        struct rig *rig = open_board();
        ck_assert(rig->storage.statistics.games == 2 && strcmp(history(), WON WON) == 0);
        ck_assert(resume(rig) == match && rows(rig) == 0);
        ck_assert(!has_file("saved-1.journal") && !has_file("finished-1"));
        close_board(rig);
    }
}
END_TEST

START_TEST(two_boards_keep_their_own_games)
{
    struct rig *first = against(board(4, 6, false), "1234");
    struct rig *second = against(board(4, 6, false), "4321"), *third = open_board();
    type(first, "1111\n");
    type(second, "2222\n");
    ck_assert(!resume(third));
    assert_has(third->notice.text, "another board");
    close_board(first);
    ck_assert(resume(third) && last_guess_is(third, "1111"));
    close_board(second);
    close_board(third);
}
END_TEST

START_TEST(a_bad_line_of_the_history_costs_one_game)
{
    static const char *const histories[] = {
        WON "game pegs=4 colors=6\n11x2 1 0\n3632 4 0\n" WON,
        WON "game pegs=4 colors=6\n1122 1 0\n1344 0\n1111 0 0\nsecret 3632\n" WON,
        WON "game pegs=4 col\n1122 1 0\n3632 4 0\n" WON,
        WON "1122 9 9\n3632 4 0\n1122 4 0\n",
        WON WON "game pegs=4 colors=6\n1122 1 0\n3632 4",
        WON WON "gam",
        "ga\n" WON WON,
    };
    for (size_t i = 0; i < LENGTH(histories); i++) {
        put_file("history", histories[i]);
        struct rig *rig = against(board(4, 6, false), "1234");
        ck_assert_msg(rig->storage.statistics.games == 2, "case %zu", i);
        type(rig, "1234\n");
        storage_refresh(&rig->storage);
        ck_assert_msg(rig->storage.statistics.games == 3, "case %zu", i);
        ck_assert_int_eq(rig->storage.warning_count, 1);
        assert_has(rig->storage.warnings[0].text, "1 damaged game of");
        close_board(rig);
    }
}
END_TEST

START_TEST(statistics_keep_boards_scorings_and_lists_apart)
{
    put_file("history", WON "game pegs=4 colors=6 scoring=blacks\n1111 4\n"
                            "game pegs=4 colors=6 scoring=marks\n1111 GGGG\n"
                            "game pegs=4 colors=36\n1111 4 0\n" WON);
    struct rig *rig = open_board();
    struct header header = {.rules = board(4, 6, false)};
    for (uint64_t checksum = 0; checksum < 3; checksum++) {
        header.rules.secrets = (struct code_list){.count = 9, .checksum = checksum % 2};
        statistics_add(&rig->storage.statistics, &header, &(struct game){.rules = header.rules},
                       NULL);
    }
    ck_assert_uint_eq(rig->storage.statistics.people[0].board_count, 6);
    ck_assert_uint_eq(rig->storage.statistics.people[0].boards[0].summary.games, 2);
    close_board(rig);
}
END_TEST

START_TEST(every_name_has_figures_of_its_own)
{
    static const char *const names[] = {"",       "Player",  "assist",    "-",
                                        "exec:y", "human:-", "computer:x"};
    struct rig *rig = open_board();
    for (size_t i = 0; i < LENGTH(names); i++) {
        strcpy(rig->chosen.name, names[i]);
        start(rig, GAME_COMPUTER_MATCH);
        type(rig, ":g:g");
    }
    rig = reopen_board(rig);
    ck_assert_uint_eq(rig->storage.statistics.people_count, LENGTH(names));
    for (size_t i = 0; i < LENGTH(names); i++)
        ck_assert_str_eq(rig->storage.statistics.people[i].name, names[i]);
    close_board(rig);
}
END_TEST

START_TEST(a_saved_game_reads_with_a_bom_and_any_line_ends)
{
    static const char *const ends[] = {"\r\n", "\r", " \n\n"};
    for (size_t i = 0; i < LENGTH(ends); i++) {
        char bytes[1024] = "\xef\xbb\xbf", *end = bytes + strlen(bytes);
        for (const char *byte = SAVED; *byte; byte++)
            end = stpcpy(end, *byte == '\n' ? ends[i] : (char[]){*byte, '\0'});
        struct saved_game saved;
        struct problem problem;
        ck_assert(saved_game_read(text_of(bytes), &saved, &problem) && saved.snapshot.count == 1);
    }
    ck_assert(saved_game_is_newer(text_of("\xef\xbb\xbfmm-board 3\r\n")));
}
END_TEST

START_TEST(damaged_files_are_set_aside_and_others_left)
{
    put_file("saved-1", "mm-board 1\nassist");
    put_file("saved-2", "mm-board 3\n");
    struct rig *rig = open_board();
    ck_assert(!resume(rig) && has_file("saved-1.damaged-1") && has_file("saved-2"));
    assert_has(rig->notice.text, "later version");
    assert_has(rig->storage.warnings[0].text, "set aside");
    put_file("saved-2", SAVED);
    block("saved-2.lock");
    ck_assert(!resume(rig));
    assert_has(rig->notice.text, "cannot be written");
    close_board(rig);
}
END_TEST

START_TEST(saved_games_read_and_write_the_same_and_no_part_of_one_does)
{
    for (int version = 1; version <= 2; version++) {
        const struct text sample =
            text_of(file_text(string_format("tests/fixtures/saved-game-%d", version).text));
        char written[1024] = "";
        struct saved_game saved;
        struct problem problem;
        ck_assert_msg(saved_game_read(sample, &saved, &problem), "%s", problem.text);
        ck_assert_uint_eq(match_totals(&saved.match, ROLE_MAKER).total, 11);
        FILE *out = fmemopen(written, sizeof written, "w");
        saved_game_write(out, &saved);
        fclose(out);
        written[strlen("mm-board ")] = (char)('0' + version);
        ck_assert_str_eq(written, sample.bytes);
        for (size_t cut = 0; cut + 1 < sample.length; cut++)
            ck_assert_msg(!saved_game_read((struct text){sample.bytes, cut}, &saved, &problem),
                          "cut at %zu", cut);
    }
}
END_TEST

static const char *choices_rewritten(const char *text)
{
    put_file("choices", text);
    struct rig *rig = open_board();
    storage_save_choices(&rig->storage, &rig->chosen);
    close_board(rig);
    return file_text(state_path("choices").text);
}

START_TEST(choices_of_both_versions_open_whole)
{
    static const char *const modes[] = {
        "code",           "slippery",     "puzzle", "quest", "friend", "computer-guesses",
        "computer-match", "friend-match", "watch",  "assist"};
    const struct string sample = string_format("%s", file_text("tests/fixtures/choices-2"));
    ck_assert_str_eq(choices_rewritten(sample.text), sample.text);
    ck_assert_str_eq(choices_rewritten(file_text("tests/fixtures/choices-1")),
                     "choices 2\nplay puzzle\nwords words\nmatch computer-match\nrounds 4\n"
                     "level medium\nchecks warn\nstrategy entropy\ntheme automatic\nboard super\n"
                     "game pegs=5 colors=8 tries=12 maker=Rui breaker=\"Ana B\"\n");
    for (size_t mode = 0; mode < LENGTH(modes); mode++) {
        const char *text = choices_rewritten(
            string_format("choices 1\nmode %zu\nrounds 1\nlevel 2\nchecks 2\nstrategy first\n"
                          "game pegs=3 colors=4 tries=7\n",
                          mode)
                .text);
        assert_has(text, string_format("play %s\n", modes[mode]).text);
        assert_has(text, "level hard\nchecks hard\nstrategy first\ntheme automatic\nboard own\n"
                         "game pegs=3 colors=4 tries=7\n");
    }
}
END_TEST

START_TEST(two_boards_keep_each_others_choices)
{
    struct rig *first = open_board(), *second = open_board();
    strcpy(second->chosen.name, "Ana");
    second->chosen.theme = CHOSEN_LIGHT;
    storage_save_choices(&second->storage, &second->chosen);
    choose_own(&first->chosen, board(3, 4, false));
    storage_save_choices(&first->storage, &first->chosen);
    assert_has(file_text(state_path("choices").text),
               "theme light\nboard own\ngame pegs=3 colors=4 tries=10 breaker=Ana\n");
    choices_set_board(&second->chosen, 1, NULL);
    storage_save_choices(&second->storage, &second->chosen);
    choose_own(&first->chosen, board(3, 5, false));
    storage_save_choices(&first->storage, &first->chosen);
    assert_has(file_text(state_path("choices").text), "board own\ngame pegs=3 colors=5");
    close_board(first);
    close_board(second);
}
END_TEST

/* The list is that of the two words alone, as if they were all that the system had. */
START_TEST(words_from_the_systems_dictionary_resume_and_give_way_to_the_built_in_ones)
{
    const char *line = "game pegs=5 colors=26 tries=6 symbols=abcdefghijklmnopqrstuvwxyz "
                       "scoring=marks codes=2:408395e3cf5ff285";
    put_file("words", "Aaron\nclvii\nab's\ncat\nspeed\ncafés\nlonger\n");
    put_file("saved-1", string_format("mm-board 2\nassist 0\nrounds 0\nrandom 1\nrows 1\n%s "
                                      "maker=computer breaker=human\nspeed .....\nsecret clvii\n",
                                      line)
                            .text);
    put_file("choices", string_format("choices 1\nmode 0\nrounds 3\nlevel 0\nchecks 0\n"
                                      "strategy knuth\n%s\n",
                                      line)
                            .text);
    const struct path words = state_path("words");
    struct list_file system_words = {.name = words.text, .dictionary = true};
    struct rig *rig = open_board();
    ck_assert_str_eq(preset_name(rig->chosen.board), "Words");
    ck_assert(!resume(rig) && rig->storage.lacks_list);
    rig->storage.lists.system_words = &system_words;
    ck_assert_msg(resume(rig), "%s", rig->notice.text);
    type(rig, "clvii\n");
    assert_has(history(), "clvii GGGGG");
    type(rig, ":n");
    ck_assert_uint_eq(rig->play->setup.rules.secrets.checksum, builtin_words.checksum);
    close_board(rig);
    list_file_free(&system_words);
    free((void *)system_words.text.bytes);
    free((void *)system_words.path);
}
END_TEST

START_TEST(a_revealed_word_that_the_list_lacks_reads_back)
{
    struct rig *rig = open_board();
    struct problem problem;
    struct rules rules = named_rules_get(named_rules_find("words", &problem));
    choose_own(&rig->chosen, rules);
    start(rig, GAME_ASSIST);
    type(rig, "crane .....\ncrane ..g..\nqzazq\n\n");
    rig = reopen_board(rig);
    ck_assert_msg(resume(rig) && rig->play->has_secret, "%s", rig->notice.text);
    rules.tries = 1;
    choose_own(&rig->chosen, rules);
    start(rig, GAME_COMPUTER_GUESSES);
    type(rig, "\n.....\nqzqzq\n");
    rig = reopen_board(rig);
    assert_has(history(), "secret qzqzq\n");
    ck_assert_msg(rig->storage.warning_count == 0, "%s", rig->storage.warnings[0].text);
    close_board(rig);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_set_timeout(tests, 60);
    tcase_add_test(tests, starting_a_game_ends_no_other_even_on_its_last_try);
    tcase_add_test(tests, past_999_games_the_board_asks_and_spares_todays_daily);
    tcase_add_test(tests, games_wait_for_a_history_that_cannot_be_written);
    tcase_add_test(tests, a_daily_and_a_match_hold_while_the_history_cannot_be_written);
    tcase_add_test(tests, with_no_room_for_a_new_file_a_finished_game_takes_its_saved_one);
    tcase_add_test(tests, a_game_that_no_file_can_take_stays_in_memory);
    tcase_add_test(tests, a_kill_before_the_grade_loses_no_game);
    tcase_add_test(tests, a_kill_while_a_game_is_recorded_counts_it_once);
    tcase_add_test(tests, two_boards_keep_their_own_games);
    tcase_add_test(tests, a_bad_line_of_the_history_costs_one_game);
    tcase_add_test(tests, statistics_keep_boards_scorings_and_lists_apart);
    tcase_add_test(tests, every_name_has_figures_of_its_own);
    tcase_add_test(tests, a_saved_game_reads_with_a_bom_and_any_line_ends);
    tcase_add_test(tests, damaged_files_are_set_aside_and_others_left);
    tcase_add_test(tests, saved_games_read_and_write_the_same_and_no_part_of_one_does);
    tcase_add_test(tests, choices_of_both_versions_open_whole);
    tcase_add_test(tests, two_boards_keep_each_others_choices);
    tcase_add_test(tests,
                   words_from_the_systems_dictionary_resume_and_give_way_to_the_built_in_ones);
    tcase_add_test(tests, a_revealed_word_that_the_list_lacks_reads_back);
}
