/* What the keys do to a row, a score and the notes. */
#include "session_rig.h"

static struct rules with_names(const char *names)
{
    struct rule_options options = {0};
    struct rules rules;
    struct problem problem;
    ck_assert(rule_options_set(&options, RULE_SYMBOLS, text_of(names), &problem) &&
              rule_options_to_rules(&options, &rules, &problem));
    return rules;
}

/* The codes must be in their order. */
static struct rules with_list(const wchar_t *symbols, int pegs, const char *const texts[2])
{
    static struct code codes[2];
    struct rules rules = rules_of_symbols(pegs, symbols);
    for (int i = 0; i < 2; i++)
        for (int peg = 0, at = 0; peg < pegs; peg++) {
            const struct utf8_char letter = unicode_decode(texts[i] + at, strlen(texts[i] + at));
            codes[i].peg[peg] = (uint8_t)rules_color_of(&rules, letter.point);
            at += (int)letter.length;
        }
    rules.secrets = (struct code_list){.count = 2, .checksum = 1, .codes = codes};
    rules.scoring = SCORING_MARKS;
    return rules;
}

START_TEST(keys_edit_the_row)
{
    static const char *const cases[][2] = {
        {"[1, 2, 3, 4]\n", "1234"}, {"129\b\b3456\n", "3456"},   {"1234<<<^>_\n", "1324"},
        {"12345\n", "1234"},        {"1 2 3 4\n", "1234"},       {"^>_>^^>__\n", "1625"},
        {"1< >234\n555\n", "1555"}, {"1< >234\n2555\n", "2555"}, {"ıı12Ĳ34\n", "1234"},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        struct rig *rig = against(board(4, 6, false), "6666");
        type(rig, cases[i][0]);
        ck_assert_msg(last_guess_is(rig, cases[i][1]), "case %zu", i);
        close_board(rig);
    }
}
END_TEST

START_TEST(a_refusal_says_why)
{
    struct rig *rig = against(board(4, 6, true), "1234");
    type(rig, "7");
    ck_assert_str_eq(rig->notice.text, "The colours are 123456.");
    type(rig, "11\n");
    ck_assert_str_eq(rig->notice.text, "The row needs 2 more pegs.");
    type(rig, "23\n");
    ck_assert_str_eq(rig->notice.text, "No colour may stand twice in this game.");
    ck_assert_uint_eq(rows(rig), 0);
    close_board(rig);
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
        struct rig *rig = against(with_names("red,green,blue,black,blueberry"), "blue red red red");
        type(rig, cases[i][0]);
        ck_assert_msg(last_guess_is(rig, cases[i][1]), "case %zu", i);
        close_board(rig);
    }
}
END_TEST

START_TEST(letters_of_any_alphabet_and_signs_are_typed)
{
    struct rig *rig =
        against(with_list(L"abcdefgilosçõ", 5, (const char *[]){"ações", "bolas"}), "ações");
    ck_assert(play_takes_letter(rig->play, L'Ç') && play_takes_letter(rig->play, 'q'));
    type(rig, "aaaaa\n");
    ck_assert_str_eq(rig->notice.text, "\"aaaaa\" is not in the word list. That cost no try.");
    type(rig, "\033AÇÕES\n");
    ck_assert(position_won(play_position(rig->play)));
    close_board(rig);
    rig = against(with_list(L"*+-/0123456789=", 6, (const char *[]){"12-3=9", "12/3=4"}), "12/3=4");
    ck_assert(!play_takes_letter(rig->play, 'q'));
    ck_assert_str_eq(rules_title(&rig->play->setup.rules).text, "2 codes");
    type(rig, "12-3=9\n12/3=4\n");
    ck_assert(rows(rig) == 2 && position_won(play_position(rig->play)));
    close_board(rig);
}
END_TEST

START_TEST(every_scoring_is_given_by_hand)
{
    static const struct {
        int pegs;
        enum scoring_id scoring;
        const char *keys, *score;
    } cases[] = {{10, SCORING_PEGS, "10", "1 0"},    {10, SCORING_PEGS, "10 0", "10 0"},
                 {10, SCORING_PEGS, "0 10", "0 10"}, {10, SCORING_PEGS, "3,4", "3 4"},
                 {4, SCORING_PEGS, ">_>>^>", "2 2"}, {4, SCORING_PEGS, "12\b1", "1 1"},
                 {4, SCORING_BLACKS, "3", "3"},      {4, SCORING_BLACKS, "21>", "2"},
                 {4, SCORING_MARKS, "gy.-", "GY.."}, {4, SCORING_MARKS, "0120", ".YG."},
                 {4, SCORING_MARKS, "^>^^", "YG.."}, {4, SCORING_MARKS, "gggg\b\by", "GGY."},
                 {4, SCORING_TOTAL, "3", "3"},       {4, SCORING_TOTAL, "4", "4"},
                 {4, SCORING_TOTAL, "W", "win"},     {4, SCORING_TOTAL, "w2>", "3"}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        struct rules rules = board(cases[i].pegs, 10, false);
        rules.scoring = cases[i].scoring;
        const struct code guess = code_of(&rules, cases[i].pegs == 4 ? "0123" : "0123456789");
        struct score_editor editor = {0};
        struct score score;
        struct problem problem;
        ck_assert(!score_editor_read(&editor, &rules, guess, &score, &problem));
        for (const char *keys = cases[i].keys; *keys;)
            ck_assert(score_editor_key(&editor, &rules, take_key(&keys), &problem));
        ck_assert_msg(score_editor_read(&editor, &rules, guess, &score, &problem), "case %zu", i);
        ck_assert_str_eq(format_score(&rules, score).text, cases[i].score);
        editor = score_editor_of(&rules, score);
        ck_assert(score_equal(score_editor_score(&editor, &rules), score));
    }
}
END_TEST

