/* Whole pages, drawn on the canvas. Each is compared with a file in tests/pages, which has its text
 * and then a letter for the style of each cell. To renew the files, and then read what changed:
 *
 *     RENEW_PAGES=1 make check TESTS=tests/unit/pages_test.c && git diff tests/pages
 */
#include "quest_rig.h"

#define CLASSIC_ROWS "1122\n3344\n5316\n3651\n"
#define LONG_NAME "human:Maximiliana Wolfeschlegelsteinhausenberger 東京 the Third"
#define PLAYED(keys, rows) "game pegs=4 colors=6 tries=10 " keys "\n" rows "3632 4 0\n"
#define LONG_HERO "11 1 999 5 5 0 \"Maximiliana Wolfeschlegel 東京 the Third\"\n"
#define TWO "1122 1 0\n1344 0 1\n"

static const char history[] =
    PLAYED("skill=61", TWO "3526 1 2\n1462 1 1\n") PLAYED("skill=74", TWO "3526 1 2\n")
        PLAYED("skill=93 daily=1 date=2026-12-30", TWO "3526 1 2\n") PLAYED("skill=100", TWO)
            PLAYED("breaker=Rui", TWO);

enum { LIGHT = 1, LARGE = 2, FEW_COLORS = 4, NARROW = 8, EVERY_SIZE = 16, EVERY_LOOK = 32 };

