/* What keys and clicks do on each page, with no terminal. */
#include "board/pages/games.h"
#include "board/ui/rows.h"
#include "board_rig.h"

static struct setup seats(struct rules rules, const char *maker, const char *breaker)
{
    struct setup setup = {.rules = rules};
    struct problem problem;
    ck_assert(player_read(maker, &setup.players[ROLE_MAKER], &problem) &&
              player_read(breaker, &setup.players[ROLE_BREAKER], &problem));
    return setup;
}

static void guess_the_secret(struct app *app)
{
    type(app, format_code(&app->session.play.setup.rules, app->session.play.secret).text);
    type(app, "\n");
}

/* Clicks the first cell that does this. */
static void click_for(struct app *app, struct key key)
{
    draw(app, 80, 24);
    int at = 0;
    while (at < 80 * 24 && memcmp(&rig.canvas.cells[at].click, &key, sizeof key) != 0)
        at++;
    ck_assert_msg(at < 80 * 24, "nothing to click for %d %d", key.action, key.value);
    app_key(app, key);
    settle(app);
}

START_TEST(a_refusal_says_why_until_the_next_key)
{
    struct app *app = against(board(4, 6, true), "1234\n");
    type(app, "7");
    assert_says(app, "The colours are 123456");
    app_key(app, (struct key){DO_DROP, 0});
    assert_says(app, "The colours are 123456");
    type(app, "1");
    assert_lacks(app, "The colours are");
    app_free(app);
}
END_TEST

START_TEST(a_symbol_beats_a_command_letter_but_not_after_a_colon)
{
    struct app *app = against(rules_of_symbols(2, L"QHM"), "MM\n");
    type(app, "q2\n");
    ck_assert_str_eq(last_guess(app).text, "QH");
    assert_says(app, "F3 hint Tab notes ? help F5 menu");
    type(app, ":");
    assert_says(app, "Press its letter");
    type(app, "\033:x");
    ck_assert(!app->quit && row_is_empty(&app->session.play.row, &app->session.play.setup.rules));
    type(app, ":q");
    ck_assert(app->quit);
    app_free(app);
}
END_TEST

START_TEST(keys_wait_for_a_program_and_quitting_does_not)
{
    struct app *app = start(seats(board(4, 6, false), "evil", "human"), NULL);
    press(app, "1122\n3344\n55", false);
    settle(app);
    ck_assert_str_eq(last_guess(app).text, "3344");
    ck_assert_int_eq(app->session.play.row.cursor, 2);
    press(app, "66\nq", false);
    ck_assert(app->quit);
    app_free(app);
}
END_TEST

START_TEST(the_screen_does_not_depend_on_a_secret_that_is_being_typed)
{
    static char first[sizeof rig.text];
    for (int i = 0; i < 2; i++) {
        struct app *app = start(seats(board(4, 6, false), "human:Ana", "human:Rui"), NULL);
        type(app, i == 0 ? "1234" : "6655");
        ck_assert(i == 0 || strcmp(first, screen(app, 80, 24)) == 0);
        strcpy(first, screen(app, 80, 24));
        for (int cell = 0; cell < 80 * 24; cell++)
            ck_assert(rig.canvas.cells[cell].click.action != DO_HOLE ||
                      rig.canvas.cells[cell].style.back < INK_FIRST_HUE);
        type(app, "\n");
        assert_says(app, "Hand the keyboard to Rui.");
        app_free(app);
    }
}
END_TEST

START_TEST(a_long_board_scrolls_and_comes_back_with_the_next_key)
{
    struct rules rules = board(4, 6, false);
    rules.tries = 30;
    struct app *app = against(rules, "1234\n");
    for (int row = 0; row < 29; row++)
        type(app, "1111\n");
    assert_says(app, "PgUp: rows 1-20");
    assert_says(app, "This is the last try.");
    click(app, "PgUp");
    assert_says(app, "PgDn: rows 21-30");
    type(app, "1");
    assert_says(app, "PgUp: rows 1-20");
    type(app, "234\nr");
    click(app, "PgDn more");
    assert_lacks(app, "1,296 codes down");
    click(app, "PgUp earlier");
    assert_says(app, "1,296 codes down");
    app_free(app);
}
END_TEST

