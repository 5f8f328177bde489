/* The daily, puzzles, notes, checks, hints, the card and the menu, with the real tools as children.
 */
#include <time.h>

#include "board/play/presets.h"
#include "board_rig.h"

static bool card_is_pending(const struct board *game)
{
    return game->page == PAGE_GAME && subprocess_running(&game->series.card.solver);
}

/* Waits until the board has no child and no timer left, other than the flourish. */
static void settle(struct board *game)
{
    for (board_step(game); board_is_busy(game) || card_is_pending(game); board_step(game)) {
        struct poll_set waits;
        poll_set_clear(&waits);
        board_watch(game, &waits);
        poll_set_wait(&waits);
    }
}

static void enter(struct board *game, const char *keys)
{
    settle(game);
    type(game, keys);
    settle(game);
}

static void guess(struct board *game, struct code code)
{
    enter(game, format_code(board_position(game).rules, code).text);
    enter(game, "\n");
}

static void choose(struct board *game, enum menu_item item)
{
    board_key(game, (struct key){DO_ITEM, (int)item});
    settle(game);
}

static struct code wrong_code(const struct board *game)
{
    struct code code = game->series.play.secret;
    code.peg[0] = !code.peg[0];
    return code;
}

/* Clicks on the first cell of some words on the screen. */
static void click(struct board *game, const char *words)
{
    const char *text = screen(game, 80, 24), *found = strstr(text, words);
    ck_assert_msg(found, "no %s in\n%s", words, text);
    int cell = 0;
    for (; text < found; text++)
        cell += *text != '\n' && (*text & 0xC0) != 0x80;
    board_key(game, rig.canvas.cells[cell].click);
    settle(game);
}

static const char *history(void)
{
    static char text[8192];
    FILE *in = fopen(state_file("history").text, "r");
    ck_assert(in);
    text[fread(text, 1, sizeof text - 1, in)] = '\0';
    fclose(in);
    return text;
}

static const char *share(const struct board *game)
{
    static char text[1024];
    FILE *out = fmemopen(text, sizeof text, "w");
    board_write_shares(game, out, false);
    fclose(out);
    return text;
}

START_TEST(the_daily_is_one_attempt_that_can_be_left)
{
    struct board *game = at_menu(board(4, 6, false));
    choose(game, ITEM_DAILY);
    ck_assert(shows(game, clock_today().text));
    guess(game, wrong_code(game));
    board_free(game);

    game = at_menu(board(4, 6, false));
    ck_assert(shows(game, "begun") && shows(game, ", Classic, row 2 of 10"));
    choose(game, ITEM_DAILY);
    ck_assert_uint_eq(board_position(game).count, 1);
    guess(game, game->series.play.secret);
    enter(game, "m");
    ck_assert(shows(game, "solved in 2 ★ 1 day") && shows(game, "next in"));
    choose(game, ITEM_DAILY);
    ck_assert(board_game_is_over(game) && shows(game, "Streak 1 day"));
    enter(game, "n");
    guess(game, game->series.play.secret);
    ck_assert(strstr(share(game), "Classic: 2/10\n***.\n****\n"));
    board_free(game);
    ck_assert(!strstr(strstr(history(), "daily=1") + 1, "daily=1"));
}
END_TEST

