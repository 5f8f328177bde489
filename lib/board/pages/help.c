/* How to play: the rules, an example under the game's scoring, and every key. */
#include "base/array.h"
#include "board/pages/games.h"

enum { WIDTH = 76, KEY_COLUMNS = 7, SECOND_COLUMN = 37, PEG_STEP = 4, EXAMPLE_TEXT = 34 };

/* The scoring is the game's, on a board that is small enough to explain. The guess has one peg in
 * the right place, and one in a wrong place. */
static void write_example(struct pen *pen, const struct rules *played)
{
    struct rules rules = rules_of_size(DEFAULT_PEGS, DEFAULT_COLORS);
    struct code secret = {{0, 1, 2, 3}}, guess = {{0, 3, 4, 5}};
    if (rules_are_words(played)) {
        rules = rules_of_symbols(DEFAULT_PEGS, ALPHABET);
        for (int peg = 0; peg < rules.pegs; peg++) {
            secret.peg[peg] = (uint8_t)rules_color_of(&rules, L"tame"[peg]);
            guess.peg[peg] = (uint8_t)rules_color_of(&rules, L"tern"[peg]);
        }
    }
    rules.scoring = played->scoring;
    const struct turn turn = turn_against(&rules, secret, guess);
    const struct pen start = *pen;
    struct pen below = pen_at(start, start.x, start.y + 2);
    pen_print(pen, INK_SOFT, "%-*s", KEY_COLUMNS - 1, "Hidden");
    pen_print(&below, INK_SOFT, "%-*s", KEY_COLUMNS - 1, "Guess");
    for (int peg = 0; peg < rules.pegs; peg++) {
        pen->x = below.x = start.x + KEY_COLUMNS + peg * PEG_STEP;
        draw_peg(pen, PEG_SMALL, &rules, secret.peg[peg]);
        draw_scored_peg(&below, PEG_SMALL, &rules, &turn, peg);
    }
    below.x += 2;
    make_room(&below, score_width(&rules, PEG_SMALL));
    draw_score(&below, PEG_SMALL, &rules, turn.score);

    const bool beside = start.box.width >= SECOND_COLUMN + EXAMPLE_TEXT - 4;
    *pen = pen_at(start, start.x + beside * SECOND_COLUMN, beside ? start.y + 1 : below.y + 2);
    for (int peg = 0; peg < 2; peg++, pen->x = start.x + beside * SECOND_COLUMN) {
        const bool places = scores_are_marks(&rules) || scores_count_blacks(&rules);
        const enum mark mark = mark_at(&rules, turn.score, peg);
        pen_bold(pen, INK_SCORE, "%s ", unicode_encode(MARK_SIGNS[mark]).text);
        write_text(pen, INK_TEXT, "The %s is in %s.",
                   unicode_encode(color_sign(&rules, guess.peg[peg])).text,
                   !places    ? "both"
                   : peg == 0 ? "the right place"
                              : "a wrong place");
    }
    pen->x = start.x;
}

static void write_keys(struct pen *pen)
{
    static const struct {
        const char *key, *use;
        enum action command;
        const char *meaning;
    } lines[] = {
        {"Type", "place a peg and move on", DO_HINT, "hint; again for more"},
        {"Arrows", "move, or change a colour", DO_NEW, "play again"},
        {"Bksp", "clear a peg; Esc, the row", DO_GIVE_UP, "give up"},
        {"Space", "hold a peg for the next row", DO_REVIEW, "review a finished game"},
        {"Enter", "guess", DO_CORRECT, "correct a score you gave"},
        {"Tab", "notes: cross colours out", DO_STATISTICS, "statistics"},
        {"PgUp", "scroll a long board", DO_CHECKS, "allow, warn or hard mode"},
        {"Mouse", "click, drag or right-click", DO_MENU, "menu"},
        {":", "makes a letter a command", DO_QUIT, "quit; the game is kept"},
    };
    const bool beside = pen->box.width >= SECOND_COLUMN + EXAMPLE_TEXT - 4;
    const int top = pen->y;
    for (size_t i = 0; i < LENGTH(lines); i++) {
        pen_bold(pen, INK_TEXT, "%-*s ", KEY_COLUMNS, lines[i].key);
        write_text(pen, INK_SOFT, "%s", lines[i].use);
    }
    pen->y = beside ? top : pen->y;
    for (size_t i = 0; i < LENGTH(lines); i++) {
        const struct shortcut shortcut =
            shortcut_find((struct shortcut){.action = lines[i].command});
        pen->x += beside * SECOND_COLUMN;
        pen->click = (struct key){lines[i].command, 0};
        pen_bold(pen, INK_TEXT, "%c F%-4d", (char)shortcut.letter, shortcut.function_key);
        write_text(pen, INK_SOFT, "%s", lines[i].meaning);
    }
}

static void write_help(const void *data, struct pen *pen)
{
    const struct app *app = data;
    const struct page *from = page_table[app->top[-1].id];
    const bool in_a_game = from == &game_page || from == &review_page;
    const struct rules rules = from->help  ? rules_of_size(DEFAULT_PEGS, DEFAULT_COLORS)
                               : in_a_game ? app->session.play.setup.rules
                                           : choices_rules(&app->chosen);
    if (from->help) {
        write_text(pen, INK_TEXT, "%s", from->help);
        write_gap(pen);
    }
    write_text(
        pen, INK_TEXT, "Find the hidden %s in as few guesses as you can. %s", code_noun(&rules),
        scores_are_marks(&rules)
            ? "Each guess gets a mark for each place. Of two alike, the left is marked first."
            : "Each guess gets a score, which does not say what earned it. Nothing counts twice.");
    write_gap(pen);
    write_example(pen, &rules);
    write_gap(pen);
    write_keys(pen);
}

static void draw(struct app *app, struct canvas *canvas)
{
    page_draw_sheet(app, canvas, &(struct sheet){"How to play", WIDTH, write_help, app});
}

const struct page help_page = {.key = page_read_key, .draw = draw};