START_TEST(pegs_turn_small_rather_than_scroll)
{
    struct app *app = against(board(4, 6, false), "1234\n");
    for (int row = 0; row < 9; row++) {
        ck_assert(strstr(screen(app, 100, 30), "▗▄▄▄▖") && !strstr(screen(app, 99, 30), "▗"));
        type(app, "1111\n");
    }
    ck_assert(!strstr(screen(app, 100, 30), "▗") && strstr(screen(app, 100, 33), "▗"));
    app_free(app);
}
END_TEST

START_TEST(hues_follow_symbols_and_names_and_never_repeat)
{
    struct rules names = board(4, 5, false);
    names.named = true;
    memcpy(names.names, (char[5][sizeof names.names[0]]){"cat", "gray", "grey", "RED", "dog"},
           5 * sizeof names.names[0]);
    const struct {
        struct rules rules;
        int red, blue;
    } cases[] = {{board(4, 6, false), 0, 2},
                 {board(4, 10, false), 1, 3},
                 {board(4, MAX_BOARD_COLORS, false), 1, 3},
                 {rules_of_symbols(4, L"BGRYOP"), 2, 0},
                 {rules_of_symbols(4, L"AGbXYZr"), 6, 2},
                 {rules_of_symbols(4, L"RB31"), 3, 2},
                 {names, 3, 2}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        const struct rules *rules = &cases[i].rules;
        ck_assert_int_eq(hue_of_color(rules, cases[i].red), hue_named("red"));
        ck_assert_int_eq(hue_of_color(rules, cases[i].blue), hue_named("blue"));
        for (int color = 0; color < rules->colors; color++)
            for (int other = 0; other < color; other++)
                ck_assert_int_ne(hue_of_color(rules, color), hue_of_color(rules, other));
    }
}
END_TEST

START_TEST(no_two_of_the_first_eight_pegs_share_a_colour)
{
    for (enum depth depth = DEPTH_8; depth <= DEPTH_256; depth++) {
        bool used[256] = {0};
        for (int hue = 0; hue < 8; hue++) {
            const struct terminal_style paint = theme_paint(
                (struct look){.depth = depth}, (struct style){INK_SIGN, hue_ink(hue), true});
            ck_assert(!used[paint.back] && (depth != DEPTH_8 || max(paint.back, paint.fore) < 8));
            used[paint.back] = true;
        }
    }
}
END_TEST

START_TEST(the_theme_is_chosen_or_follows_the_terminal)
{
    static const struct {
        const char *variable, *keys;
        bool light;
    } cases[] = {{"0;15", "", true},      {"0;default;7", "", true}, {"15;0", "", false},
                 {"7;17", "", false},     {"0;15", "o____>", false}, {"0;15", "", false},
                 {"15;0", "o____>", true}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        setenv("COLORFGBG", cases[i].variable, 1);
        struct app *app = at_home(board(4, 6, false));
        type(app, cases[i].keys);
        draw(app, 80, 24);
        ck_assert_msg(rig.canvas.look.light == cases[i].light, "case %zu", i);
        app_free(app);
    }
}
END_TEST

START_TEST(every_kind_of_game_is_within_reach_of_the_menu)
{
    static const char *const ways[GAME_KIND_COUNT][2] = {
        [GAME_CODE] = {"1", "Classic Try 1 of 10"},
        [GAME_DAILY] = {"2", "Daily code"},
        [GAME_DAILY_PUZZLE] = {"_>\n", "Daily puzzle"},
        [GAME_PUZZLE] = {"__>\n", "Puzzle Medium"},
        [GAME_WORDS] = {"4", "Words Try 1 of 6"},
        [GAME_DAILY_WORD] = {"___>\n", "Daily word"},
        [GAME_JOTTO] = {"___<\n", "Jotto Try 1 of 20"},
        [GAME_QUEST] = {"5", "New hero"},
        [GAME_SLIPPERY] = {"61", "Slippery code"},
        [GAME_FRIEND] = {"62", "Player 1 hides"},
        [GAME_COMPUTER_GUESSES] = {"63", "keep it in your head"},
        [GAME_COMPUTER_MATCH] = {"64\n", "You guess Try 1 of 10 Round 1 of 3"},
        [GAME_FRIEND_MATCH] = {"64_>_<_Rui\n_\n", "Rui hides 4 pegs, 6 colours Round 1 of 2"},
        [GAME_WATCH] = {"65", "Knuth's rule"},
        [GAME_ASSIST] = {"66", "Your real board"},
    };
    struct app *app = at_home(board(4, 6, false));
    type(app, ways[_i][0]);
    ck_assert_int_eq(app->chosen.game, _i);
    assert_says(app, ways[_i][1]);
    app_free(app);
}
END_TEST

