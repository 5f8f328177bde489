/* What a key does and what is shown, with no terminal. */
#include "board_rig.h"

START_TEST(keys_edit_the_row)
{
    static const char *const cases[][2] = {
        {"[1, 2, 3, 4]\n", "1234"}, {"129\b\b3456\n", "3456"},   {"1234<<<^>_\n", "1324"},
        {"12345\n", "1234"},        {"1 2 3 4\n", "1234"},       {"^>_>^^>__\n", "1625"},
        {"1< >234\n555\n", "1555"}, {"1< >234\n2555\n", "2555"},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        struct board *game = against(board(4, 6, false), "6666");
        type(game, cases[i][0]);
        ck_assert_msg(last_guess_is(game, cases[i][1]), "case %zu", i);
        board_free(game);
    }
}
END_TEST

START_TEST(a_refusal_says_why_until_the_next_key)
{
    struct board *game = against(board(4, 6, true), "1234");
    type(game, "7");
    ck_assert(shows(game, "The colours are 123456"));
    type(game, "11\n");
    ck_assert(shows(game, "needs 2 more pegs"));
    type(game, "23\n");
    ck_assert(shows(game, "No repeats"));
    type(game, "\b");
    ck_assert(!shows(game, "No repeats") && board_position(game).count == 0);
    board_free(game);
}
END_TEST

START_TEST(a_symbol_beats_a_command_letter)
{
    struct rules rules = board(2, 3, false);
    rules_set_symbols(&rules, L"QHN");
    struct board *game = against(rules, "nn");
    type(game, "q2\n");
    ck_assert(!game->quit && last_guess_is(game, "QH") && shows(game, "F10 quit"));
    board_free(game);
}
END_TEST

START_TEST(a_dragged_peg_lands_where_it_is_dropped)
{
    const struct rules rules = board(4, 6, false);
    struct row_editor row = row_empty();
    struct problem problem;
    row_editor_key(&row, &rules, (struct key){DO_COLOR, 5}, &problem);
    row_editor_key(&row, &rules, (struct key){DO_DROP, 2}, &problem);
    ck_assert(row.color[0] == NO_PEG && row.color[2] == 5 && row.cursor == 0);
}
END_TEST

START_TEST(ten_can_be_typed_as_a_score)
{
    const struct {
        const char *keys;
        struct score score;
    } cases[] = {{"10", score_of(1, 0)},
                 {"10 0", score_of(10, 0)},
                 {"0 10", score_of(0, 10)},
                 {"3,4", score_of(3, 4)}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        const struct rules rules = board(10, 10, false);
        const struct code guess = code_of(&rules, "0123456789");
        struct score_editor score_editor = {0};
        struct score score;
        struct problem problem;
        ck_assert(!score_editor_read(&score_editor, &rules, guess, &score, &problem));
        for (const char *key = cases[i].keys; *key; key++)
            ck_assert(
                score_editor_key(&score_editor, &rules, (struct key){DO_TYPE, *key}, &problem));
        ck_assert(score_editor_read(&score_editor, &rules, guess, &score, &problem) &&
                  score_equal(score, cases[i].score));
    }
}
END_TEST

START_TEST(the_screen_does_not_depend_on_the_secret)
{
    static char first[sizeof rig.screen];
    for (int i = 0; i < 2; i++) {
        struct board *game = against(board(4, 6, false), "");
        type(game, i == 0 ? "1234" : "6655");
        ck_assert(i == 0 || strcmp(first, screen(game, 80, 24)) == 0);
        strcpy(first, screen(game, 80, 24));
        board_free(game);
    }
}
END_TEST

START_TEST(the_largest_board_fits_and_scrolls)
{
    struct rules rules = board(10, 10, false);
    rules.tries = 30;
    struct board *game = against(rules, "0123456789");
    ck_assert(shows(game, "│ 10 ") && shows(game, "▼ 20 more") && shows(game, "Rui breaks"));
    for (int row = 0; row < 29; row++)
        type(game, "1111111111\n");
    ck_assert(shows(game, "▸30") && shows(game, "▲ 11 more"));
    board_key(game, (struct key){DO_SCROLL, -99});
    ck_assert(shows(game, "│  1 "));
    board_free(game);
}
END_TEST