/* Without seats or input, the keys start from Home. */
static const struct scene {
    const char *name, *keys;
    unsigned also; /* is drawn in these ways too */
    const char *rules, *input, *maker, *breaker;
    const wchar_t *symbols;   /* of five pegs, under marks */
    const char *heroes, *run; /* of the quest */
    int rounds;
    bool assist, first_visit;
} scenes[] = {
    {"home", "", LIGHT | LARGE | FEW_COLORS | EVERY_SIZE},
    {"home-continue", "1122\nm", .input = "3615\n"},
    {"home-own-rules", "^<"},
    {"more", "6_", LARGE},
    {"match", "64___\nRui"},
    {"unfinished", "11122\nm>13344\nm67"},
    {"options", "o__>", NARROW},
    {"options-strategy", "o___"},
    {"own-rules", "o_\n>_>"},
    {"help", "?", EVERY_SIZE | NARROW},
    {"help-words", "?", .rules = "jotto", .input = "plank\n"},
    {"statistics", "s", EVERY_SIZE | FEW_COLORS},
    {"first-visit", "", .input = "3615\n", .first_visit = true},
    {"first-score", "1325\n", .input = "3615\n", .first_visit = true},
    {"classic", CLASSIC_ROWS "36", LIGHT | LARGE | FEW_COLORS | NARROW | EVERY_SIZE,
     .input = "3615\n"},
    {"hint", "1122\n3344\n5316\nh", NARROW, .input = "3615\n"},
    {"notes", CLASSIC_ROWS "\t24>33>>>5", LARGE | EVERY_SIZE, .input = "3615\n"},
    {"notes-beside", "1234\n\t5>11", .rules = "bulls", .input = "2468\n"},
    {"hard-mode", "ww1122\n3344\n1 <2456\n", FEW_COLORS, .input = "3615\n"},
    {"held", "1122\n3< >34", .input = "3615\n"},
    {"give-up", "1122\ng", .input = "3615\n"},
    {"result", CLASSIC_ROWS "3615\n", LIGHT | LARGE | NARROW, .input = "3615\n"},
    {"loss", "1122334455\n", EVERY_SIZE, .input = "game pegs=10 colors=8 tries=1\n3815724368\n"},
    {"review", CLASSIC_ROWS "3615\nr", LARGE | NARROW | EVERY_SIZE, .input = "3615\n"},
    {"smallest", "1\n", EVERY_LOOK, .input = "game pegs=1 colors=2 tries=2\n2\n"},
    {"largest",
     "0123456789\n0123456789\n0123456789\n0123456789\n0123456789\n0123456789\n"
     "0123456789\n0123456789\n0123456789\nAB23456789\n1123456789\nAB0",
     EVERY_LOOK, .input = "game pegs=10 colors=12 tries=99\n38157243AB\n"},
    {"widest-marks", "0123456789\n\tA", EVERY_SIZE,
     .input = "game pegs=10 colors=12 scoring=marks\n38157243AB\n"},
    {"most-colours", "0AZ9KQ3\nX", EVERY_SIZE, .input = "game pegs=7 colors=36\nAZ0123Q\n"},
    {"names", "red blue blue pink\nbl",
     .input = "game pegs=4 symbols=red,blue,black,pink,cat\nred,red,cat,blue\n"},
    {"kids", "123\n", .rules = "kids", .input = "134\n"},
    {"words", "stare\ncloud\nfinal\npl", LIGHT | LARGE | FEW_COLORS | EVERY_SIZE, "words",
     "plank\n"},
    {"words-lost", "stare\n:g:g", .rules = "words", .input = "plank\n"},
    {"jotto", "stare\nmoist\nlapse\n", .rules = "jotto", .input = "plank\n"},
    {"russian", "слово\nкн", EVERY_SIZE, .symbols = L"абвгдежзийклмнопрстуфхцчшщъыьэюяё",
     .maker = "computer"},
    {"most-letters", "ёжquo\n", .maker = "computer",
     .symbols = ALPHABET L"àéîõабвгдежзийклмнопрстуфхцчшщъыьэюяё"},
    {"puzzle", "3",
     .input =
         "game pegs=4 colors=6 puzzle=easy\n1122 0 1\n3344 1 0\n5316 1 3\n3165 2 2\n3651 2 2\n"},
    {"puzzle-wrong", "22\n", .input = "game pegs=2 colors=3 puzzle=easy\n11 0 0\n23 0 2\n"},
    {"replay", ">>><", .input = PLAYED("breaker=Rui", TWO "3526 1 2\n")},
    {"replay-solver", ">", .input = PLAYED("breaker=knuth", TWO)},
    {"computers", "\n\n", .maker = "computer:entropy", .breaker = "computer:first", .rounds = 1},
    {"portuguese", "poder\n", FEW_COLORS, .symbols = ALPHABET L"áâãçéêíóôõú", .maker = "computer"},
    {"assist", "1122 10\n1344 01\n", .maker = "human", .assist = true},
    {"scoring", "\n10\n0", NARROW, .maker = "human", .breaker = "computer"},
    {"scoring-marks", "stare .y", .rules = "words", .maker = "human", .assist = true},
    {"suspects", "1111 00\n2222 10\n1111 10\n\n", .maker = "human", .assist = true},
    {"correcting", "\n10\n01\n00\n3632\n", .maker = "human", .breaker = "computer"},
    {"hiding", "36", .maker = "human:Ana", .breaker = "human:Rui"},
    {"long-names", "1234\n\n1234\n\n4321\n\n1111\n4321\n", EVERY_LOOK, .maker = LONG_NAME,
     .breaker = LONG_NAME " junior", .rounds = 1},
    {"standings", "1234\n\n1234\n\n4321\n\nh1111\n4321\n\n", .maker = "human:Ana",
     .breaker = "human:Rui", .rounds = 1},
    {"quest-first-visit", "", .heroes = ""},
    {"quest-heroes", "", LARGE | NARROW, .heroes = SAVED("seer", PUZZLE) RITA LONG_HERO},
    {"quest-new-hero", "\nAna_>", NARROW, .heroes = ""},
    {"quest-opening", "", .heroes = ANA, .run = "campaign"},
    {"quest-fight", "3456\n53", LIGHT | LARGE | FEW_COLORS | NARROW | EVERY_SIZE,
     .heroes = SAVED("knight", "1 2 1 19 2 0 250 1 0 0 2465 1234"), .run = "campaign"},
    {"quest-notes", "s\t", .heroes = SAVED("seer", "1 10 9 40 0 0 300 1 0 0 24651 11234"),
     .run = "campaign"},
    {"quest-puzzle", "1111\n", .heroes = SAVED("rogue", PUZZLE), .run = "campaign"},
    {"quest-cracked", "164\n", .heroes = SAVED("rogue", "1 1 0 0 2 0 200 1 0 0 164 123"),
     .run = "campaign"},
    {"quest-rewards", "_", LARGE | NARROW, .heroes = SAVED("seer", "1 7 7 30 2 0 0 1 0 0 164"),
     .run = "campaign"},
    {"quest-victory", "a\n", LARGE | NARROW,
     .heroes = SAVED("seer", "1 11 10 40 3 2 10 0 0 0 1234") "carried 100 0 41 10 163 heal\n",
     .run = "campaign"},
    {"quest-endless", "aaa123\n", EVERY_SIZE, .heroes = "1 0 999 20 8 0 \"Latch Rat\"\n" LONG_HERO,
     .run = "endless"},
};