/* Each letter is a day, up to yesterday: won, hinted, lost or missed. */
START_TEST(the_daily_streak_is_of_days)
{
    static const struct {
        const char *days;
        uint64_t streak;
    } cases[] = {{"www", 3}, {"ww-w", 1}, {"wwh", 0}, {"wlww", 2}, {"www-", 0}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        FILE *out = fopen(state_file("history").text, "w");
        for (const char *day = cases[i].days; *day; day++) {
            const time_t then = time(NULL) - 86400 * (time_t)strlen(day);
            char date[16];
            strftime(date, sizeof date, "%Y-%m-%d", gmtime(&then));
            if (*day != '-')
                fprintf(out, "game pegs=4 colors=6 daily=1 date=%s hints=%d\n%s\n", date,
                        *day == 'h', *day == 'l' ? "secret 1111" : "1111 4 0");
        }
        fclose(out);
        const struct rules rules = board(4, 6, false), other = board(5, 6, false);
        struct board *game = at_menu(rules);
        const struct statistics *statistics = &game->storage.statistics;
        const struct date today = clock_today();
        ck_assert_uint_eq(daily_streak(statistics_daily(statistics, &rules, false), &today),
                          cases[i].streak);
        ck_assert((game->menu.item == ITEM_DAILY) == (cases[i].streak > 0));
        ck_assert(!statistics_daily(statistics, &other, false) &&
                  !statistics_daily(statistics, &rules, true));
        board_free(game);
    }
}
END_TEST

START_TEST(a_daily_is_in_the_statistics_of_its_player_alone)
{
    put_file("history", "game pegs=4 breaker=Ana\n1111 4 0\n"
                        "game pegs=4 breaker=Rui daily=1 date=2020-01-01\n1111 4 0\n");
    struct board *game = at_menu(board(4, 6, false));
    enter(game, "s");
    ck_assert(shows(game, "Ana") && !shows(game, "Daily"));
    enter(game, ">");
    ck_assert(shows(game, "Rui") && shows(game, "Daily code, Classic  0 days in a row, best 1"));
    board_free(game);
}
END_TEST

START_TEST(two_boards_record_one_daily)
{
    struct board *games[] = {at_menu(board(4, 6, false)), at_menu(board(4, 6, false))};
    for (size_t i = 0; i < LENGTH(games); i++)
        choose(games[i], ITEM_DAILY);
    for (size_t i = 0; i < LENGTH(games); i++) {
        enter(games[i], "gg");
        board_free(games[i]);
    }
    ck_assert(!strstr(strstr(history(), "daily=1") + 1, "daily=1"));
}
END_TEST

START_TEST(a_wrong_answer_to_a_puzzle_shows_its_row_under_every_scoring)
{
    for (enum scoring_id scoring = 0; scoring < SCORING_COUNT; scoring++) {
        struct rules rules = board(3, 5, false);
        rules.scoring = scoring;
        struct board *game = at_menu(rules);
        choose(game, ITEM_DAILY_PUZZLE);
        guess(game, board_position(game).turns[0].guess);
        ck_assert(shows(game, "played already, in row 1") && shows(game, " 1×"));
        enter(game, "m");
        choose(game, ITEM_DAILY_PUZZLE);
        ck_assert(board_game_is_over(game) && strstr(share(game), "not solved"));
        enter(game, "n");
        guess(game, game->series.play.secret);
        ck_assert(shows(game, "You solved it") && game->storage.statistics.games == 0);
        board_free(game);
    }
}
END_TEST

START_TEST(steps_alone_solve_a_puzzle_in_the_notes)
{
    struct board *game = at_menu(board(4, 6, false));
    click(game, "Solve a puzzle");
    const struct play *play = &game->series.play;
    enter(game, "h");
    ck_assert(shows(game, "→") && strstr(play->explanation.text, "ow "));
    while (!play->explanation.exhausted)
        enter(game, "h");
    for (int peg = 0; peg < 4; peg++)
        ck_assert_int_eq(notes_get(&play->notes, peg + 1, play->secret.peg[peg]), NOTE_CONFIRMED);
    ck_assert(shows(game, "1 code fits"));
    board_free(game);
}
END_TEST