START_TEST(a_real_board_may_have_words_that_the_lists_lack)
{
    for (int unlisted = 0; unlisted < 2; unlisted++) {
        struct rules rules = with_list(ALPHABET, 3, (const char *[]){"cat", "dog"});
        rules.unlisted = unlisted;
        struct rig *rig = open_board();
        choose_own(&rig->chosen, rules);
        start(rig, GAME_ASSIST);
        type(rig, "cow\n");
        if (unlisted) {
            type(rig, "g..\n");
            const struct saved_game saved = {.setup = rig->play->setup};
            struct saved_game read;
            char text[512] = "";
            FILE *out = fmemopen(text, sizeof text, "w");
            saved_game_write(out, &saved);
            fclose(out);
            ck_assert(saved_game_read(text_of(text), &read, &rig->notice) &&
                      read.setup.rules.unlisted);
            ck_assert_msg(rig->play->advice.fitting == 1, "%s", rig->notice.text);
        } else {
            assert_has(rig->notice.text, "--unlisted");
        }
        close_board(rig);
    }
}
END_TEST

START_TEST(notes_are_made_by_key_and_mouse_and_saved)
{
    struct rig *rig = against(board(4, 6, false), "1234");
    type(rig, "\t655>11\t");
    press_only(rig, note_key(3, 1));
    step(rig);
    rig = reopen_board(rig);
    ck_assert(resume(rig));
    const struct player_notes *notes = &rig->play->notes;
    ck_assert(notes_get(notes, 2, 5) == NOTE_CROSSED &&
              notes_get(notes, WHOLE_CODE, 4) == NOTE_CONFIRMED);
    ck_assert(notes_get(notes, 1, 0) == NOTE_CONFIRMED && notes_get(notes, 1, 2) == NOTE_CROSSED);
    ck_assert(notes_get(notes, 3, 1) == NOTE_CROSSED && notes_get(notes, 4, 1) == NOTE_NONE);
    close_board(rig);
}
END_TEST

START_TEST(a_real_board_is_told_when_the_lists_are_at_fault)
{
    static const char *const guesses[] = {"cat", "cow", "dog"};
    struct rules rules = with_list(ALPHABET, 3, (const char *[]){"cat", "dog"});
    const struct rules letters = rules_of_symbols(3, ALPHABET);
    struct code codes[LENGTH(guesses)];
    for (size_t i = 0; i < LENGTH(guesses); i++)
        codes[i] = code_of(&letters, guesses[i]);
    rules.guesses = (struct code_list){.count = LENGTH(codes), .checksum = 2, .codes = codes};
    struct rig *rig = open_board();
    choose_own(&rig->chosen, rules);
    start(rig, GAME_ASSIST);
    type(rig, "cat g..\n");
    assert_has(rig->notice.text, "the guess cow does; --unlisted");
    type(rig, "cow\n");
    assert_has(rig->notice.text, "--unlisted allows it");
    close_board(rig);
}
END_TEST

START_TEST(the_lists_are_blamed_however_long_their_words_are)
{
    struct rules rules = rules_of_symbols(10, L"абвгдежзийклмн");
    struct code codes[10] = {{{0}}};
    for (int i = 1; i < 10; i++)
        codes[i].peg[9] = i;
    rules.scoring = SCORING_BLACKS;
    rules.secrets = (struct code_list){.count = 1, .checksum = 1, .codes = codes};
    rules.guesses = (struct code_list){.count = LENGTH(codes), .checksum = 2, .codes = codes};
    struct rig *rig = open_board();
    choose_own(&rig->chosen, rules);
    start(rig, GAME_ASSIST);
    for (int peg = 0; peg < rules.pegs; peg++)
        press_only(rig, (struct key){DO_COLOR, 0});
    type(rig, "\n9\n");
    assert_has(rig->notice.text, "and 1 more do; --unlisted");
    close_board(rig);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_set_timeout(tests, 60);
    tcase_add_test(tests, keys_edit_the_row);
    tcase_add_test(tests, the_lists_are_blamed_however_long_their_words_are);
    tcase_add_test(tests, a_refusal_says_why);
    tcase_add_test(tests, a_dragged_peg_lands_where_it_is_dropped);
    tcase_add_test(tests, names_are_typed_whole_or_by_their_starts);
    tcase_add_test(tests, letters_of_any_alphabet_and_signs_are_typed);
    tcase_add_test(tests, every_scoring_is_given_by_hand);
    tcase_add_test(tests, a_real_board_may_have_words_that_the_lists_lack);
    tcase_add_test(tests, notes_are_made_by_key_and_mouse_and_saved);
    tcase_add_test(tests, a_real_board_is_told_when_the_lists_are_at_fault);
}
