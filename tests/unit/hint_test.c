/* What the board tells a player: hints, warnings, hard mode and the review. */
#include "game/builtin_words.h"
#include "session_rig.h"
#include "text/text.h"

static const char *hint(struct rig *rig)
{
    type(rig, ":h");
    return rig->play->hint.text.text;
}

static void play_hinted_guess(struct rig *rig)
{
    while (rig->play->hint.stage != ADVICE_GUESS)
        hint(rig);
    type(rig, ":h\n");
}

static int lines_of(struct text text)
{
    int lines = 0;
    for (; text.length > 0; lines++) {
        struct text line = text_cut(text, HINT_COLUMNS);
        while (line.length < text.length && text.bytes[line.length] != ' ')
            line.length--;
        text = text_trim(text_after(text, line.length));
    }
    return lines;
}

static void assert_review(const struct rig *rig, size_t row, const char *outcome,
                          const char *verdict)
{
    const struct position position = play_position(rig->play);
    const struct string told = review_outcome(&rig->session.review, position, row);
    const struct string judged = review_verdict(&rig->session.review, position, row);
    ck_assert_str_eq(told.text, outcome);
    ck_assert_str_eq(judged.text, verdict);
}

START_TEST(each_press_gives_one_more_fact)
{
    struct rig *rig = against(board(4, 6, false), "3456");
    type(rig, "1122\n3344\n");
    assert_has(hint(rig), "1 and 2 are out");
    ck_assert(rig->play->hint.rows[0] && !rig->play->hint.rows[1] && rig->play->hint.noted);
    ck_assert_int_eq(notes_get(&rig->play->notes, WHOLE_CODE, 1), NOTE_CROSSED);
    ck_assert_str_eq(hint(rig), "56 codes fit the rows so far.");
    ck_assert(!rig->play->hint.rows[0] && !rig->play->hint.noted);
    assert_has(hint(rig), "Try ");
    type(rig, ":h");
    ck_assert(row_is_full(&rig->play->row, &rig->play->setup.rules) && rig->play->hints_used == 3);
    close_board(rig);
}
END_TEST

START_TEST(a_hint_notes_the_colours_that_are_in)
{
    struct rig *rig = against(board(4, 6, false), "1123");
    type(rig, "1122\n");
    while (rig->play->hint.stage != ADVICE_GUESS)
        hint(rig);
    for (int color = 0; color < 6; color++)
        ck_assert((notes_get(&rig->play->notes, WHOLE_CODE, color) == NOTE_CONFIRMED) ==
                  (color < 2));
    close_board(rig);
}
END_TEST

START_TEST(a_hint_that_was_never_seen_is_not_counted)
{
    struct rig *rig = against(board(4, 6, false), "3456");
    type(rig, "1122\n12");
    press_only(rig, (struct key){DO_HINT, 0});
    step(rig);
    type(rig, "\03334\n");
    ck_assert(last_guess_is(rig, "1234") && rig->play->hints_used == 0);
    close_board(rig);
}
END_TEST

START_TEST(short_steps_solve_a_hard_puzzle_in_the_notes)
{
    struct rig *rig = open_board();
    int presses = 0;
    rig->chosen.level = PUZZLE_HARD;
    start(rig, GAME_PUZZLE);
    for (const char *text; text = hint(rig), rig->play->hint.stage == ADVICE_STEPS; presses++) {
        ck_assert_msg(lines_of(text_of(text)) <= HINT_LINES, "%s", text);
        ck_assert_msg(!strstr(text, "black") && !strstr(text, "white"), "%s", text);
        ck_assert(text[0] && memchr(rig->play->hint.rows, true, MAX_TRIES));
    }
    for (int peg = 0; peg < 4; peg++)
        ck_assert_int_eq(notes_get(&rig->play->notes, peg + 1, rig->play->secret.peg[peg]),
                         NOTE_CONFIRMED);
    ck_assert_str_eq(rig->play->hint.text.text, "1 code fits the rows so far.");
    ck_assert_int_lt(rig->play->hints_used, presses);
    close_board(rig);
}
END_TEST