START_TEST(notes_are_made_by_key_and_mouse_and_saved)
{
    struct board *game = against(board(4, 6, false), "1234");
    struct problem problem;
    enter(game, "\t655_11\t");
    click(game, "Tab notes");
    enter(game, "\033");
    screen(game, 80, 24);
    const struct cell *cell = rig.canvas.cells;
    while (cell->click.action != DO_NOTE || cell->click.value != note_key(3, 1).value)
        cell++;
    ck_assert_str_eq(cell[1].text, "2");
    board_key(game, cell->click);
    board_free(game);

    game = at_menu(board(4, 6, false));
    ck_assert(board_resume(game, &problem));
    const struct player_notes *notes = &game->series.play.notes;
    ck_assert(notes_get(notes, 2, 5) == NOTE_CROSSED &&
              notes_get(notes, WHOLE_CODE, 4) == NOTE_CONFIRMED);
    ck_assert(notes_get(notes, 1, 0) == NOTE_CONFIRMED && notes_get(notes, 1, 2) == NOTE_CROSSED);
    ck_assert(notes_get(notes, 3, 1) == NOTE_CROSSED && notes_get(notes, 4, 1) == NOTE_NONE);
    board_free(game);
}
END_TEST

START_TEST(a_warning_yields_and_hard_mode_does_not)
{
    struct board *game = against(board(4, 6, false), "3632");
    enter(game, "w1122\n1122\n");
    ck_assert(shows(game, "played already, in row 1") && board_position(game).count == 1);
    enter(game, "\0333456\n");
    ck_assert(shows(game, "contradicts row 1, which would have got 0 black, 0 white"));
    enter(game, "\nw5555\n\n");
    ck_assert(shows(game, "Hard mode refuses") && board_position(game).count == 2);
    while (game->series.play.hint.known != HINT_GUESS)
        enter(game, "h");
    enter(game, "h\n");
    ck_assert_uint_eq(board_position(game).count, 3);
    board_free(game);
}
END_TEST

START_TEST(hinted_guesses_get_full_marks_on_the_card_and_in_the_review)
{
    struct board *game = against(board(4, 6, false), "3632");
    while (!board_game_is_over(game)) {
        while (game->series.play.hint.known != HINT_GUESS)
            enter(game, "h");
        enter(game, "h\n");
    }
    enter(game, " ");
    ck_assert(shows(game, "Level with the solver") && shows(game, "Solver 5") &&
              shows(game, "Skill  100%"));
    ck_assert(strstr(history(), "skill=100"));
    enter(game, "r");
    ck_assert(shows(game, "Row 1 cut 1,296 codes to 256. It was the solver's choice too."));
    board_free(game);
}
END_TEST

START_TEST(the_review_says_why_a_row_told_nothing)
{
    struct board *game = against(board(4, 6, false), "3456");
    enter(game, "1122\n2211\n1122\n3456\n");
    enter(game, "r");
    ck_assert(shows(game, "Row 2 told you nothing: 1 and 2 were already out."));
    ck_assert(shows(game, "Row 3 told you nothing: it was played already, in row 1."));
    board_free(game);
}
END_TEST

/* After 1234 the solver's 1135 cannot be the secret. */
START_TEST(the_review_does_not_advise_what_hard_mode_refuses)
{
    for (int hard = 0; hard < 2; hard++) {
        struct board *game = against(board(4, 6, false), "3632");
        enter(game, hard ? "ww" : "");
        enter(game, "1234\n1112\n3632\n");
        enter(game, "r");
        ck_assert(shows(game, hard ? "1135 is not allowed" : "1135 was better"));
        board_free(game);
    }
}
END_TEST

START_TEST(a_guests_hint_is_the_guests_and_shows_on_the_result)
{
    struct board *game = at_menu(board(4, 6, false));
    game->menu.chosen =
        (struct choices){.rounds = 1, .name = "Ana", .friend = "Rui", .rules = board(4, 6, false)};
    choose(game, item_of_mode(MODE_FRIEND_MATCH));
    enter(game, "1234\n\n1234\n\n4321\n\nh");
    enter(game, "4321\n\n");
    ck_assert(shows(game, "Hints      0                 1"));
    const struct statistics *statistics = &game->storage.statistics;
    ck_assert_uint_eq(statistics->people[statistics_find(statistics, "Ana")].streak, 1);
    ck_assert_uint_eq(statistics->people[statistics_find(statistics, "Rui")].streak, 0);
    board_free(game);
}
END_TEST

