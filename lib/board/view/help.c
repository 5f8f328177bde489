/* The page that says how to play. */
#include "base/array.h"
#include "board/view/parts.h"

static void write_example(struct pen *pen)
{
    const struct rules rules = rules_of_size(DEFAULT_PEGS, DEFAULT_COLORS);
    const struct code secret = {{0, 1, 2, 3}};
    const struct turn turn = turn_against(&rules, secret, (struct code){{0, 3, 4, 4}});
    pen_print(pen, INK_LABEL, "Secret ");
    draw_code(pen, SHAPE_NARROW, &rules, secret);
    pen->x += score_width(rules.pegs, true) + 3;
    draw_legend_peg(pen, score_of(1, 0));
    pen_print_line(pen, INK_LABEL, " black: the 1 is in the right place");

    pen_print(pen, INK_LABEL, "Guess  ");
    draw_code(pen, SHAPE_NARROW, &rules, turn.guess);
    pen->x++;
    draw_score(pen, rules.pegs, &turn.score, true);
    pen->x += 2;
    draw_legend_peg(pen, score_of(0, 1));
    pen_print_line(pen, INK_LABEL, " white: the 4 is in the wrong place");
}

static void write_keys(struct pen *pen)
{
    enum { SECOND_COLUMN = 40 };
    static const struct {
        const char *key, *use;
        enum action shortcut;
        const char *meaning;
    } lines[] = {
        {"1 2 3", "place a peg and move on", DO_HINT, "hint; again for more"},
        {"← →", "move along the row", DO_NEW, "play again"},
        {"↑ ↓", "change a peg's colour", DO_GIVE_UP, "give up"},
        {"Bksp", "clear a peg; Esc, the row", DO_REVIEW, "review a finished game"},
        {"Space", "hold a peg for the next row", DO_CORRECT, "correct a score you gave"},
        {"Enter", "submit the row", DO_STATISTICS, "statistics"},
        {"PgUp", "scroll a long board", DO_MENU, "menu"},
        {"Mouse", "click or drag; right holds", DO_QUIT, "quit; the game is kept"},
    };
    for (size_t i = 0; i < LENGTH(lines); i++) {
        const struct shortcut shortcut = shortcut_for_action(lines[i].shortcut);
        pen_print_bold(pen, INK_GOLD, "%s", lines[i].key);
        pen->x = pen->box.x + (int)strlen("Secret ");
        pen_print(pen, INK_LABEL, "%s", lines[i].use);
        if (pen->box.width < 2 * SECOND_COLUMN - 10)
            pen_next_line(pen);
        else
            pen->x = pen->box.x + SECOND_COLUMN - 2;
        pen_print_bold(pen, INK_GOLD, "%c F%-4d", shortcut.letter, shortcut.function_key);
        pen_print_line(pen, INK_LABEL, lines[i].meaning);
    }
}

void write_help(struct pen *pen, const struct board *board)
{
    (void)board;
    pen_print_line(pen, INK_BRIGHT,
                   "One player hides a code of coloured pegs. The other tries to find it");
    pen_print_line(pen, INK_BRIGHT, "in as few guesses as possible. Each guess earns a score:");
    pen_next_line(pen);
    write_example(pen);
    pen_next_line(pen);
    pen_print_line(pen, INK_BRIGHT,
                   "A score does not say which pegs earned it, and a peg counts only once.");
    pen_next_line(pen);
    write_keys(pen);
}