START_TEST(every_page_draws_at_every_size_in_ascii)
{
    rig.canvas.unicode = false;
    struct board *game = against(board(7, 9, false), "1234567");
    for (const char *key = "1?s\nm"; *key; key++) {
        type(game, (char[]){*key, '\0'});
        for (int width = 1; width < 150; width += 13) {
            for (int height = 1; height < 70; height += 8) {
                const char *text = screen(game, width, height);
                ck_assert_uint_eq(strlen(text), (size_t)(width + 1) * (size_t)height);
            }
        }
    }
    board_free(game);
}
END_TEST

static struct rules with_rule(struct rules rules, enum rule rule, const char *value)
{
    struct rule_options options = {0};
    struct problem problem;
    const struct rule_text pegs = rule_text(&rules, RULE_PEGS);
    ck_assert(rule_options_set(&options, RULE_PEGS, text_of(pegs.text), &problem) &&
              rule_options_set(&options, rule, text_of(value), &problem) &&
              rule_options_to_rules(&options, &rules, &problem));
    return rules;
}

static struct rules with_symbols(int pegs, const char *symbols)
{
    return with_rule(board(pegs, 6, false), RULE_SYMBOLS, symbols);
}

START_TEST(colours_differ_and_follow_their_initials_and_names)
{
    const struct {
        struct rules rules;
        int red;
    } cases[] = {{board(4, MAX_BOARD_COLORS, false), 0},
                 {with_symbols(4, "AGbXYZr123"), 6},
                 {with_symbols(4, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"), 17},
                 {with_symbols(4, "cat,gray,grey,RED,dog"), 3}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        const struct rules *rules = &cases[i].rules;
        ck_assert_int_eq(color_ink(rules, cases[i].red), peg_ink(0));
        for (int color = 0; color < rules->colors; color++)
            for (int other = 0; other < color; other++)
                ck_assert_int_ne(color_ink(rules, color), color_ink(rules, other));
    }
}
END_TEST

START_TEST(names_are_typed_whole_or_by_their_starts)
{
    static const char *const cases[][2] = {
        {"red red green black\n", "red,red,green,black"},
        {"RED, Black-blue,blue\n", "red,black,blue,blue"},
        {"redgreenblackblueberry\n", "red,green,black,blueberry"},
        {"rrgbla\n", "red,red,green,black"},
        {"bl\b\bg 1 2 3\b4\n", "green,red,green,black"},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        struct board *game =
            against(with_symbols(4, "red,green,blue,black,blueberry"), "blue red red red");
        type(game, cases[i][0]);
        ck_assert_msg(last_guess_is(game, cases[i][1]), "case %zu", i);
        board_free(game);
    }
}
END_TEST

START_TEST(a_word_game_marks_its_letters_and_keeps_its_commands)
{
    struct rules rules = with_symbols(5, "abcdefghijklmnopqrstuvwxyz");
    const struct code words[] = {code_of(&rules, "abide"), code_of(&rules, "aside"),
                                 code_of(&rules, "speed")};
    rules.secrets = (struct code_list){LENGTH(words), 1, words, NULL};
    rules.scoring = SCORING_MARKS;
    struct board *game = against(rules, "speed");
    type(game, "qqqqq\n");
    ck_assert(!game->quit && shows(game, "\"qqqqq\" is not in the word list"));
    type(game, "\b\b\b\b\baside\n");
    ck_assert(shows(game, " A  (S)  I  (D) (E)") && shows(game, " a  (S) (D)  F "));
    ck_assert(shows(game, "F10 quit") && shows(game, ": command"));
    type(game, ":x:g:g");
    ck_assert(shows(game, "The secret was speed") && shows(game, "q quit"));
    board_free(game);
}
END_TEST

START_TEST(every_scoring_is_given_by_hand)
{
    static const struct {
        enum scoring_id scoring;
        const char *keys, *score;
    } cases[] = {{SCORING_BLACKS, "3", "3"},      {SCORING_BLACKS, "21>", "2"},
                 {SCORING_MARKS, "gy.-", "GY.."}, {SCORING_MARKS, "0120", ".YG."},
                 {SCORING_MARKS, "^>^^", "YG.."}, {SCORING_MARKS, "gggg\b\by", "GGY."}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        struct setup setup = {.rules = board(4, 6, false),
                              .players = {{PLAYER_HUMAN, ""}, {PLAYER_HUMAN, ""}},
                              .rounds = 0,
                              .assist = true};
        setup.rules.scoring = cases[i].scoring;
        struct board *game = at_menu(setup.rules);
        struct problem problem;
        ck_assert(board_play(game, &setup, random_from_text(""), NULL, &problem));
        while (board_step(game), board_is_busy(game))
            continue;
        type(game, "1234 ");
        type(game, cases[i].keys);
        type(game, "\n");
        ck_assert_msg(board_position(game).count == 1, "case %zu", i);
        ck_assert_str_eq(format_score(&setup.rules, board_position(game).turns[0].score).text,
                         cases[i].score);
        board_free(game);
    }
}
END_TEST

START_TEST(the_menu_reaches_every_colour_and_scoring_within_the_limit)
{
    struct board *game = at_menu(board(10, 2, false));
    const struct rules *rules = &game->menu.chosen.rules;
    game->menu.item = ITEM_SCORING;
    type(game, "<^^^<");
    ck_assert(rules->pegs == 7 && rules->colors == 36 && rules->scoring == SCORING_MARKS);
    type(game, "^>");
    ck_assert(rules->pegs == 8 && rules->colors == 23);
    type(game, "\n:h");
    ck_assert(shows(game, "at most 65536 codes") && game->series.play.hints_used == 0);
    board_free(game);
}
END_TEST

START_TEST(the_menu_sets_up_a_match)
{
    struct board *game = at_menu(board(4, 6, false));
    type(game, "\t_>>>__>______<_Zoé\bë quick\nRui\n\tjjjjjjj\n");
    const struct setup *setup = &game->series.setup;
    ck_assert_str_eq(setup->players[ROLE_BREAKER].text, "Zoë quick");
    ck_assert_str_eq(setup->players[ROLE_MAKER].text, "Rui");
    ck_assert(setup->rounds == 2 && setup->rules.unique && setup->rules.tries == 14);
    ck_assert(setup->rules.pegs == 7 && setup->rules.colors == 7 && shows(game, "Rui hides"));
    board_free(game);
}
END_TEST

START_TEST(giving_up_takes_two_presses_and_ends_the_streak)
{
    struct board *game = against(board(4, 6, false), "1234");
    type(game, "1234\nn1111\n\ng1g");
    ck_assert(shows(game, "Streak 1") && !board_game_is_over(game));
    type(game, "g");
    ck_assert(shows(game, "Streak 0") && shows(game, "The secret was 1111"));
    board_free(game);
}
END_TEST

START_TEST(two_boards_keep_their_own_games)
{
    struct board *first = against(board(4, 6, false), "1234");
    struct board *second = against(board(4, 6, false), "4321");
    struct board *third = at_menu(board(4, 6, false));
    struct problem problem;
    type(first, "1111\n");
    type(second, "2222\n");
    ck_assert(!board_resume(third, &problem));
    board_free(first);
    ck_assert(board_resume(third, &problem) && last_guess_is(third, "1111"));
    board_free(second);
    board_free(third);
}
END_TEST

#define WON "game pegs=4 colors=6 tries=10\n1122 1 0\n3632 4 0\n"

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
        struct board *game = against(board(4, 6, false), "1234");
        ck_assert_msg(game->storage.statistics.games == 2, "case %zu", i);
        type(game, "1234\ns>");
        ck_assert_msg(shows(game, "Games 2    Wins 2    Streak 2"), "case %zu", i);
        ck_assert_int_eq(game->storage.warning_count, 1);
        ck_assert(strstr(game->storage.warnings[0].text, "1 damaged game of"));
        board_free(game);
    }
}
END_TEST