START_TEST(home_offers_the_latest_game_and_then_the_new_ones)
{
    struct app *app = against(board(4, 6, false), "3632\n");
    type(app, "1122\nm");
    assert_says(app, "Continue ‹ Classic, try 2 ›");
    type(app, ">>");
    assert_says(app, "Play ‹ Super ›");
    type(app, "\n11223\n");
    ck_assert_str_eq(app_end(app).text, "Your game is kept for next time. Thanks for playing!");
    app_free(app);

    app = at_home(board(4, 6, false));
    type(app, "\n");
    ck_assert_str_eq(last_guess(app).text, "11223");
    type(app, "m67");
    assert_says(app, "Super try 2 Classic try 2");
    type(app, "_\n3632\n");
    ck_assert_str_eq(app_end(app).text, "Solved in 2 tries. Thanks for playing!");
    app_free(app);
}
END_TEST

START_TEST(home_shows_the_daily_then_its_puzzle)
{
    put_file("history", "game pegs=4 colors=6 daily=1 date=2026-12-30\n1111 4 0\n");
    struct app *app = at_home(board(4, 6, false));
    assert_says(app, "Daily ‹ new today ›");
    assert_says(app, "Your streak is 1 day.");
    type(app, "\nhm_");
    assert_says(app, "Daily ‹ begun ›");
    type(app, "\n");
    guess_the_secret(app);
    assert_says(app, "q quit and share");
    type(app, "m");
    assert_says(app, "Daily ‹ puzzle, new today ›");
    type(app, "<");
    assert_says(app, "Daily ‹ solved in 1 ›");
    assert_says(app, "The next code comes in 12 h 0 min.");
    app_free(app);
}
END_TEST

START_TEST(an_idle_page_waits_for_nothing_but_midnight)
{
    struct app *app = against(board(4, 6, false), "3632\n");
    struct poll_set waits;
    for (const char *const *keys =
             (const char *const[]){"1122\n", "3632\n", "r", "s", "m", "o", NULL};
         *keys; keys++) {
        type(app, *keys);
        app_tick(app, &waits);
        ck_assert_msg(waits.count == 0 && waits.deadline_ms - clock_ms() > 3600000, "%s", *keys);
    }
    app_free(app);
}
END_TEST

START_TEST(your_own_rules_stay_within_the_limit)
{
    struct app *app = at_home(board(10, 2, false));
    const struct rules *rules = &app->chosen.own;
    type(app, "o_\n_<");
    ck_assert(rules->pegs == 7 && rules->colors == 36 && rules->tries == 43);
    type(app, "^>");
    ck_assert(rules->pegs == 8 && rules->colors == 23);
    type(app, ">>>_>>>>>>>>>>>>>>>>_>");
    ck_assert(rules->pegs == 1 && rules->unique);
    type(app, "^^<_____");
    ck_assert(rules->pegs == 10 && rules->colors >= 10);
    app_free(app);
}
END_TEST

START_TEST(the_menu_remembers_its_choices_but_not_given_rules)
{
    struct app *app = at_home(board(4, 6, false));
    type(app, "o>^\njak Zoé\bë: quick\n");
    ck_assert(!app->quit);
    app_free(app);
    struct rules given = board(7, 7, false);
    given.hard = true;
    app = at_home(given);
    type(app, "o____>");
    assert_says(app, "Hard mode");
    assert_says(app, "Board Your own rules Your own rules 7 pegs, 7 colours");
    app_free(app);
    app = at_home(board(4, 6, false));
    type(app, "o");
    assert_says(app, "Board ‹ Super › Your own rules 4 pegs, 6 colours Impossible guesses Allow");
    assert_says(app, "Theme Dark Your name jak Zoë: quick");
    app_free(app);
}
END_TEST