/* After 1122 three scores leave 256 codes, one 208, and the others at most 114. */
START_TEST(the_evil_maker_varies_among_the_large_groups)
{
    struct board *game = at_menu(board(4, 6, false));
    unsigned seen = 0;
    choose(game, item_of_mode(MODE_EVIL));
    for (int i = 0; i < 8; i++) {
        enter(game, "1122\n");
        const struct score score = board_position(game).turns[0].score;
        ck_assert(score_blacks(score) <= 1 && score_whites(score) <= 1);
        seen |= 1U << score.number;
        enter(game, "gg");
        ck_assert(position_fits(board_position(game), *play_secret(&game->series.play)));
        enter(game, "n");
    }
    ck_assert(seen & (seen - 1));
    board_free(game);
}
END_TEST

START_TEST(a_game_left_on_its_last_try_is_lost_to_the_next)
{
    struct rules rules = board(4, 6, false);
    rules.tries = 2;
    for (int quits = 0; quits < 2; quits++) {
        struct board *game = at_menu(rules);
        enter(game, "\n");
        guess(game, game->series.play.secret);
        enter(game, "n");
        guess(game, wrong_code(game));
        enter(game, "m");
        ck_assert(shows(game, "▸ 4x6, row 2 of 2"));
        if (quits) {
            board_free(game);
            game = at_menu(rules);
        }
        choose(game, item_of_mode(MODE_CODE));
        ck_assert(game->page == PAGE_MENU && shows(game, "on its last try"));
        choose(game, item_of_mode(MODE_CODE));
        ck_assert(shows(game, "Streak 0") &&
                  game->storage.statistics.games == 2 + 2 * (uint64_t)quits);
        board_free(game);
    }
}
END_TEST

START_TEST(a_game_that_is_replaced_counts_as_lost)
{
    struct board *game = at_menu(board(4, 6, false));
    for (int i = 0; i <= SAVED_FILES; i++) {
        choose(game, item_of_mode(MODE_CODE));
        guess(game, wrong_code(game));
        enter(game, "m");
    }
    ck_assert(game->storage.statistics.games == 1 && strstr(history(), "\nsecret "));
    ck_assert_int_eq(game->menu.unfinished_count, SAVED_FILES - 1);
    board_free(game);
}
END_TEST

START_TEST(the_menu_remembers_its_choices_but_not_given_rules)
{
    struct board *game = at_menu(board(4, 6, false));
    enter(game, "\t>");
    choose(game, ITEM_NAME);
    enter(game, "jak\n");
    board_free(game);
    game = at_menu(board(7, 7, false));
    ck_assert(shows(game, "Your own") && shows(game, "jak"));
    choose(game, ITEM_ROUNDS);
    board_free(game);
    game = at_menu(board(4, 6, false));
    ck_assert(shows(game, "◂ Super ▸") && game->menu.chosen.rounds == 4);
    board_free(game);
}
END_TEST

START_TEST(words_come_from_a_dictionary)
{
    struct dictionary dictionary = {0};
    put_file("dictionary", "Aaron\nabide\nab's\ncat\nspeed\ncafé\nlonger\n");
    dictionary_load(&dictionary, state_file("dictionary").text);
    ck_assert(dictionary.rules.secrets.count == 2 && preset_of(&dictionary.rules) == PRESET_WORDS);
    struct rules named = dictionary.rules;
    named.secrets.codes = NULL;
    ck_assert(dictionary_attach(&dictionary, &named) &&
              code_is_secret(&named, code_of(&named, "speed")));
    named.secrets.checksum++;
    ck_assert(!dictionary_attach(&dictionary, &named));
    dictionary_free(&dictionary);
}
END_TEST