static struct app *set_scene(const struct scene *scene)
{
    struct setup setup = {.rules = named(scene->rules ? scene->rules : "classic"),
                          .mode = scene->assist ? MODE_ASSIST : MODE_PRACTICE,
                          .rounds = scene->rounds};
    struct problem problem;
    ck_assert(player_read(scene->maker ? scene->maker : "computer", &setup.players[ROLE_MAKER],
                          &problem));
    ck_assert(player_read(scene->breaker ? scene->breaker : "human", &setup.players[ROLE_BREAKER],
                          &problem));
    if (scene->symbols) {
        setup.rules = rules_of_symbols(5, scene->symbols);
        setup.rules.scoring = SCORING_MARKS;
        setup.rules.tries = 6;
    }
    if (!scene->first_visit)
        put_file("history", history);
    struct app *app = scene->heroes                  ? in_quest(scene->heroes, scene->run)
                      : scene->input || scene->maker ? start(setup, scene->input)
                                                     : at_home(setup.rules);
    type(app, scene->keys);
    app->session.play.played_ms = 102000;
    return app;
}

static struct string describe_paint(const struct cell *cell)
{
    const struct terminal_style paint = theme_paint(rig.canvas.look, cell->style);
    if (strcmp(cell_text(cell), " ") == 0 && !paint.reverse)
        return string_format("blank on %d", paint.back);
    return string_format("%d on %d%s%s%s", paint.fore, paint.back, paint.bold ? " bold" : "",
                         paint.dim ? " dim" : "", paint.reverse ? " reverse" : "");
}

static void write_lines(FILE *out, const char *text)
{
    for (int length; *text; text += strcspn(text, "\n") + 1) {
        for (length = (int)strcspn(text, "\n"); length > 0 && text[length - 1] == ' ';)
            length--;
        fprintf(out, "%.*s\n", length, text);
    }
}

static void write_page(FILE *out, struct app *app, const char *title, struct look look, int width,
                       int height)
{
    static const char letters[] = " .abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
                                  "!#$%&()*+,-/:;<=>?@[]^_{|}~";
    static struct string paints[sizeof letters];
    size_t count = 0;
    rig.canvas.look = look;
    fprintf(out, "== %s, %dx%d\n", title, width, height);
    write_lines(out, screen(app, width, height));
    ck_assert_msg(rig.canvas.faults == 0, "%s leaves its regions:\n%s", title, rig.text);
    paints[count++] = describe_paint(&(struct cell){0});
    paints[count++] = describe_paint(&(struct cell){.style.back = INK_BOARD});
    char *end = rig.text;
    for (int i = 0; i < width * height; i++) {
        size_t at = 0;
        paints[count] = describe_paint(&rig.canvas.cells[i]);
        while (strcmp(paints[at].text, paints[count].text) != 0)
            at++;
        if (at == count && ++count == sizeof letters)
            ck_abort_msg("too many styles");
        end += sprintf(end, (i + 1) % width ? "%c" : "%c\n", letters[at]);
    }
    write_lines(out, rig.text);
    for (size_t at = 0; at < count; at++)
        fprintf(out, "'%c' %s%s", letters[at], paints[at].text,
                at % 4 == 3 || at + 1 == count ? "\n" : ", ");
}