START_TEST(giving_up_takes_two_presses_and_ends_the_streak)
{
    struct app *app = against(board(4, 6, false), "1234\n1111\n");
    type(app, "1234\n");
    assert_says(app, "Streak 1");
    type(app, "n12g\033");
    ck_assert_int_eq(app->session.play.row.cursor, 2);
    type(app, "g");
    assert_says(app, "Give up?");
    click(app, "g give up");
    assert_says(app, "Given up The code was 1 1 1 1 Streak 0");
    ck_assert_str_eq(played(app), "1234 4 0\nsecret 1111\n");
}
END_TEST

START_TEST(the_checks_say_what_they_are_and_mark_the_row)
{
    struct app *app = against(board(4, 6, false), "3632\n");
    type(app, "w");
    assert_says(app, "Impossible guesses: Warn.");
    type(app, "1122\n3456\n");
    rig.canvas.look = PLAIN;
    assert_says(app, "> 1 1 1 2 2");
    assert_says(app, "Row 1 rules this out");
    type(app, "\n");
    ck_assert_str_eq(played(app), "1122 1 0\n3456 1 1\n");
}
END_TEST

START_TEST(the_mouse_plays_a_game_and_makes_notes)
{
    struct app *app = against(board(4, 6, false), "1122\n");
    click(app, "Tab notes");
    click_for(app, note_key(3, 1));
    ck_assert_int_eq(notes_get(&app->session.play.notes, 3, 1), NOTE_CROSSED);
    click(app, "Tab close");
    click_for(app, (struct key){DO_COLOR, 5});
    rig.canvas.pointer = (struct pointer){true, 70, 15};
    draw(app, 80, 24);
    ck_assert_str_eq(canvas_at(&rig.canvas, 70, 15)->text, "6");
    rig.canvas.pointer.dragging = false;
    click_for(app, (struct key){DO_HOLE, 0});
    for (int peg = 0; peg < 4; peg++)
        click_for(app, (struct key){DO_COLOR, peg / 2});
    click(app, "Enter");
    click(app, "s statistics");
    type(app, "\033?");
    click(app, "review a finished game");
    assert_says(app, "Won, at 1 chance in 1,296.");
    click(app, "Esc back");
    click(app, "m menu");
    click(app, "o options");
    click(app, "Allow");
    click(app, "Allow");
    click(app, "‹");
    click(app, "‹");
    ck_assert_int_eq(app->chosen.checking, CHECKING_HARD);
    click(app, "Your own rules");
    assert_says(app, "Pegs ‹ 4 ›");
    ck_assert_str_eq(played(app), "1122 4 0\n");
}
END_TEST

START_TEST(the_mouse_gives_a_score_under_every_scoring)
{
    static const struct {
        struct key clicks[2];
        const char *turn;
    } cases[SCORING_COUNT] = {
        [SCORING_PEGS] = {{{DO_BLACKS, 1}, {DO_WHITES, 2}}, "1234 1 2\n"},
        [SCORING_BLACKS] = {{{DO_BLACKS, 1}, {DO_BLACKS, 3}}, "1234 3\n"},
        [SCORING_MARKS] = {{{DO_MARK, MARK_RIGHT}, {DO_HOLE, 2}}, "1234 G.Y.\n"},
        [SCORING_TOTAL] = {{{DO_WHITES, 4}, {DO_BLACKS, 4}}, "1234 win\n"},
    };
    struct setup setup = seats(board(4, 6, false), "human", "human");
    setup.mode = MODE_ASSIST;
    setup.rules.scoring = (enum scoring_id)_i;
    struct app *app = start(setup, NULL);
    type(app, "1234\n");
    click_for(app, cases[_i].clicks[0]);
    click_for(app, cases[_i].clicks[1]);
    click(app, "Enter confirm");
    ck_assert_str_eq(played(app), cases[_i].turn);
}
END_TEST