START_TEST(statistics_keep_boards_scorings_and_lists_apart)
{
    put_file("history", WON "game pegs=4 colors=6 scoring=blacks\n1111 4\n"
                            "game pegs=4 colors=6 scoring=marks\n1111 GGGG\n"
                            "game pegs=4 colors=36\n1111 4 0\n" WON);
    struct board *game = at_menu(board(4, 6, false));
    struct header header = {.rules = board(4, 6, false)};
    for (uint64_t checksum = 0; checksum < 3; checksum++) {
        header.rules.secrets = (struct code_list){.count = 9, .checksum = checksum % 2};
        statistics_add(&game->storage.statistics, &header, &(struct game){.rules = header.rules},
                       NULL);
    }
    ck_assert_uint_eq(game->storage.statistics.people[0].board_count, 6);
    ck_assert_uint_eq(game->storage.statistics.people[0].boards[0].summary.games, 2);
    board_free(game);
}
END_TEST

START_TEST(no_name_hides_a_person_from_the_statistics)
{
    static const char *const names[] = {"assist", "-", "computer:x", "exec:y"};
    struct board *game = at_menu(board(4, 6, false));
    struct problem problem;
    for (size_t i = 0; i < LENGTH(names); i++) {
        struct setup setup = {.rules = board(4, 6, false),
                              .players = {{PLAYER_HUMAN, ""}, {PLAYER_HUMAN, ""}},
                              .rounds = 1,
                              .assist = false};
        strcpy(setup.players[ROLE_MAKER].text, names[i]);
        ck_assert(board_play(game, &setup, random_from_text(""), NULL, &problem));
        type(game, "1234\n\n1234\n\n1234\n\n1234\n");
    }
    series_end(&game->series);
    storage_load(&game->storage);
    ck_assert_uint_eq(game->storage.statistics.games, 2 * LENGTH(names));
    board_free(game);
}
END_TEST