START_TEST(each_page_is_as_its_file_says)
{
    const struct scene *scene = &scenes[_i];
    struct app *app = set_scene(scene);
    char *drawn, *stored = NULL;
    size_t length, stored_length = 0;
    FILE *out = open_memstream(&drawn, &length);
    write_page(out, app, "dark", DARK, 80, 24);
    if (scene->also & LARGE)
        write_page(out, app, "dark", DARK, 120, 36);
    if (scene->also & NARROW)
        write_page(out, app, "dark", DARK, 48, 20);
    if (scene->also & FEW_COLORS) {
        write_page(out, app, "8 colours", BASIC, 80, 24);
        write_page(out, app, "no colour", PLAIN, 80, 24);
        write_page(out, app, "ASCII", ASCII, 80, 24);
    }
    app->chosen.theme = CHOSEN_LIGHT;
    if (scene->also & LIGHT)
        write_page(out, app, "light", DARK, 80, 24);
    fclose(out);

    const struct string path = string_format("tests/pages/%s.txt", scene->name);
    if (getenv("RENEW_PAGES"))
        ck_assert((out = fopen(path.text, "w")) && fputs(drawn, out) >= 0 && fclose(out) == 0);
    ck_assert(store_read(path.text, 1 << 20, &stored, &stored_length));
    size_t same = 0, line = 1, start = 0;
    for (; same < min(length, stored_length) && drawn[same] == stored[same]; same++)
        if (drawn[same] == '\n')
            line++, start = same + 1;
    ck_assert_msg(same == length && same == stored_length, "%s:%zu is now\n%.*s", path.text, line,
                  (int)strcspn(drawn + start, "\n"), drawn + start);
    free(drawn);
    free(stored);
    app_free(app);
}
END_TEST

/* Every scene is drawn at some sizes. Those marked so are drawn at all, in colour or in each look.
 * Dark and light have the same cells, and so do 8 colours and none. The sanitizers get a sample. */
START_TEST(no_page_leaves_its_regions_at_any_size)
{
    const struct scene *scene = &scenes[_i];
    const struct look looks[] = {DARK, PLAIN, ASCII};
    const unsigned also = getenv("SANITIZED") ? 0 : scene->also;
    const int one_in = getenv("SANITIZED") ? 199 : 61;
    struct app *app = set_scene(scene);
    for (int width = 80; width <= 200; width++) {
        for (int height = 24; height <= 60; height++) {
            for (int look = 0; look < (int)LENGTH(looks); look++) {
                const bool sampled = (width * 5 + height * 3 + look * 7) % one_in == 0 ||
                                     (width == 80 && height == 24);
                if (!sampled && !(also & (look == 0 ? EVERY_SIZE | EVERY_LOOK : EVERY_LOOK)))
                    continue;
                rig.canvas.look = looks[look];
                app->chosen.theme = width % 2 ? CHOSEN_LIGHT : CHOSEN_DARK;
                draw(app, width, height);
                if (rig.canvas.faults > 0 || rig.canvas.region_count < 2)
                    ck_abort_msg("%s at %dx%d, look %d", scene->name, width, height, look);
            }
        }
    }
    app_free(app);
}
END_TEST

START_TEST(a_small_window_is_drawn_in_ascii_or_says_that_it_is_too_small)
{
    struct app *app = set_scene(&scenes[_i]);
    rig.canvas.look = ASCII;
    for (int width = 1; width < 80; width += 6) {
        for (int height = 1; height < 30; height += 3) {
            const char *text = screen(app, width, height);
            if (strlen(text) != (size_t)(width + 1) * (size_t)height && !rig.canvas.any_alphabet)
                ck_abort_msg("%s is not ASCII:\n%s", scenes[_i].name, text);
            if (width >= 30 && height >= 10 && rig.canvas.faults > 0)
                ck_abort_msg("%s leaves its regions:\n%s", scenes[_i].name, text);
        }
    }
    ck_assert(strstr(screen(app, 29, 9), "Too small"));
    app_free(app);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_set_timeout(tests, 60);
    tcase_add_loop_test(tests, each_page_is_as_its_file_says, 0, LENGTH(scenes));
    tcase_add_loop_test(tests, no_page_leaves_its_regions_at_any_size, 0, LENGTH(scenes));
    tcase_add_loop_test(tests, a_small_window_is_drawn_in_ascii_or_says_that_it_is_too_small, 0,
                        LENGTH(scenes));
}