START_TEST(a_narrow_window_has_every_count_of_the_longest_score)
{
    struct setup setup = seats(board(10, 2, false), "human", "human");
    setup.mode = MODE_ASSIST;
    struct app *app = start(setup, NULL);
    type(app, "1111122222\n");
    ck_assert_msg(strstr(screen(app, 50, 20), "wrong place  0 1 2 3 4 5 6 7 8 9 10"), "%s",
                  rig.text);
    app_free(app);
}
END_TEST

START_TEST(a_puzzle_that_no_code_fits_says_so)
{
    struct app *app =
        against(board(4, 6, false), "game pegs=2 colors=3 puzzle=easy\n11 0 0\n11 1 0\n");
    assert_says(app, "No code fits the rows");
    app_free(app);
}
END_TEST

START_TEST(a_wrong_score_is_picked_and_corrected)
{
    struct setup setup = seats(board(4, 6, false), "human", "human");
    setup.mode = MODE_ASSIST;
    struct app *app = start(setup, NULL);
    type(app, "1111 0 0\n2222\n10\n111110\n");
    assert_says(app, "No code fits");
    type(app, "\n__00\n");
    assert_says(app, "256 codes fit");
    click_for(app, (struct key){DO_ROW, 1});
    assert_says(app, "Correct a score");
    ck_assert_str_eq(played(app), "1111 0 0\n2222 1 0\n1111 0 0\n");
}
END_TEST

START_TEST(the_computer_is_watched_and_reviewed)
{
    struct app *app = start(seats(board(4, 6, false), "human", "computer"), NULL);
    type(app, "3632\n\n");
    assert_says(app, "Leaves 256 codes at most. 256 codes fit");
    type(app, "\n\n\n\nr");
    assert_says(app, "100% 1,296 codes down to 256. The computer's choice too.");
    type(app, "n1123\n\n");
    assert_says(app, "Leaves 256 codes at most. 20 codes fit");
    ck_assert_str_eq(played(app), "1122 1 0\n1344 0 1\n3526 1 2\n1462 1 1\n3632 4 0\n1122 3 0\n");
}
END_TEST

START_TEST(a_count_of_one_has_no_plural)
{
    struct rules rules = rules_of_symbols(1, ALPHABET);
    struct app *app = against(rules, "a\n");
    assert_says(app, "any word of 1 letter to start");
    app_free(app);
    rules.secrets.count = 1;
    rules.scoring = SCORING_MARKS;
    ck_assert_str_eq(rules_title(&rules).text, "1 word");
    put_file("history", "game breaker=Ana\n1122 4 0\ngame breaker=Rui puzzle=easy\n1122 4 0\n");
    app = at_home(board(4, 6, false));
    type(app, "s");
    assert_says(app, "together have 1 game.");
    app_free(app);
}
END_TEST

START_TEST(the_review_of_a_wide_board_cuts_no_sentence)
{
    struct app *app = against(board(10, 2, false), "1212221122\n");
    type(app, "1111111111\n1111111112\n1212221122\nr");
    assert_says(app, "Row 1 ruled it out;");
    assert_lacks(app, "…");
    ck_assert_int_eq(rig.canvas.faults, 0);
    app_free(app);
}
END_TEST

START_TEST(a_match_has_a_winner_and_then_a_rematch)
{
    struct setup setup = seats(board(4, 6, false), "human:Ana", "human:Rui");
    setup.rounds = 1;
    struct app *app = start(setup, NULL);
    type(app, "3632\n\n1122\n3632\n");
    assert_says(app, "Tries so far Rui 2 Ana 0");
    type(app, "\n4444\n\n4444\n\n");
    assert_says(app, "Ana wins the match");
    assert_says(app, "End of the match");
    type(app, "n");
    assert_says(app, "Round 1 of 1 Hide a code");
    app_free(app);
}
END_TEST

