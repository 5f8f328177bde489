/* The page that says how to play. */
#include "base/array.h"
#include "board/view/parts.h"

/* The scoring is the game's, on a board that is small enough to explain. */
static void write_example(struct pen *pen, const struct rules *played)
{
    struct rules rules = rules_of_size(DEFAULT_PEGS, DEFAULT_COLORS);
    struct code secret = {{0, 1, 2, 3}}, guess = {{0, 3, 4, 4}};
    if (symbols_are_alphabet(played)) {
        rules = *played;
        rules.pegs = DEFAULT_PEGS;
        for (int peg = 0; peg < rules.pegs; peg++) {
            secret.peg[peg] = (uint8_t)rules_color_of(played, "tame"[peg]);
            guess.peg[peg] = (uint8_t)rules_color_of(played, "tell"[peg]);
        }
    }
    rules.scoring = played->scoring;
    const bool marks = rules.scoring == SCORING_MARKS;
    const struct turn turn = turn_against(&rules, secret, guess);
    const char right = color_sign(&rules, guess.peg[0]);
    const char misplaced = color_sign(&rules, guess.peg[1]);
    pen_print(pen, INK_LABEL, "Secret ");
    draw_code(pen, SHAPE_NARROW, &rules, secret);
    pen->x += score_width(&rules, TRAY_SPACED) + 3;
    draw_legend_peg(pen, &rules, MARK_RIGHT);
    pen_print_line(pen, INK_LABEL,
                   message(" %sthe %c is in the right place", marks ? "" : "black: ", right).text);

    pen_print(pen, INK_LABEL, "Guess  ");
    for (int peg = 0; peg < rules.pegs; peg++)
        draw_scored_peg(pen, SHAPE_NARROW, &rules, &turn, peg);
    struct pen tray = *pen;
    tray.x++;
    if (scores_have_tray(&rules))
        draw_score(&tray, &rules, &turn.score, TRAY_SPACED);
    pen->x += score_width(&rules, TRAY_SPACED) + 3;
    if (rules.scoring == SCORING_BLACKS) {
        pen_print_line(pen, INK_LABEL, "The 4, in a wrong place, earns nothing");
        return;
    }
    draw_legend_peg(pen, &rules, MARK_ELSEWHERE);
    pen_print_line(
        pen, INK_LABEL,
        message(" %sthe %c is in the wrong place", marks ? "" : "white: ", misplaced).text);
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
        {"Tab", "notes: cross colours out", DO_CHECKS, "warnings, or hard mode"},
        {"PgUp", "scroll a long board", DO_MENU, "menu"},
        {"Mouse", "click, drag or right-click", DO_QUIT, "quit; the game is kept"},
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
    const struct rules *rules =
        board->return_page == PAGE_MENU ? &board->menu.chosen.rules : board_position(board).rules;
    pen_print_line(pen, INK_BRIGHT,
                   "One player hides a code of coloured pegs. The other tries to find it");
    pen_print_line(pen, INK_BRIGHT, "in as few guesses as possible. Each guess earns a score:");
    pen_next_line(pen);
    write_example(pen, rules);
    pen_next_line(pen);
    pen_print_line(pen, INK_BRIGHT,
                   rules->scoring == SCORING_MARKS
                       ? "Each peg of the secret marks only one peg of the guess."
                       : "A score does not say which pegs earned it, and a peg counts only once.");
    pen_next_line(pen);
    write_keys(pen);
    pen_print_line(pen, INK_LABEL,
                   "Where a command's letter is a peg, type a colon first, as in :q.");
}