START_TEST(a_hint_fills_the_width_that_it_is_given)
{
    for (int wide = 0; wide < 2; wide++) {
        struct rig *rig = against(board(4, 6, false), "3456");
        rig->play->hint.columns = wide ? 24 : 0;
        type(rig, "5321\n");
        const char *text = hint(rig);
        ck_assert_msg((strstr(text, "...") == NULL) == wide && rig->play->hint.noted == wide, "%s",
                      text);
        close_board(rig);
    }
}
END_TEST

START_TEST(a_word_gets_a_count_a_letter_and_a_word)
{
    struct rig *rig = against(named("words"), "crane");
    ck_assert_str_eq(
        hint(rig),
        string_format("%s words fit the rows so far.", count_text(builtin_words.count).text).text);
    ck_assert_str_eq(hint(rig), "A is in the word.");
    type(rig, "crank\n");
    ck_assert_str_eq(hint(rig), "1 word fits the rows so far.");
    ck_assert_str_eq(hint(rig), "E is in the word.");
    ck_assert_str_eq(hint(rig), "Try CRANE.");
    close_board(rig);
}
END_TEST

/* The solver's own word would be STEAK. */
START_TEST(the_hinted_word_has_the_hinted_letter)
{
    struct rig *rig = against(named("words"), "petal");
    type(rig, "crate\n:h");
    ck_assert_str_eq(hint(rig), "L is in the word.");
    assert_has(hint(rig), "L");
    close_board(rig);
}
END_TEST

START_TEST(the_hint_for_the_last_try_fits)
{
    struct rules rules = board(4, 6, false);
    rules.tries = 4;
    struct rig *rig = against(rules, "3632");
    type(rig, "1122\n1344\n3526\n");
    play_hinted_guess(rig);
    ck_assert(rows(rig) == 4);
    ck_assert_uint_eq(
        row_against((struct position){&rules, play_position(rig->play).turns, 3}, rig->play->guess),
        3);
    close_board(rig);
}
END_TEST

START_TEST(a_warning_yields_and_hard_mode_does_not)
{
    struct rig *rig = against(board(4, 6, false), "3632");
    type(rig, ":w1122\n1122\n");
    ck_assert_str_eq(rig->notice.text, "This is row 1 again. Enter plays it anyway.");
    type(rig, "\0333456\n");
    ck_assert_str_eq(rig->notice.text, "Row 1 rules this out. Enter plays it anyway.");
    ck_assert(rows(rig) == 1 && play_contradicted_row(rig->play) == 0);
    type(rig, "\n:w1555\n\n");
    ck_assert_str_eq(rig->notice.text, "Row 2 rules this out. Hard mode refuses it.");
    ck_assert(rows(rig) == 2 && play_contradicted_row(rig->play) == 1);
    close_board(rig);
}
END_TEST

/* The hint that was given before, 1135, does not fit. */
START_TEST(hard_mode_takes_its_own_hints_whenever_it_was_switched_on)
{
    for (int late = 0; late < 2; late++) {
        struct rig *rig = against(board(4, 6, false), "3632");
        type(rig, late ? "1234\n" : ":w:w1234\n");
        while (late && rig->play->hint.stage != ADVICE_GUESS)
            hint(rig);
        type(rig, late ? ":w:w" : "");
        for (size_t row = 2; rig->play->phase != PHASE_OVER; row++) {
            play_hinted_guess(rig);
            ck_assert_msg(rows(rig) == row, "%s", rig->notice.text);
        }
        ck_assert((strstr(rig->transcript, "hard=1") == NULL) == late);
        close_board(rig);
    }
}
END_TEST