START_TEST(a_replay_steps_both_ways_and_hands_over_its_puzzles)
{
    struct app *app =
        against(board(4, 6, false), "game pegs=2 colors=3\n11 1 0\n12 2 0\n"
                                    "game pegs=2 colors=3 puzzle=easy\n11 0 0\n23 0 2\n");
    type(app, "\n");
    assert_says(app, "Solved in 2 tries");
    click(app, "Left step back");
    assert_says(app, "Row 1 ● 1 right place ○ 0 wrong place Paused");
    type(app, "n32\n");
    assert_says(app, "That code fits every row.");
    type(app, "n");
    assert_says(app, "That was the last game.");
    ck_assert_str_eq(played(app), "11 1 0\n12 2 0\n11 0 0\n23 0 2\n32 2 0\n");
}
END_TEST

START_TEST(a_keyboard_has_each_symbol_once)
{
    static const struct {
        const wchar_t *symbols;
        const char *rows;
    } cases[] = {
        {ALPHABET L"äöüß", "qwertyuiop asdfghjkl zxcvbnmäöüß"},
        {ALPHABET L"áâãçéêíóôõú", "qwertyuiop asdfghjkl zxcvbnm áâãçéêíóôõú"},
        {L"*+-/0123456789=", "1234567890 *+-/="},
        {L"אבגדהוזחטיכלמנסעפצקרשת", "אבגדהוזחטיכלמ נסעפצקרשת"},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        const struct rules rules = rules_of_symbols(5, cases[i].symbols);
        const struct keyboard keyboard = keyboard_of(&rules);
        struct string rows = {""};
        for (int row = 0; row < keyboard.rows; row++)
            for (int key = 0; key < keyboard.count[row]; key++)
                string_append(&rows, "%s%s", row > 0 && key == 0 ? " " : "",
                              rules.names[keyboard.color[row][key]]);
        ck_assert_str_eq(rows.text, cases[i].rows);
    }
}
END_TEST

START_TEST(the_statistics_keep_each_name_with_its_dailies)
{
    put_file("history", "game pegs=4 breaker=Ana daily=1 date=2019-01-01\n1111 4 0\n"
                        "game pegs=4 breaker=Rui daily=1 date=2020-01-01\n1111 4 0\n");
    struct app *app = at_home(board(4, 6, false));
    type(app, "s");
    assert_says(app, "Statistics for Ana");
    assert_lacks(app, "Daily");
    click(app, "Left Right");
    assert_says(app, "Daily code, Classic 0 days in a row, best 1");
    type(app, "?");
    type(app, "?s");
    ck_assert_int_eq(app->top->id, PAGE_HOME);
    app_free(app);
}
END_TEST

START_TEST(the_canvas_counts_what_leaves_its_region_or_covers_text)
{
    struct canvas *canvas = &rig.canvas;
    ck_assert(canvas_clear(canvas, 10, 3));
    struct pen pen = canvas_region(canvas, (struct box){1, 1, 6, 1});
    pen_print(&pen, INK_TEXT, "e\u0301東\033\xff");
    ck_assert_int_eq(canvas->faults, 0);
    ck_assert(strcmp(canvas_at(canvas, 1, 1)->text, "e\u0301") == 0 &&
              canvas_at(canvas, 3, 1)->covered);
    ck_assert(canvas_at(canvas, 4, 1)->text[0] == '?' && canvas_at(canvas, 5, 1)->text[0] == '?');
    pen_print(&pen, INK_TEXT, "ab");
    ck_assert(canvas->faults == 1 && !canvas_at(canvas, 7, 1)->text[0]);
    pen = pen_at(pen, 1, 1);
    pen_print(&pen, INK_TEXT, "c");
    canvas_region(canvas, (struct box){6, 0, 2, 2});
    canvas_region(canvas, (struct box){9, 2, 2, 1});
    ck_assert_int_eq(canvas->faults, 4);
}
END_TEST