START_TEST(the_stored_formats_read_and_write_the_same)
{
    char *bytes, written[1024] = "";
    size_t length;
    struct saved_game saved;
    struct choices choices;
    struct problem problem;
    for (int format = 0; format < 2; format++) {
        ck_assert(store_read(format ? "tests/fixtures/choices-1" : "tests/fixtures/saved-game-2",
                             MAX_SAVED_BYTES, &bytes, &length));
        const struct text text = {bytes, length};
        ck_assert(format ? choices_read(text, &choices) : saved_game_read(text, &saved, &problem));
        FILE *out = fmemopen(written, sizeof written, "w");
        if (format)
            choices_write(out, &choices);
        else
            saved_game_write(out, &saved);
        fclose(out);
        ck_assert(strlen(written) == length && memcmp(written, bytes, length) == 0);
        free(bytes);
    }
}
END_TEST

START_TEST(a_dragged_peg_follows_the_pointer_and_a_long_score_has_numbers)
{
    struct board *game = against(board(10, 8, false), "1234567812");
    enter(game, "1122334455\n");
    ck_assert(shows(game, "●○○○○○○··· 1 6"));
    board_key(game, (struct key){DO_COLOR, 6});
    rig.canvas.pointer = (struct pointer){true, 30, 15};
    screen(game, 80, 24);
    ck_assert_str_eq(canvas_at(&rig.canvas, 30, 15)->text, "7");
    board_free(game);
}
END_TEST

START_TEST(score_pegs_grow_with_the_board_and_rows_stay_apart)
{
    struct board *game = against(board(4, 6, false), "1234");
    enter(game, "1355\n1355\n");
    ck_assert(strstr(screen(game, 130, 50), "│●││○│ ·  · "));
    rig.canvas.shaded = true;
    ck_assert(strstr(screen(game, 130, 50), " ██ ░░ ╶╴ ╶╴ "));
    screen(game, 110, 38);
    int cells[INK_COUNT] = {0};
    for (int i = 0; i < 110 * 38; i++)
        cells[rig.canvas.cells[i].style.back]++;
    ck_assert(cells[INK_TRAY] > 30 && cells[INK_OTHER_TRAY] > 30);
    board_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_set_timeout(tests, 60);
    tcase_add_test(tests, the_daily_is_one_attempt_that_can_be_left);
    tcase_add_test(tests, the_daily_streak_is_of_days);
    tcase_add_test(tests, a_daily_is_in_the_statistics_of_its_player_alone);
    tcase_add_test(tests, two_boards_record_one_daily);
    tcase_add_test(tests, a_wrong_answer_to_a_puzzle_shows_its_row_under_every_scoring);
    tcase_add_test(tests, steps_alone_solve_a_puzzle_in_the_notes);
    tcase_add_test(tests, notes_are_made_by_key_and_mouse_and_saved);
    tcase_add_test(tests, a_warning_yields_and_hard_mode_does_not);
    tcase_add_test(tests, hinted_guesses_get_full_marks_on_the_card_and_in_the_review);
    tcase_add_test(tests, the_review_says_why_a_row_told_nothing);
    tcase_add_test(tests, the_review_does_not_advise_what_hard_mode_refuses);
    tcase_add_test(tests, a_guests_hint_is_the_guests_and_shows_on_the_result);
    tcase_add_test(tests, the_evil_maker_varies_among_the_large_groups);
    tcase_add_test(tests, a_game_left_on_its_last_try_is_lost_to_the_next);
    tcase_add_test(tests, a_game_that_is_replaced_counts_as_lost);
    tcase_add_test(tests, the_menu_remembers_its_choices_but_not_given_rules);
    tcase_add_test(tests, words_come_from_a_dictionary);
    tcase_add_test(tests, the_stored_formats_read_and_write_the_same);
    tcase_add_test(tests, score_pegs_grow_with_the_board_and_rows_stay_apart);
    tcase_add_test(tests, a_dragged_peg_follows_the_pointer_and_a_long_score_has_numbers);
}