START_TEST(a_game_is_hard_only_if_every_row_was)
{
    struct rig *rig = against(board(4, 6, false), "3632");
    type(rig, ":w:w1122\n:w:w:w");
    rig = reopen_board(rig);
    ck_assert(resume(rig) && rig->play->setup.rules.hard);
    type(rig, ":w1333\n:w:w3632\n");
    ck_assert(rig->play->phase == PHASE_OVER && !strstr(history(), "hard=1"));
    close_board(rig);
}
END_TEST

/* Such a game has checks 2, and no hard=1. A letter that is out may be played again. */
START_TEST(hard_mode_under_marks_is_wordles_rule_in_an_older_saved_game_too)
{
    put_file("saved-1", "mm-board 2\nassist 0\nrounds 0\nrandom 1\nrows 1\nchecks 2\n"
                        "game pegs=3 colors=6 tries=6 scoring=marks maker=computer breaker=human\n"
                        "123 GY.\nsecret 142\n");
    struct rig *rig = open_board();
    ck_assert(resume(rig));
    type(rig, "155\n");
    assert_has(rig->notice.text, "row 1 forbids 155");
    type(rig, "\033123\n");
    ck_assert_uint_eq(rows(rig), 2);
    close_board(rig);
}
END_TEST

START_TEST(hinted_guesses_get_full_marks)
{
    struct rig *rig = against(board(4, 6, false), "3632");
    while (rig->play->phase != PHASE_OVER)
        play_hinted_guess(rig);
    ck_assert(rig->session.review.computer_tries == 5 && review_skill(&rig->session.review) == 100);
    assert_has(history(), " skill=100\n");
    assert_review(rig, 0, "1,296 codes down to 256.", "The computer's choice too.");
    assert_review(rig, 4, "The only code left.", "");
    close_board(rig);
}
END_TEST

START_TEST(the_review_tells_good_luck_from_bad)
{
    struct rig *rig = against(board(4, 6, false), "3456");
    type(rig, "3465\n3456\n");
    assert_review(rig, 0, "1,296 codes down to 6: lucky.", "As good as any.");
    type(rig, ":n1111\n\n2222\n2222\n3333\n1111\n");
    assert_review(rig, 1, "Told nothing new.", "The same as row 1.");
    type(rig, ":n3456\n\n1122\n3344\n3456\n");
    assert_review(rig, 1, "256 codes down to 56: unlucky.", "A good guess.");
    close_board(rig);
}
END_TEST

/* Both 3344 and the better guess are ruled out by row 1, so that is not what was wrong with it. */
START_TEST(the_review_holds_no_rule_against_a_guess_that_the_better_one_breaks)
{
    struct rig *rig = against(board(4, 6, false), "2415");
    type(rig, "1122\n3344\n2415\n");
    assert_review(rig, 1, "96 codes down to 24.", "2344 was better.");
    close_board(rig);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_set_timeout(tests, 60);
    tcase_add_test(tests, each_press_gives_one_more_fact);
    tcase_add_test(tests, a_hint_notes_the_colours_that_are_in);
    tcase_add_test(tests, a_hint_that_was_never_seen_is_not_counted);
    tcase_add_test(tests, short_steps_solve_a_hard_puzzle_in_the_notes);
    tcase_add_test(tests, a_hint_fills_the_width_that_it_is_given);
    tcase_add_test(tests, a_word_gets_a_count_a_letter_and_a_word);
    tcase_add_test(tests, the_hinted_word_has_the_hinted_letter);
    tcase_add_test(tests, the_hint_for_the_last_try_fits);
    tcase_add_test(tests, a_warning_yields_and_hard_mode_does_not);
    tcase_add_test(tests, hard_mode_takes_its_own_hints_whenever_it_was_switched_on);
    tcase_add_test(tests, a_game_is_hard_only_if_every_row_was);
    tcase_add_test(tests, hard_mode_under_marks_is_wordles_rule_in_an_older_saved_game_too);
    tcase_add_test(tests, hinted_guesses_get_full_marks);
    tcase_add_test(tests, the_review_tells_good_luck_from_bad);
    tcase_add_test(tests, the_review_holds_no_rule_against_a_guess_that_the_better_one_breaks);
}