/* The children's timing only adds to the variety. */
START_TEST(any_keys_keep_to_the_regions_and_leave_a_history_that_reads_back)
{
    static const char keys[] = "11122200\n\n\n\n\n\b <>^_hnggerw\t\033?sm";
    struct random random = random_from_text(string_format("keys %d", _i).text);
    struct rules rules = board(2, 3, false);
    rules.tries = 3;
    rules.scoring = (enum scoring_id)(_i % SCORING_COUNT);
    struct app *app = at_home(rules);
    struct problem problem;
    for (int i = 0; i < 150 && _i != GAME_QUEST; i++) {
        if (app->top->id == PAGE_HOME)
            start_game(app, (enum game_kind)_i, &problem);
        press(app, (char[]){keys[random_below(&random, sizeof keys - 1)], '\0'}, i % 4 == 0);
        ck_assert_msg(screen(app, 80, 24) && rig.canvas.faults == 0, "%s", rig.text);
    }
    app_end(app);
    storage_load(&app->storage);
    ck_assert_msg(app->storage.warning_count == 0, "%s", app->storage.warnings[0].text);
    app_free(app);
}
END_TEST

START_TEST(a_finished_daily_is_called_hard_only_if_it_was)
{
    struct rules rules = named("classic");
    rules.hard = true;
    put_file("history", "game pegs=4 colors=6 date=2026-12-31 daily=1\n1614 4 0\n");
    struct app *app = at_home(rules);
    type(app, "_>\n");
    assert_says(app, "Solved in 1 try");
    assert_lacks(app, "Hard mode");
    type(app, "n");
    assert_says(app, "Hard mode");
    app_free(app);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_set_timeout(tests, 60);
    tcase_add_test(tests, a_refusal_says_why_until_the_next_key);
    tcase_add_test(tests, a_symbol_beats_a_command_letter_but_not_after_a_colon);
    tcase_add_test(tests, keys_wait_for_a_program_and_quitting_does_not);
    tcase_add_test(tests, the_screen_does_not_depend_on_a_secret_that_is_being_typed);
    tcase_add_test(tests, a_long_board_scrolls_and_comes_back_with_the_next_key);
    tcase_add_test(tests, pegs_turn_small_rather_than_scroll);
    tcase_add_test(tests, hues_follow_symbols_and_names_and_never_repeat);
    tcase_add_test(tests, no_two_of_the_first_eight_pegs_share_a_colour);
    tcase_add_test(tests, the_theme_is_chosen_or_follows_the_terminal);
    tcase_add_loop_test(tests, every_kind_of_game_is_within_reach_of_the_menu, 0, GAME_KIND_COUNT);
    tcase_add_test(tests, home_offers_the_latest_game_and_then_the_new_ones);
    tcase_add_test(tests, home_shows_the_daily_then_its_puzzle);
    tcase_add_test(tests, an_idle_page_waits_for_nothing_but_midnight);
    tcase_add_test(tests, your_own_rules_stay_within_the_limit);
    tcase_add_test(tests, the_menu_remembers_its_choices_but_not_given_rules);
    tcase_add_test(tests, giving_up_takes_two_presses_and_ends_the_streak);
    tcase_add_test(tests, the_checks_say_what_they_are_and_mark_the_row);
    tcase_add_test(tests, the_mouse_plays_a_game_and_makes_notes);
    tcase_add_loop_test(tests, the_mouse_gives_a_score_under_every_scoring, 0, SCORING_COUNT);
    tcase_add_test(tests, a_narrow_window_has_every_count_of_the_longest_score);
    tcase_add_test(tests, a_puzzle_that_no_code_fits_says_so);
    tcase_add_test(tests, a_wrong_score_is_picked_and_corrected);
    tcase_add_test(tests, the_computer_is_watched_and_reviewed);
    tcase_add_test(tests, the_review_of_a_wide_board_cuts_no_sentence);
    tcase_add_test(tests, a_count_of_one_has_no_plural);
    tcase_add_test(tests, a_match_has_a_winner_and_then_a_rematch);
    tcase_add_test(tests, a_replay_steps_both_ways_and_hands_over_its_puzzles);
    tcase_add_test(tests, a_keyboard_has_each_symbol_once);
    tcase_add_test(tests, the_statistics_keep_each_name_with_its_dailies);
    tcase_add_test(tests, the_canvas_counts_what_leaves_its_region_or_covers_text);
    tcase_add_loop_test(tests, any_keys_keep_to_the_regions_and_leave_a_history_that_reads_back, 0,
                        GAME_KIND_COUNT);
    tcase_add_test(tests, a_finished_daily_is_called_hard_only_if_it_was);
}