#define SAVED_START "mm-board 1\nassist 0\nrounds 0\nrandom 1\n"
#define SAVED_GAME "game pegs=4 colors=6 tries=10 maker=computer breaker=human\n"
#define SAVED SAVED_START "rows 1\n" SAVED_GAME "1122 1 0\nsecret 3632\n"

/* The files as a kill leaves them at each step, after an earlier game that was just the same. */
START_TEST(a_kill_while_a_game_is_recorded_counts_it_once)
{
    for (int step = 0; step < 6; step++) {
        const bool match = step >= 3;
        char journal[1024];
        snprintf(journal, sizeof journal, "%zu %zu\n" WON "%s", strlen(WON), strlen(WON),
                 match ? SAVED_START "rows 0\n" SAVED_GAME : "");
        put_file("saved-1.journal", journal);
        put_file("history", step % 3 == 0 ? WON : WON WON);
        put_file("saved-1", SAVED);
        if (step % 3 == 2)
            unlink(state_file("saved-1").text);
        struct board *game = at_menu(board(4, 6, false));
        struct problem problem;
        ck_assert_uint_eq(game->storage.statistics.games, 2);
        ck_assert(board_resume(game, &problem) == match && board_position(game).count == 0);
        ck_assert(access(state_file("saved-1.journal").text, F_OK) != 0);
        board_free(game);
    }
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

/* A folder in the lock's place fails as a read-only folder does, and for root too. */
START_TEST(resume_says_when_it_cannot_lock_the_game)
{
    put_file("saved-1", SAVED);
    ck_assert(mkdir(state_file("saved-1.lock").text, S_IRWXU) == 0);
    struct board *game = at_menu(board(4, 6, false));
    struct problem problem;
    ck_assert(!board_resume(game, &problem) && strstr(problem.text, "cannot be written"));
    board_free(game);
}
END_TEST

START_TEST(damaged_files_are_set_aside_and_newer_ones_left)
{
    static const char *const files[][3] = {
        {"history", "1122 9 9\n", "history"},
        {"saved-1", "mm-board 1\nassist", "saved-1.damaged-1"},
        {"saved-2", "mm-board 3\n", "saved-2"},
    };
    struct path path;
    struct problem problem;
    for (size_t i = 0; i < LENGTH(files); i++)
        ck_assert(store_path(STORE_STATE, files[i][0], &path) && store_make_folders(path.text) &&
                  store_replace(path.text, files[i][1], strlen(files[i][1])));
    struct board *game = at_menu(board(4, 6, false));
    ck_assert(!board_resume(game, &problem) && strstr(problem.text, "later version"));
    ck_assert_int_eq(game->storage.warning_count, 2);
    for (size_t i = 0; i < LENGTH(files); i++)
        ck_assert(store_path(STORE_STATE, files[i][2], &path) && access(path.text, F_OK) == 0);
    board_free(game);
}
END_TEST

START_TEST(a_version_1_game_reads_and_writes_the_same_and_no_part_of_it_does)
{
    char *bytes, written[1024] = "";
    size_t length;
    struct saved_game saved;
    struct problem problem;
    ck_assert(store_read("tests/fixtures/saved-game-1", MAX_SAVED_BYTES, &bytes, &length));
    ck_assert_msg(saved_game_read((struct text){bytes, length}, &saved, &problem), "%s",
                  problem.text);
    ck_assert_uint_eq(match_totals(&saved.match, ROLE_MAKER).total, 11);
    FILE *out = fmemopen(written, sizeof written, "w");
    saved_game_write(out, &saved);
    fclose(out);
    written[strlen("mm-board ")] = '1';
    ck_assert(strlen(written) == length && memcmp(written, bytes, length) == 0);
    for (size_t cut = 0; cut + 1 < length; cut++)
        ck_assert_msg(!saved_game_read((struct text){bytes, cut}, &saved, &problem), "cut at %zu",
                      cut);
    free(bytes);
}
END_TEST

/* With the real tools as children, whose timing only adds to the variety. */
START_TEST(any_keys_leave_a_history_that_reads_back)
{
    static const char keys[] = "11122200\n\n\n\n\n\b <>^_hnggerw\t\033?sm";
    struct random random = random_from_text("keys");
    for (int mode = 0; mode < MODE_COUNT; mode += 1 + (mode == MODE_PUZZLE)) {
        struct rules rules = board(2, 3, false);
        rules.tries = 3;
        rules.scoring = (enum scoring_id)(mode % SCORING_COUNT);
        struct board *game = at_menu(rules);
        for (int handle_key = 0; handle_key < 250; handle_key++) {
            if (game->page == PAGE_MENU)
                game->menu.item = handle_key % 2 && game->menu.can_resume
                                      ? ITEM_RESUME
                                      : item_of_mode((enum game_mode)mode);
            type(game, (char[]){keys[random_below(&random, sizeof keys - 1)], '\0'});
            screen(game, 80, 24);
            struct poll_set waits;
            poll_set_clear(&waits);
            board_watch(game, &waits);
            poll_set_deadline(&waits, board_is_busy(game) ? clock_ms() + 5 : 0);
            poll_set_wait(&waits);
        }
        storage_load(&game->storage);
        ck_assert_msg(game->storage.warning_count == 0, "%s", game->storage.warnings[0].text);
        ck_assert(game->storage.statistics.games > 0);
        board_free(game);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_set_timeout(tests, 60);
    tcase_add_test(tests, keys_edit_the_row);
    tcase_add_test(tests, a_refusal_says_why_until_the_next_key);
    tcase_add_test(tests, a_symbol_beats_a_command_letter);
    tcase_add_test(tests, a_dragged_peg_lands_where_it_is_dropped);
    tcase_add_test(tests, ten_can_be_typed_as_a_score);
    tcase_add_test(tests, the_screen_does_not_depend_on_the_secret);
    tcase_add_test(tests, the_largest_board_fits_and_scrolls);
    tcase_add_test(tests, every_page_draws_at_every_size_in_ascii);
    tcase_add_test(tests, colours_differ_and_follow_their_initials_and_names);
    tcase_add_test(tests, names_are_typed_whole_or_by_their_starts);
    tcase_add_test(tests, a_word_game_marks_its_letters_and_keeps_its_commands);
    tcase_add_test(tests, every_scoring_is_given_by_hand);
    tcase_add_test(tests, the_menu_reaches_every_colour_and_scoring_within_the_limit);
    tcase_add_test(tests, a_bad_line_of_the_history_costs_one_game);
    tcase_add_test(tests, statistics_keep_boards_scorings_and_lists_apart);
    tcase_add_test(tests, no_name_hides_a_person_from_the_statistics);
    tcase_add_test(tests, a_kill_while_a_game_is_recorded_counts_it_once);
    tcase_add_test(tests, a_saved_game_reads_with_a_bom_and_any_line_ends);
    tcase_add_test(tests, resume_says_when_it_cannot_lock_the_game);
    tcase_add_test(tests, the_menu_sets_up_a_match);
    tcase_add_test(tests, giving_up_takes_two_presses_and_ends_the_streak);
    tcase_add_test(tests, any_keys_leave_a_history_that_reads_back);
    tcase_add_test(tests, two_boards_keep_their_own_games);
    tcase_add_test(tests, damaged_files_are_set_aside_and_newer_ones_left);
    tcase_add_test(tests, a_version_1_game_reads_and_writes_the_same_and_no_part_of_it_does);
}
